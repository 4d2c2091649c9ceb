#include "checking.h"

#include "fallback/hook.h"
#include "pairs.h"
#include "support/error.h"
#include "sweep/sweep.h"

size_t fallbacks_seen;

/* The answers that a call gave, as a subject for the sweep. */
typedef struct {
    Subject base;
    const Dataset *dataset; /* whose outputs hold them, unless a worker sent them */
    Answers sent;
} GivenAnswers;

static bool read_answers(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                         SubjectError *error) {
    (void)thread, (void)error;
    const GivenAnswers *given = (const GivenAnswers *)subject;
    if (!given->sent.columns[0]) {
        const AnswerType type = given->dataset->problem->stated.kernel->answer_type;
        answers_from_outputs(answers, type, given->dataset->outputs, inputs->first, inputs->count);
        return true;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        set_answer(answers, i, answer_at(&given->sent, inputs->first + i));
    }
    return true;
}

static void reject(BenchCase *bench_case, Verdict verdict, const char *reason) {
    bench_case->verdict = verdict;
    bench_case->reason = reason;
}

/* Spells a list out as a flag per input. False unless its indices ascend and are in range. */
static bool spread_list(const Batch *batch) {
    uint8_t *hits = memset(batch->outputs[0], 0, batch->n);
    const uint32_t *indices = batch->outputs[LIST_OUTPUT];
    for (size_t i = 0; i < *batch->list_length; i++) {
        if (i >= batch->n || indices[i] >= batch->n || (i > 0 && indices[i] <= indices[i - 1])) {
            return false;
        }
        hits[indices[i]] = 1;
    }
    return true;
}

/* The values of one input, with commas between. */
static const char *values_text(const Inputs *inputs, uint64_t index) {
    const Input input = input_at(inputs, index);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int column = 0; column < inputs->width; column++) {
        g_string_append_printf(text, "%s%s", column > 0 ? "," : "",
                               precision_text(inputs->precision, input.values[column]).text);
    }
    return intern(text->str);
}

static const char *describe_breach(const BenchCase *bench_case, const Tally *tally) {
    const bool is_wrong = tally->counts[COUNT_BEYOND] > 0;
    return intern_printf(
        "%s of %s answers on %s %s, as at %s",
        count_text(tally->counts[is_wrong ? COUNT_BEYOND : COUNT_TIES_OTHER]).text,
        count_text(tally->counts[COUNT_POINTS]).text, WORKLOAD_NAMES[bench_case->workload],
        is_wrong ? "are wrong beyond its tolerance" : "follow another tie convention",
        values_text(&bench_case->dataset->inputs, tally->breach.index));
}

static const Problem *judged_problem(const BenchCase *bench_case) {
    return bench_case->target->worker ? &bench_case->problem->stated : &bench_case->problem->plain;
}

static void load_worker(BenchCase *bench_case, Answers *answers) {
    BenchTarget *target = bench_case->target;
    const Inputs *inputs = &bench_case->dataset->inputs;
    SubjectError error = {NULL, NO_INDEX};
    *answers = answers_new(inputs->count);
    const int parts = case_part_count(bench_case);
    bench_case->worker_batches = g_new0(int, (size_t)parts);
    for (int i = 0; i < parts && !error.message; i++) {
        const size_t first = case_part_start(bench_case, i);
        const Inputs part = inputs_slice(inputs, first, case_part_start(bench_case, i + 1) - first);
        Answers part_answers = answers_slice(answers, first);
        bench_case->worker_batches[i] =
            worker_subject_load(target->worker, i, &part, &part_answers, &error);
    }
    target->failure = error.message;
    if (error.index != NO_INDEX) {
        target->failure =
            intern_printf("%s\nThe input was %s", error.message, values_text(inputs, error.index));
    }
}

static void call_once(BenchCase *bench_case, GivenAnswers *given) {
    dataset_blank(bench_case->dataset);
    if (!bench_case->target->worker) {
        case_run(bench_case, 1);
    } else if (!bench_case->target->failure) {
        load_worker(bench_case, &given->sent);
    }
    bench_case->bytes = dataset_working_set(bench_case->dataset);
    if (bench_case->workload == LIST && !spread_list(&bench_case->batch)) {
        reject(bench_case, VERDICT_BROKE_PROMISE, "its indices are out of order");
    }
}

static void judge_answers(BenchCase *bench_case, Subject *given, int threads) {
    const Problem *problem = judged_problem(bench_case);
    const Domain domain =
        domain_listed(&bench_case->dataset->inputs, WORKLOAD_NAMES[bench_case->workload]);
    SweepResult result;
    sweep_run(&(Sweep){problem, &domain, &given, 1, .threads = threads}, &result);
    const Tally *tally = &result.tally;
    const uint64_t judged = tally->counts[COUNT_POINTS] - tally->counts[COUNT_SKIPPED];
    bench_case->wrong_share =
        judged > 0 ? (double)tally->counts[COUNT_WRONG] / (double)judged : NAN;
    bench_case->max_depth = tally->max_depth;
    if (!tally->has_breach) {
        return;
    }
    if (bench_case->target->role == ROLE_PEER &&
        tally->breach.depth <= rounding_depth(problem, &tally->breach.sent)) {
        reject(bench_case, VERDICT_SKIPPED,
               intern_printf("%ss are too coarse for these cells so far out",
                             problem->precision->type));
    } else {
        reject(bench_case, VERDICT_BROKE_PROMISE, describe_breach(bench_case, tally));
    }
}

