/* The tables that end a run. */
#ifndef HEXHIT_BENCH_SUMMARY_H
#define HEXHIT_BENCH_SUMMARY_H

#include "plan.h"
#include "support/machine.h"
#include "support/terminal.h"

void print_tables(const Plan *plan, Machine machine);

/* Two of them: headline.c and scaling.c. Each prints nothing if its cases were not timed. */
void print_headlines(const Plan *plan);
void print_scaling(const Plan *plan);

/* Prints each set of comparable cases that are shown, with the fastest first. */
void print_groups(const Plan *plan, bool (*is_shown)(const Plan *, const BenchCase *),
                  void (*print)(const Plan *, GPtrArray *cases));

const char *problem_title(const BenchProblem *problem);

/* Cells of those tables. A number has three digits, and never an exponent. */
void add_number(Table *table, double value, const char *unit);
void add_share(Table *table, double share);
void add_depth(Table *table, double depth);
void add_spread(Table *table, Figures figures);

/* NaN if there is no such case, or it has no times. */
double median_time(const Plan *plan, BenchCase key);

/* For ratios: NaN if it is unsteady too. */
double steady_time(const Plan *plan, BenchCase key);

/* The same case, by the target of that name. */
BenchCase by_target(const Plan *plan, BenchCase key, const char *name);

#endif
