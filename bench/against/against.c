#include "against/against.h"

#include "checking.h"

static void comparison_clear(Comparison *comparison) {
    for (int side = 0; side < BUILD_COUNT; side++) {
        build_unload(&comparison->builds[side]);
        g_clear_pointer(&comparison->files[side], g_bytes_unref);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)

/* The time of a wrong answer says nothing. Fails only if there is no memory for the points. */
static bool check_in_build(CaseComparison *compared, const Build *build, int side,
                           GPtrArray *datasets, int threads, GError **error) {
    BenchCase *bench_case = compared->bench_case;
    g_auto(LoadedCall) call = {0};
    if (!build_bind(build, bench_case, &call)) {
        compared->finding = FINDING_ABSENT;
        compared->reason = side == OURS ? "it has no such call" : "the other build lacks it";
        return true;
    }
    bench_case->loaded = &call;
    const bool has_memory = check_case(bench_case, datasets, threads, error);
    bench_case->loaded = NULL;
    if (bench_case->verdict == VERDICT_SKIPPED) {
        compared->finding = FINDING_ABSENT;
        compared->reason = bench_case->reason;
    } else if (bench_case->verdict == VERDICT_BROKE_PROMISE) {
        compared->finding = side == OURS ? FINDING_WRONG : FINDING_UNDECIDED;
        compared->reason = intern_printf("in %s build, %s", side == OURS ? "this" : "the other",
                                         bench_case->reason);
    }
    return has_memory;
}

static bool check_builds(Comparison *comparison, const Plan *plan, GPtrArray *datasets,
                         GError **error) {
    for (int side = 0; side < BUILD_COUNT; side++) {
        if (!build_load(&comparison->builds[side], comparison->files[side], comparison->names[side],
                        error)) {
            return false;
        }
    }
    bool has_common_case = false;
    for (size_t i = 0; i < comparison->count; i++) {
        CaseComparison *compared = &comparison->cases[i];
        compared->bench_case = plan->cases->pdata[i];
        for (int side = 0; side < BUILD_COUNT && !compared->reason; side++) {
            if (!check_in_build(compared, &comparison->builds[side], side, datasets,
                                plan->request->threads, error)) {
                return false;
            }
        }
        has_common_case |= compared->finding != FINDING_ABSENT;
    }
    return has_common_case ||
           fail(error, "nothing to compare, as with %s: %s",
                case_name(comparison->cases->bench_case), comparison->cases->reason);
}

int compare_builds(const Plan *plan, Machine machine, GError **error) {
    const Request *request = plan->request;
    g_autoptr(GPtrArray) datasets = datasets_new();
    CaseComparison *cases = g_new0(CaseComparison, plan->cases->len);
    g_auto(Comparison)
        comparison = {.names = {"this build", request->against},
                      .files = {own_build_bytes(), read_build(request->against, error)},
                      .max_slowdown = request->max_slowdown,
                      .cases = cases,
                      .count = plan->cases->len};
    const bool is_timed = comparison.files[THEIRS] &&
                          check_builds(&comparison, plan, datasets, error) &&
                          time_rounds(&comparison, error);
    const int status =
        is_timed ? print_comparison(&comparison, machine, request->json) : EXIT_BAD_INPUT;
    g_free(cases);
    return status;
}
