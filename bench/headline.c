/* The table that opens a run: `exact` beside the fastest code that a compiler makes. */
#include "summary.h"

#include <stdio.h>

static void add_row(Table *table, const Plan *plan, BenchCase exact, BenchCase key,
                    const char *words) {
    const BenchCase *row = plan_find(plan, key);
    if (!row || !case_is_timed(row)) {
        return;
    }
    table_add(table, TINT_NONE, "%s", problem_title(row->problem));
    table_add(table, TINT_NONE, "%s%s", row->target->name, words);
    add_number(table, row->figures.median, "");
    add_spread(table, row->figures);
    add_number(table, steady_time(plan, key) / steady_time(plan, exact), "x");
    add_share(table, row->wrong_share);
    add_share(table, row->boundary_wrong_share);
    add_depth(table, row->boundary_max_depth);
}

void print_headlines(const Plan *plan) {
    Table *table = NULL;
    for (unsigned i = 0; i < plan->problems->len; i++) {
        const BenchProblem *problem = plan->problems->pdata[i];
        const BenchCase exact =
            by_target(plan, (BenchCase){NULL, problem, RANDOM, .points = RANKED_POINTS}, "exact");
        const BenchCase in_double = by_target(plan, exact, "autovec-double");
        if (problem->is_secondary || problem->on_floats ||
            isnan(median_time(plan, exact) + median_time(plan, in_double))) {
            continue;
        }
        table = table ? table
                      : table_new("kernel|implementation|>ns/point|>spread|>time / exact|"
                                  ">wrong|>on boundary|>depth");
        BenchCase single = exact;
        single.workload = SINGLE;
        add_row(table, plan, exact, exact, "");
        add_row(table, plan, exact, in_double, "");
        if (problem->stated.precision == &F32) {
            add_row(table, plan, exact, by_target(plan, exact, "autovec"), ", in float");
        }
        add_row(table, plan, exact, single, ", a call for each point");
    }
    if (table) {
        printf("exact beside vectorised code, on %s random points\n",
               count_text(RANKED_POINTS).text);
        table_print(table);
        puts("\n'wrong' is the share of those points. 'on boundary' counts only the floats or "
             "doubles nearest\nto an edge, and 'depth' is how far from the edge the worst of "
             "those errors lies, in your units.\n");
    }
}
