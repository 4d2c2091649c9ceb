#include "case.h"

G_STATIC_ASSERT((int)BATCH_INPUTS == MAX_INPUTS && (int)BATCH_OUTPUTS == MAX_OUTPUTS);

const char *case_name(const BenchCase *bench_case) {
    const BenchProblem *problem = bench_case->problem;
    g_autoptr(GString) name = g_string_new(problem_kernel_title(problem));
    g_string_append_printf(name, "/%s/%s/%zu", bench_case->target->name,
                           WORKLOAD_NAMES[bench_case->workload], bench_case->points);
    if (problem->label) {
        g_string_append_printf(name, "/%s", problem->label);
    }
    if (bench_case->threads > 0) {
        g_string_append_printf(name, "/threads:%d", bench_case->threads);
    }
    return intern(name->str);
}

void case_bind(BenchCase *bench_case, Dataset *dataset) {
    const BenchProblem *problem = bench_case->problem;
    Batch batch = {dataset->inputs.count, .list_length = &dataset->list_length,
                   .impl = bench_case->target->impl, .layout = &problem->layout};
    memcpy(batch.inputs, dataset->inputs.columns, sizeof batch.inputs);
    memcpy(batch.outputs, dataset->outputs, sizeof batch.outputs);
    if (bench_case->target->role == ROLE_PEER && problem->kernel->bind_peer) {
        problem->kernel->bind_peer(&problem->plain, &batch);
    }
    bench_case->dataset = dataset;
    bench_case->batch = batch;
}

Batch case_part(const BenchCase *bench_case, size_t first, size_t count) {
    const Problem *problem = &bench_case->problem->plain;
    const AnswerType type = problem->kernel->answer_type;
    Batch part = bench_case->batch;
    part.n = count;
    for (int i = 0; i < problem->kernel->input_count; i++) {
        part.inputs[i] = (const char *)part.inputs[i] + first * problem->precision->size;
    }
    for (int i = 0; i < output_count(type); i++) {
        part.outputs[i] = (char *)part.outputs[i] + first * output_size(type);
    }
    return part;
}

/* Waking and joining the threads is part of the cost, as it is for a caller. */
static void run_in_parts(const BenchCase *bench_case, BatchFunction *function) {
    const size_t parts = (size_t)bench_case->threads;
    const size_t steps = bench_case->points / POINTS_STEP;
#pragma omp parallel for num_threads(parts) schedule(static) default(none)                         \
    firstprivate(bench_case, function, parts, steps)
    for (size_t i = 0; i < parts; i++) {
        const size_t first = steps * i / parts * POINTS_STEP;
        const size_t end = steps * (i + 1) / parts * POINTS_STEP;
        const Batch part = case_part(bench_case, first, end - first);
        function(&part);
    }
}

void case_run(const BenchCase *bench_case, uint64_t times) {
    BenchTarget *target = bench_case->target;
    if (target->worker) {
        SubjectError error;
        if (!target->failure &&
            !worker_subject_repeat(target->worker, bench_case->worker_batch, times, &error)) {
            target->failure = error.message;
        }
        return;
    }
    BatchFunction *function = target_function(target, bench_case->workload);
    for (; times > 0; times--) {
        if (bench_case->threads > 0) {
            run_in_parts(bench_case, function);
        } else {
            function(&bench_case->batch);
        }
        /* The compiler must assume that the answers were read and the inputs changed. */
        __asm__ volatile("" : : "r"(&bench_case->batch) : "memory");
    }
}

const char *case_error(const BenchCase *bench_case) {
    if (bench_case->target->failure) {
        return bench_case->target->failure;
    }
    return bench_case->verdict == VERDICT_BROKE_PROMISE ? bench_case->reason : NULL;
}
