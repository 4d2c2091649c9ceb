/* The tables that end a run. */
#ifndef HEXHIT_BENCH_SUMMARY_H
#define HEXHIT_BENCH_SUMMARY_H

#include "plan.h"
#include "support/machine.h"

void print_tables(const Plan *plan, Machine machine);

#endif
