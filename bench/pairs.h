/* The workload `pairs`, in which one call finds all that touch in a scene. Its answer is a set of
 * pairs, so it has a check and tables of its own. */
#ifndef HEXHIT_BENCH_PAIRS_H
#define HEXHIT_BENCH_PAIRS_H

#include "plan.h"

/* As check_case, which calls it. */
bool check_pairs_case(BenchCase *bench_case, GPtrArray *datasets, GError **error);

/* Prints nothing if no such case was timed. */
void print_pairs_tables(const Plan *plan);

#endif
