#include "summary.h"

#include "pairs.h"

#include <stdio.h>

void add_number(Table *table, double value, const char *unit) {
    if (!isfinite(value) || value <= 0) {
        table_add(table, TINT_FAINT, "-");
        return;
    }
    table_add(table, TINT_NONE, "%.*f%s", (int)fmax(0, 2 - floor(log10(value))), value, unit);
}

void add_spread(Table *table, Figures figures) {
    if (isnan(figures.spread)) {
        table_add(table, TINT_FAINT, "-");
    } else {
        table_add(table, figures.is_unsteady ? TINT_BAD : TINT_NONE, "%.1f%%%s",
                  100 * figures.spread, figures.is_unsteady ? " unsteady" : "");
    }
}

void add_share(Table *table, double share) {
    if (share == 0) {
        table_add(table, TINT_NONE, "0");
    } else {
        add_number(table, 100 * share, "%");
    }
}

void add_depth(Table *table, double depth) {
    if (depth > 0) {
        table_add(table, TINT_NONE, "%.1e", depth);
    } else {
        table_add(table, TINT_FAINT, "-");
    }
}

const char *problem_title(const BenchProblem *problem) {
    const char *kernel = problem_kernel_title(problem);
    return problem->label ? intern_printf("%s %s", kernel, problem->label) : kernel;
}

double median_time(const Plan *plan, BenchCase key) {
    const BenchCase *bench_case = plan_find(plan, key);
    return bench_case && case_is_timed(bench_case) ? bench_case->figures.median : NAN;
}

double steady_time(const Plan *plan, BenchCase key) {
    const BenchCase *bench_case = plan_find(plan, key);
    return bench_case && case_is_unsteady(bench_case) ? NAN : median_time(plan, key);
}

BenchCase by_target(const Plan *plan, BenchCase key, const char *name) {
    key.target = target_find(plan->targets, key.problem, name);
    return key;
}

/* ---- Rankings ---- */

/* The default run's cases are too many to read. A ranking leaves out those that are there for the
 * ratios, or for the report, unless they were asked for. */
static bool is_ranked(const Plan *plan, const BenchCase *bench_case) {
    if (!case_is_timed(bench_case) || bench_case->workload == PAIRS || bench_case->threads > 0) {
        return false;
    }
    if (plan->request->all || bench_case->target->is_named ||
        !g_str_equal(plan->timer->filter, "all")) {
        return true;
    }
    return !bench_case->target->isa && bench_case->points == RANKED_POINTS &&
           !bench_case->problem->is_secondary &&
           (bench_case->workload == RANDOM || plan->request->has_user_code);
}

static int compare_times(const void *first, const void *second) {
    const double a = (*(const BenchCase *const *)first)->figures.median;
    const double b = (*(const BenchCase *const *)second)->figures.median;
    return (a > b) - (a < b);
}

static const char *target_kind(const BenchTarget *target) {
    static const char *const ROLES[] = {
        [ROLE_PEER] = "peer", [ROLE_LIMIT] = "limit", [ROLE_USER] = "yours"};
    static const char *const GRADES[] = {
        [HEXHIT_EXACT] = "exact", [HEXHIT_BOUNDED] = "bounded", [HEXHIT_SPECIMEN] = "specimen"};
    return target->impl ? GRADES[hexhit_impl_describe(target->impl).grade] : ROLES[target->role];
}

/* That of the same case on floats. */
static double float_time(const Plan *plan, BenchCase key) {
    key.problem = key.problem->on_floats;
    return median_time(plan, by_target(plan, key, key.target->name));
}

static void print_ranking(const Plan *plan, GPtrArray *cases) {
    const BenchCase key = *(const BenchCase *)cases->pdata[0];
    const double in_double = steady_time(plan, by_target(plan, key, "autovec-double"));
    const double textbook = steady_time(plan, by_target(plan, key, "textbook"));
    printf("%s, %s, %s points\n", problem_title(key.problem), WORKLOAD_NAMES[key.workload],
           count_text(key.points).text);

    Table *table =
        table_new(intern_printf("implementation|>ns/point%s|>spread|>vs autovec-double|>vs "
                                "textbook|>wrong|>on boundary|>depth|>fallback|kind",
                                key.problem->on_floats ? "|>on floats" : ""));
    for (unsigned i = 0; i < cases->len; i++) {
        const BenchCase *row = cases->pdata[i];
        table_add(table, row->target->role == ROLE_USER ? TINT_NOTE : TINT_NONE, "%s",
                  row->target->name);
        add_number(table, row->figures.median, "");
        if (key.problem->on_floats) {
            add_number(table, float_time(plan, *row), "");
        }
        add_spread(table, row->figures);
        add_number(table, in_double / steady_time(plan, *row), "x");
        add_number(table, textbook / steady_time(plan, *row), "x");
        add_share(table, row->wrong_share);
        add_share(table, row->boundary_wrong_share);
        add_depth(table, row->boundary_max_depth);
        add_share(table, row->fallback_share);
        table_add(table, TINT_FAINT, "%s", target_kind(row->target));
    }
    table_print(table);
    putchar('\n');
}