static bool check_answers(BenchCase *bench_case, GPtrArray *datasets, int threads, GError **error) {
    const BenchTarget *target = bench_case->target;
    const size_t points = bench_case->points;
    Dataset *dataset =
        dataset_get(datasets, bench_case->problem, bench_case->workload, points, threads);
    if (!dataset) {
        return fail(error,
                    "out of memory for %zu points: leave them out with --benchmark_filter=-/%zu/",
                    points, points);
    }
    case_bind(bench_case, dataset);

    GivenAnswers given = {{.info.built_in = true, .answer = read_answers}, .dataset = dataset};
    Promise *promise = &given.base.info.promise;
    const char *skip_reason = target_promise(target, bench_case->problem, promise);
    if (!skip_reason && isfinite(promise->reach) &&
        reach_needed_by_all(judged_problem(bench_case), &dataset->inputs) > promise->reach) {
        skip_reason = "the points are beyond its reach";
    }
    if (skip_reason) {
        reject(bench_case, VERDICT_SKIPPED, skip_reason);
        return true;
    }
    call_once(bench_case, &given);
    if (!case_error(bench_case) && target->role != ROLE_LIMIT) {
        judge_answers(bench_case, &given.base, threads);
    }
    answers_clear(&given.sent);
    return true;
}

/* How many of the points go beyond the first filter, in the counting build. */
static size_t count_fallbacks(const BenchCase *bench_case) {
    const BenchTarget *target = bench_case->target;
    const LibraryCalls *library =
        target->kernel->counting_library[precision_index(target->precision)];
    BatchFunction *function =
        workload_function(library_calls(library, target->impl), bench_case->workload);
    const hexhit_impl *impl =
        library->find(hexhit_impl_describe(target->impl).kernel, target->name);
    const size_t step = bench_case->workload == SINGLE ? 1 : bench_case->points;
    size_t count = 0;
    for (size_t first = 0; first < bench_case->points; first += step) {
        Batch part = case_part(bench_case, first, step);
        part.impl = impl;
        fallbacks_seen = 0;
        function(&part);
        /* A single call that falls back may meet the batch filter next. It still counts once. */
        count += step == 1 ? fallbacks_seen > 0 : fallbacks_seen;
    }
    return count;
}

/* Inexact code is wrong on too few random points for a batch to show it. */
static bool check_hard_points(BenchCase *bench_case, Workload workload, GPtrArray *datasets,
                              int threads, GError **error) {
    BenchCase twin = {bench_case->target, bench_case->problem, workload,
                      .points = bench_case->points};
    const bool has_memory = check_answers(&twin, datasets, threads, error);
    g_free(twin.worker_batches);
    if (!has_memory) {
        return false;
    }
    if (workload == BOUNDARY) {
        bench_case->boundary_wrong_share = twin.wrong_share;
        bench_case->boundary_max_depth = isnan(twin.wrong_share) ? NAN : twin.max_depth;
    }
    if (twin.verdict == VERDICT_BROKE_PROMISE) {
        reject(bench_case, twin.verdict, twin.reason);
    }
    return true;
}

bool check_case(BenchCase *bench_case, GPtrArray *datasets, int threads, GError **error) {
    if (bench_case->workload == PAIRS) {
        return check_pairs_case(bench_case, datasets, error);
    }
    if (!check_answers(bench_case, datasets, threads, error)) {
        return false;
    }
    if (bench_case->verdict != VERDICT_TIMED || bench_case->loaded) {
        return true;
    }
    const hexhit_impl *impl = bench_case->target->impl;
    if (impl && hexhit_impl_describe(impl).grade == HEXHIT_EXACT) {
        bench_case->fallback_share =
            (double)count_fallbacks(bench_case) / (double)bench_case->points;
    }
    const bool is_ranked = bench_case->workload == RANDOM && bench_case->points == RANKED_POINTS &&
                           bench_case->threads == 0;
    if (!is_ranked) {
        return true;
    }
    if (!check_hard_points(bench_case, BOUNDARY, datasets, threads, error)) {
        return false;
    }
    /* Doubles on a boundary are so near it that either answer is within tolerance. Only points
     * further out expose code that narrows them to floats. */
    return bench_case->target->precision == &F32 || !case_is_timed(bench_case) ||
           check_hard_points(bench_case, NEAR_BOUNDARY, datasets, threads, error);
}
