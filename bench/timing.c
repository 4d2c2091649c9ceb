#include "timing.h"

#include "shim.h"
#include "support/progress.h"

/* The context of the shim's callbacks. */
typedef struct {
    const BenchCase *bench_case;
    Progress *bar;
    uint64_t last_iterations;
    GArray *times; /* nanoseconds per point, in each repetition */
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

static void record(void *context, double seconds) {
    CaseTimer *timer = context;
    const double nanoseconds = 1e9 * seconds / (double)timer->bench_case->points;
    g_array_append_val(timer->times, nanoseconds);
}

static ShimCase shim_case(CaseTimer *timer) {
    const BenchCase *bench_case = timer->bench_case;
    const bool is_search = bench_case->workload == PAIRS;
    return (ShimCase){
        .name = case_name(bench_case),
        .error = case_error(bench_case),
        .items = bench_case->points,
        .counters = {{"bytes", is_search ? NAN : (double)bench_case->bytes},
                     {"pairs", is_search ? (double)bench_case->dataset->true_pairs.count : NAN},
                     {"wrong_share", bench_case->wrong_share},
                     {"max_depth", bench_case->max_depth},
                     {"boundary_wrong_share", bench_case->boundary_wrong_share},
                     {"fallback_share", bench_case->fallback_share}},
        .prepare = prepare,
        .run = run,
        .record = record,
        .context = timer};
}

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static double median(GArray *numbers) {
    g_array_sort(numbers, compare_numbers);
    return (g_array_index(numbers, double, (numbers->len - 1) / 2) +
            g_array_index(numbers, double, numbers->len / 2)) /
           2;
}

Figures figures_from_times(GArray *times) {
    const double middle = times->len > 0 ? median(times) : NAN;
    for (unsigned i = 0; i < times->len; i++) {
        double *time = &g_array_index(times, double, i);
        *time = fabs(*time / middle - 1);
    }
    return (Figures){middle, times->len > 1 ? median(times) : NAN};
}

/* Returns Google Benchmark's report, as a new string. */
static char *run_cases(const GPtrArray *cases, uint64_t repetitions) {
    CaseTimer *timers = g_new(CaseTimer, cases->len);
    ShimCase *registered = g_new(ShimCase, cases->len);
    size_t count = 0;
    Progress bar = progress_start(0);
    for (unsigned i = 0; i < cases->len; i++) {
        const BenchCase *bench_case = cases->pdata[i];
        timers[i] =
            (CaseTimer){bench_case, &bar, .times = g_array_new(false, false, sizeof(double))};
        if (bench_case->verdict != VERDICT_SKIPPED) {
            registered[count++] = shim_case(&timers[i]);
        }
        bar.total += case_is_timed(bench_case) ? (double)repetitions : 0;
    }
    char *text = shim_run(registered, count);
    progress_clear(&bar);
    for (unsigned i = 0; i < cases->len; i++) {
        g_autoptr(GArray) times = timers[i].times;
        ((BenchCase *)cases->pdata[i])->figures = figures_from_times(times);
    }
    g_free(registered);
    g_free(timers);
    return text;
}

/* Google Benchmark's context holds strings alone. */
static void add_context(const char *key, const json_t *value) {
    g_autofree char *text = json_dumps(value, JSON_COMPACT);
    shim_add_context(key, text);
}

static json_t *skipped_json(const GPtrArray *skipped) {
    json_t *reasons = json_object();
    for (unsigned i = 0; i < skipped->len; i++) {
        const BenchTarget *target = skipped->pdata[i];
        json_object_set_new(reasons, target_full_name(target), json_string(target->skip_reason));
    }
    return reasons;
}

/* Leaves one row with the error. A user's code may have failed in the middle of the run. */
static void withdraw_times(json_t *rows, const BenchCase *bench_case) {
    g_autoptr(json_t) name = json_sprintf("%s" NAME_SUFFIX, case_name(bench_case));
    for (size_t i = json_array_size(rows); i-- > 0;) {
        if (json_equal(json_object_get(json_array_get(rows, i), "run_name"), name)) {
            json_array_remove(rows, i);
        }
    }
    json_array_append_new(rows, json_pack("{sOsOsssbsosisfsfss}", "name", name, "run_name", name,
                                          "run_type", "iteration", "error_occurred", true,
                                          "error_message", json_from_text(case_error(bench_case)),
                                          "iterations", 0, "real_time", 0.0, "cpu_time", 0.0,
                                          "time_unit", "ns"));
}

json_t *time_cases(const Plan *plan, Machine machine, const char *command, GError **error) {
    g_autoptr(json_t) machine_json = json_from_machine(machine);
    g_autoptr(json_t) skipped = skipped_json(plan->skipped);
    add_context("hexhit_machine", machine_json);
    add_context("hexhit_skipped", skipped);
    g_autofree char *text = run_cases(plan->cases, plan->timer->repetitions);

    json_error_t json_error = {.text = "out of memory"};
    json_t *report = text ? json_loads(text, 0, &json_error) : NULL;
    if (!report) {
        fail(error, "cannot read Google Benchmark's report: %s", json_error.text);
        return NULL;
    }
    json_t *context = json_object_get(report, "context");
    json_object_set_new(context, "hexhit_format", json_integer(RESULT_FORMAT));
    json_object_set_new(context, "hexhit_command", json_from_text(command));
    /* Results are meant to be published. */
    json_object_set_new(context, "host_name", json_string(""));
    for (unsigned i = 0; i < plan->cases->len; i++) {
        if (case_error(plan->cases->pdata[i])) {
            withdraw_times(json_object_get(report, "benchmarks"), plan->cases->pdata[i]);
        }
    }
    return report;
}