void print_groups(const Plan *plan, bool (*is_shown)(const Plan *, const BenchCase *),
                  void (*print)(const Plan *, GPtrArray *cases)) {
    for (unsigned first = 0; first < plan->cases->len; first++) {
        g_autoptr(GPtrArray) ranking = g_ptr_array_new();
        for (unsigned i = 0; i < plan->cases->len; i++) {
            BenchCase *other = plan->cases->pdata[i];
            if (cases_are_comparable(other, plan->cases->pdata[first]) && is_shown(plan, other)) {
                g_ptr_array_add(ranking, other);
            }
        }
        /* A ranking is printed at its first case. */
        if (ranking->len > 0 && ranking->pdata[0] == plan->cases->pdata[first]) {
            g_ptr_array_sort(ranking, compare_times);
            print(plan, ranking);
        }
    }
}

/* ---- Ratios ---- */

static double ratio_value(const Plan *plan, PlannedRatio planned, const char *isa) {
    return median_time(plan, ratio_case(plan, planned, planned.ratio->numerator, isa)) /
           median_time(plan, ratio_case(plan, planned, planned.ratio->denominator, isa));
}

static void add_ratio_value(Table *table, const Plan *plan, PlannedRatio planned, const char *isa) {
    const double value =
        steady_time(plan, ratio_case(plan, planned, planned.ratio->numerator, isa)) /
        steady_time(plan, ratio_case(plan, planned, planned.ratio->denominator, isa));
    if (isnan(value) && !isnan(ratio_value(plan, planned, isa))) {
        table_add(table, TINT_BAD, "unsteady");
    } else {
        add_number(table, value, "");
    }
}

static bool is_measured(const Plan *plan, PlannedRatio planned) {
    bool has_value = !isnan(ratio_value(plan, planned, NULL));
    for (int i = 0; usable_isa(i); i++) {
        has_value |= !isnan(ratio_value(plan, planned, usable_isa(i)));
    }
    return has_value;
}

static void add_ratio(Table *table, const Plan *plan, PlannedRatio planned) {
    const RatioTerm top = planned.ratio->numerator;
    const RatioTerm bottom = planned.ratio->denominator;
    table_add(table, TINT_NONE, "%s", problem_title(planned.problem));
    if (top.workload == bottom.workload) {
        table_add(table, TINT_NONE, "%s / %s on %s", top.target, bottom.target,
                  WORKLOAD_NAMES[top.workload]);
    } else {
        const bool is_same = g_str_equal(top.target, bottom.target);
        table_add(table, TINT_NONE, "%s on %s / %s%son %s", top.target,
                  WORKLOAD_NAMES[top.workload], is_same ? "" : bottom.target, is_same ? "" : " ",
                  WORKLOAD_NAMES[bottom.workload]);
    }
    table_add(table, TINT_NONE, "%s", count_text(planned.ratio->points).text);
    add_ratio_value(table, plan, planned, NULL);
    for (int i = 0; usable_isa(i); i++) {
        add_ratio_value(table, plan, planned, usable_isa(i));
    }
}

static void print_ratios(const Plan *plan) {
    g_autoptr(GString) headings = g_string_new("kernel|ratio of median times|>points|>dispatched");
    for (int i = 0; usable_isa(i); i++) {
        g_string_append_printf(headings, "|>%s", usable_isa(i));
    }
    Table *table = NULL;
    for (unsigned i = 0; i < plan->ratios->len; i++) {
        const PlannedRatio planned = g_array_index(plan->ratios, PlannedRatio, i);
        if (is_measured(plan, planned)) {
            table = table ? table : table_new(headings->str);
            add_ratio(table, plan, planned);
        }
    }
    if (table) {
        puts("ratios");
        table_print(table);
        putchar('\n');
    }
}

/* A line for each reason. */
static void print_skipped(const GPtrArray *skipped) {
    g_autoptr(GHashTable) reasons = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned first = 0; first < skipped->len; first++) {
        const char *reason = ((const BenchTarget *)skipped->pdata[first])->skip_reason;
        if (!g_hash_table_add(reasons, (char *)reason)) {
            continue;
        }
        print_tinted(TINT_FAINT, "skipped (%s):", reason);
        for (unsigned i = first; i < skipped->len; i++) {
            const BenchTarget *target = skipped->pdata[i];
            if (g_str_equal(target->skip_reason, reason)) {
                printf(" %s", target_full_name(target));
            }
        }
        putchar('\n');
    }
}

static void print_unsteady(const Plan *plan) {
    enum { MOST_NAMED = 5 };
    g_autoptr(GString) names = g_string_new(NULL);
    unsigned count = 0;
    for (unsigned i = 0; i < plan->cases->len; i++) {
        if (case_is_unsteady(plan->cases->pdata[i]) && count++ < MOST_NAMED) {
            g_string_append_printf(names, "  %s\n", case_name(plan->cases->pdata[i]));
        }
    }
    if (count > 0) {
        printf("warning: %u unsteady case%s, with a spread or a wait above %d%%, left out of the "
               "ratios:\n%s",
               count, plural(count), STEADY_PERCENT, names->str);
    }
    if (count > MOST_NAMED) {
        printf("  and %u more\n", count - MOST_NAMED);
    }
}

void print_tables(const Plan *plan, Machine machine) {
    const uint64_t repetitions = plan->timer->repetitions;
    printf("%s, %s, %s: medians of %s repetition%s\n\n", machine.cpu, machine.isa, machine.compiler,
           count_text(repetitions).text, plural(repetitions));
    print_headlines(plan);
    print_groups(plan, is_ranked, print_ranking);
    print_scaling(plan);
    print_pairs_tables(plan);
    print_ratios(plan);
    print_skipped(plan->skipped);
    print_unsteady(plan);
}
