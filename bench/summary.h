/* The tables that end a run. */
#ifndef HEXHIT_BENCH_SUMMARY_H
#define HEXHIT_BENCH_SUMMARY_H

#include "plan.h"
#include "support/machine.h"
#include "support/terminal.h"

void print_tables(const Plan *plan, Machine machine);

/* Cells of those tables. A number has three digits, and never an exponent. */
void add_number(Table *table, double value, const char *unit);
void add_spread(Table *table, Figures figures);

/* NaN if there is no such case, or it has no times. */
double median_time(const Plan *plan, BenchCase key);

#endif
