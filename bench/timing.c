#include "timing.h"

#include "shim.h"
#include "support/progress.h"

/* The context of the shim's callbacks. */
typedef struct {
    BenchCase *bench_case;
    Progress *bar;
    uint64_t last_iterations;
    GArray *times;  /* nanoseconds per point, in each repetition */
    unsigned waits; /* the repetitions for much of which another program had the core */
} CaseTimer;

static void prepare(void *context, uint64_t iterations) {
    CaseTimer *timer = context;
    /* The first repetition tries ever more iterations. The others all repeat its last count. */
    if (timer->last_iterations == 0 || timer->last_iterations == iterations) {
        progress_advance(timer->bar, 1);
    }
    timer->last_iterations = iterations;
    /* The case before this one had other points in the caches. */
    if (timer->bench_case->points < MEMORY_POINTS) {
        case_run(timer->bench_case, 1);
    }
}

static void run(void *context, uint64_t iterations) {
    case_run(((const CaseTimer *)context)->bench_case, iterations);
}

static void record(void *context, double seconds, double core_share) {
    CaseTimer *timer = context;
    const double nanoseconds = 1e9 * seconds / (double)timer->bench_case->points;
    g_array_append_val(timer->times, nanoseconds);
    /* With other threads or processes, waiting is part of the work. */
    const bool works_alone = !timer->bench_case->target->worker && timer->bench_case->threads <= 1;
    timer->waits += works_alone && 100 * (1 - core_share) > STEADY_PERCENT;
}

static ShimCase shim_case(CaseTimer *timer, size_t place) {
    const BenchCase *bench_case = timer->bench_case;
    const bool is_search = bench_case->workload == PAIRS;
    return (ShimCase){
        .place = place,
        .name = case_name(bench_case),
        .error = case_error(bench_case),
        .items = bench_case->points,
        .counters = {{"bytes", is_search ? NAN : (double)bench_case->bytes},
                     {"pairs", is_search ? (double)bench_case->dataset->true_pairs.count : NAN},
                     {"wrong_share", bench_case->wrong_share},
                     {"max_depth", bench_case->max_depth},
                     {"boundary_wrong_share", bench_case->boundary_wrong_share},
                     {"boundary_max_depth", bench_case->boundary_max_depth},
                     {"fallback_share", bench_case->fallback_share}},
        .prepare = prepare,
        .run = run,
        .record = record,
        .context = timer};
}

/* `chosen` is a set of the plan's cases. */
static void time_chosen(const Plan *plan, GHashTable *chosen) {
    const GPtrArray *cases = plan->cases;
    CaseTimer *timers = g_new(CaseTimer, cases->len);
    ShimCase *registered = g_new(ShimCase, cases->len);
    size_t count = 0;
    Progress bar = progress_start(0);
    for (unsigned i = 0; i < cases->len; i++) {
        BenchCase *bench_case = cases->pdata[i];
        if (g_hash_table_contains(chosen, bench_case)) {
            timers[count] =
                (CaseTimer){bench_case, &bar, .times = g_array_new(false, false, sizeof(double))};
            registered[count] = shim_case(&timers[count], i);
            bar.total += case_is_timed(bench_case) ? (double)plan->timer->repetitions : 0;
            count++;
        }
    }
    shim_time(registered, count, plan->timer->iterations);
    progress_clear(&bar);
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GArray) times = timers[i].times;
        Figures *figures = &timers[i].bench_case->figures;
        *figures = figures_from_times((void *)times->data, times->len);
        /* Times that are all too long can agree with each other. */
        figures->is_unsteady |=
            times->len >= LEAST_REPETITIONS && 2 * timers[i].waits >= times->len;
    }
    g_free(registered);
    g_free(timers);
}

static void choose(GHashTable *chosen, const Plan *plan, bool (*is_wanted)(const BenchCase *)) {
    g_hash_table_remove_all(chosen);
    for (unsigned i = 0; i < plan->cases->len; i++) {
        if (is_wanted(plan->cases->pdata[i])) {
            g_hash_table_add(chosen, plan->cases->pdata[i]);
        }
    }
}

static void choose_both_or_neither(GHashTable *chosen, const Plan *plan, PlannedRatio planned,
                                   const char *isa) {
    const BenchCase *a = plan_find(plan, ratio_case(plan, planned, planned.ratio->numerator, isa));
    const BenchCase *b =
        plan_find(plan, ratio_case(plan, planned, planned.ratio->denominator, isa));
    if (a && b && case_is_timed(a) && case_is_timed(b) &&
        g_hash_table_contains(chosen, a) != g_hash_table_contains(chosen, b)) {
        g_hash_table_add(chosen, (void *)a);
        g_hash_table_add(chosen, (void *)b);
    }
}

/* The machine may have drifted, so the two cases of a ratio must be timed together. */
static void choose_partners(GHashTable *chosen, const Plan *plan) {
    for (unsigned before = 0; before < g_hash_table_size(chosen);) {
        before = g_hash_table_size(chosen);
        for (unsigned i = 0; i < plan->ratios->len; i++) {
            const PlannedRatio planned = g_array_index(plan->ratios, PlannedRatio, i);
            choose_both_or_neither(chosen, plan, planned, NULL);
            for (int isa = 0; usable_isa(isa); isa++) {
                choose_both_or_neither(chosen, plan, planned, usable_isa(isa));
            }
        }
    }
}

static bool is_reported(const BenchCase *bench_case) {
    return bench_case->verdict != VERDICT_SKIPPED;
}

static bool has_failed(const BenchCase *bench_case) {
    return is_reported(bench_case) && case_error(bench_case);
}

Conditions time_cases(const Plan *plan) {
    const LoadSample start = load_sample();
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    choose(chosen, plan, is_reported);
    time_chosen(plan, chosen);

    choose(chosen, plan, case_is_unsteady);
    choose_partners(chosen, plan);
    time_chosen(plan, chosen);

    /* The user's code may have failed after some of its times were taken. An error replaces them.
     */
    choose(chosen, plan, has_failed);
    time_chosen(plan, chosen);

    for (unsigned i = 0; i < plan->cases->len; i++) {
        if (case_is_unsteady(plan->cases->pdata[i])) {
            shim_add_counter(i, (ShimCounter){"unsteady", 1});
        }
    }
    double workers_seconds = 0;
    for (unsigned i = 0; i < plan->targets->len; i++) {
        workers_seconds += ((const BenchTarget *)plan->targets->pdata[i])->workers_seconds;
    }
    return conditions_since(start, workers_seconds);
}
