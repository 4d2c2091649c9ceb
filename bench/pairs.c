#include "pairs.h"

#include "summary.h"
#include "support/error.h"
#include "support/staggered_arrays.h"

#include <stdio.h>

/* ---- Checking ---- */

/* The outputs hold just the true pairs. NULL if there is no memory. */
static Dataset *scene_dataset(GPtrArray *datasets, const BenchProblem *problem, size_t points) {
    for (unsigned i = 0; i < datasets->len; i++) {
        Dataset *dataset = datasets->pdata[i];
        if (dataset->problem == problem && dataset->inputs.count == points) {
            return dataset;
        }
    }
    const BenchPairs *search = problem->kernel->pairs;
    Dataset *dataset = g_new(Dataset, 1);
    *dataset = (Dataset){problem, PAIRS, .inputs = {&F32, search->columns, .count = points}};
    g_ptr_array_add(datasets, dataset);
    dataset->memory =
        staggered_arrays(points * F32.size, search->columns, dataset->inputs.columns, 0, NULL);
    if (!dataset->memory) {
        return NULL;
    }
    dataset->true_pairs = search->fill(problem->scene, &dataset->inputs);
    const size_t bytes =
        MAX(search->workspace(points), dataset->true_pairs.count * sizeof(uint32_t));
    dataset->pairs_memory = staggered_arrays(bytes, 1, &dataset->workspace, 2, dataset->outputs);
    return dataset->pairs_memory ? dataset : NULL;
}

bool check_pairs_case(BenchCase *bench_case, GPtrArray *datasets, GError **error) {
    const size_t points = bench_case->points;
    Dataset *dataset = scene_dataset(datasets, bench_case->problem, points);
    if (!dataset) {
        return fail(error, "out of memory for %s: leave it out with --benchmark_filter",
                    case_name(bench_case));
    }
    const PairSet truth = dataset->true_pairs;
    case_bind(bench_case, dataset);
    bench_case->batch.workspace = dataset->workspace;
    bench_case->batch.capacity = truth.count;

    /* The case before this one left the right answer there. */
    memset(dataset->outputs[0], 0, truth.count * sizeof(uint32_t));
    memset(dataset->outputs[1], 0, truth.count * sizeof(uint32_t));
    dataset->list_length = SIZE_MAX;
    case_run(bench_case, 1);
    if (dataset->list_length != truth.count ||
        pair_set_of(dataset->outputs[0], dataset->outputs[1], truth.count).digest != truth.digest) {
        bench_case->verdict = VERDICT_BROKE_PROMISE;
        bench_case->reason =
            intern_printf("its answer is not the %s true pairs", count_text(truth.count).text);
    }
    return true;
}

/* ---- Tables ---- */

static double pairs_of(const BenchCase *bench_case) {
    return (double)bench_case->dataset->true_pairs.count;
}

static bool is_timed_search(const BenchCase *bench_case) {
    return bench_case->workload == PAIRS && case_is_timed(bench_case);
}

static void add_ranked_row(Table *table, const Plan *plan, const BenchCase *row) {
    BenchCase key = *row;
    key.target = target_find(plan->targets, row->problem, row->problem->kernel->pairs->peers->name);
    table_add(table, TINT_NONE, "%s", row->target->name);
    table_add(table, TINT_NONE, "%s", count_text(row->points).text);
    table_add(table, TINT_NONE, "%s", count_text(row->dataset->true_pairs.count).text);
    add_number(table, row->figures.median, "");
    add_spread(table, row->figures);
    add_number(table, steady_time(plan, *row) / steady_time(plan, key), "");
}

static void print_ranking(const Plan *plan) {
    Table *table = NULL;
    for (unsigned i = 0; i < plan->cases->len; i++) {
        const BenchCase *row = plan->cases->pdata[i];
        if (!is_timed_search(row) || row->problem->scene > 0) {
            continue;
        }
        if (!table) {
            const BenchKernel *kernel = row->problem->kernel;
            printf("%s, pairs, on an even scene\n", kernel->kernel->name);
            table = table_new(
                intern_printf("implementation|>shapes|>pairs|>ns/shape|>spread|>time / %s",
                              kernel->pairs->peers->name));
        }
        add_ranked_row(table, plan, row);
    }
    if (table) {
        table_print(table);
        putchar('\n');
    }
}

static void add_growth_row(Table *table, const Plan *plan, const BenchCase *small,
                           const BenchCase *large) {
    const double size =
        ((double)large->points + pairs_of(large)) / ((double)small->points + pairs_of(small));
    const double time = SCENE_GROWTH * steady_time(plan, *large) / steady_time(plan, *small);
    table_add(table, TINT_NONE, "%s", large->problem->label ? large->problem->label : "even");
    table_add(table, TINT_NONE, "%s", count_text(large->points).text);
    table_add(table, TINT_NONE, "%s", count_text(large->dataset->true_pairs.count).text);
    add_number(table, large->figures.median, "");
    add_number(table, size, "x");
    add_number(table, time, "x");
    add_number(table, time / size, "");
}

static void print_growth(const Plan *plan) {
    Table *table = NULL;
    for (unsigned i = 0; i < plan->cases->len; i++) {
        const BenchCase *large = plan->cases->pdata[i];
        BenchCase key = *large;
        key.points /= SCENE_GROWTH;
        const BenchCase *small = plan_find(plan, key);
        if (!is_timed_search(large) || !g_str_equal(large->target->name, "exact") || !small ||
            !is_timed_search(small)) {
            continue;
        }
        if (!table) {
            printf("%s, pairs: the growth of exact from a tenth as many shapes\n",
                   large->problem->kernel->kernel->name);
            table = table_new("scene|>shapes|>pairs|>ns/shape|>shapes + pairs|>time|>ratio");
        }
        add_growth_row(table, plan, small, large);
    }
    if (table) {
        table_print(table);
        putchar('\n');
    }
}

void print_pairs_tables(const Plan *plan) {
    print_ranking(plan);
    print_growth(plan);
}
