#include "case.h"

#include "support/clock.h"

G_STATIC_ASSERT((int)BATCH_INPUTS == MAX_INPUTS && (int)BATCH_OUTPUTS == MAX_OUTPUTS);

void case_free(void *bench_case) {
    g_free(((BenchCase *)bench_case)->worker_batches);
    g_free(bench_case);
}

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
    bench_case->wrong_share = bench_case->max_depth = bench_case->boundary_wrong_share =
        bench_case->boundary_max_depth = bench_case->fallback_share = NAN;
}

size_t case_part_start(const BenchCase *bench_case, int part) {
    const size_t parts = (size_t)case_part_count(bench_case);
    return (size_t)part == parts
               ? bench_case->points
               : bench_case->points / POINTS_STEP * (size_t)part / parts * POINTS_STEP;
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
    const int parts = bench_case->threads;
#pragma omp parallel for num_threads(parts) schedule(static) default(none)                         \
    firstprivate(bench_case, function, parts)
    for (int i = 0; i < parts; i++) {
        const size_t first = case_part_start(bench_case, i);
        const Batch part = case_part(bench_case, first, case_part_start(bench_case, i + 1) - first);
        function(&part);
    }
}

/* Each part has a process of its own, since the user's code may keep static state. */
static void run_in_workers(const BenchCase *bench_case, uint64_t times) {
    BenchTarget *target = bench_case->target;
    const int parts = case_part_count(bench_case);
#pragma omp parallel for num_threads(parts) schedule(static) default(none)                         \
    firstprivate(bench_case, target, times, parts)
    for (int i = 0; i < parts; i++) {
        SubjectError error = {NULL, NO_INDEX};
        const double start = clock_seconds();
        worker_subject_repeat(target->worker, i, bench_case->worker_batches[i], times, &error);
#pragma omp critical
        {
            target->workers_seconds += clock_seconds() - start;
            target->failure = target->failure ? target->failure : error.message;
        }
    }
}

void case_run(const BenchCase *bench_case, uint64_t times) {
    const BenchTarget *target = bench_case->target;
    if (target->worker) {
        if (!target->failure) {
            run_in_workers(bench_case, times);
        }
        return;
    }
    BatchFunction *function = target_function(target, bench_case->workload);
    Batch batch = bench_case->batch;
    const LoadedCall *loaded = bench_case->loaded;
    if (loaded) {
        function = loaded->call;
        batch.loaded = loaded->function;
        batch.impl = loaded->impl;
        batch.layout = &loaded->layout;
        batch.workspace = loaded->workspace;
    }
    for (; times > 0; times--) {
        if (bench_case->threads > 0) {
            run_in_parts(bench_case, function);
        } else {
            function(&batch);
        }
        /* The compiler must assume that the answers were read and the inputs changed. */
        __asm__ volatile("" : : "r"(&batch) : "memory");
    }
}

const char *case_error(const BenchCase *bench_case) {
    if (bench_case->target->failure) {
        return bench_case->target->failure;
    }
    return bench_case->verdict == VERDICT_BROKE_PROMISE ? bench_case->reason : NULL;
}
