/* The tables of speed on several threads. */
#include "summary.h"

#include <stdio.h>

static bool is_on_threads(const Plan *plan, const BenchCase *bench_case) {
    if (!case_is_timed(bench_case) || bench_case->threads == 0) {
        return false;
    }
    /* One thread has a column in the rows of the others, if there are any. */
    for (unsigned i = 0; bench_case->threads == 1 && i < plan->cases->len; i++) {
        const BenchCase *other = plan->cases->pdata[i];
        if (other->threads > 1 && other->target == bench_case->target &&
            other->problem == bench_case->problem && other->points == bench_case->points) {
            return false;
        }
    }
    return true;
}

static void add_row(Table *table, const Plan *plan, const BenchCase *row) {
    BenchCase alone = *row;
    alone.threads = 1;
    const double time = steady_time(plan, *row);
    const double speed_up = steady_time(plan, alone) / time;
    table_add(table, row->target->role == ROLE_USER ? TINT_NOTE : TINT_NONE, "%s",
              row->target->name);
    add_number(table, row->figures.median, "");
    add_spread(table, row->figures);
    add_number(table, median_time(plan, alone), "");
    add_number(table, speed_up, "x");
    add_number(table, 100 * speed_up / row->threads, "%");
    add_number(table, 100 * steady_time(plan, by_target(plan, *row, "copy")) / time, "%");
    add_number(table, (double)row->bytes / (double)row->points / row->figures.median, "");
}

static void print_table(const Plan *plan, GPtrArray *cases) {
    const BenchCase *key = cases->pdata[0];
    printf("%s, %s, %s points, %d thread%s\n", problem_title(key->problem),
           WORKLOAD_NAMES[key->workload], count_text(key->points).text, key->threads,
           plural((uint64_t)key->threads));
    Table *table = table_new("implementation|>ns/point|>spread|>on 1 thread|>speed-up|>efficiency|"
                             ">of memory limit|>GB/s");
    for (unsigned i = 0; i < cases->len; i++) {
        add_row(table, plan, cases->pdata[i]);
    }
    table_print(table);
    putchar('\n');
}

void print_scaling(const Plan *plan) {
    print_groups(plan, is_on_threads, print_table);
}
