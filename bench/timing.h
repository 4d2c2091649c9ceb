/* Times the checked cases. */
#ifndef HEXHIT_BENCH_TIMING_H
#define HEXHIT_BENCH_TIMING_H

#include "plan.h"
#include "results/json.h"

/* Sets the figures of each case, and returns the content of bench.json: Google Benchmark's report,
 * in which a case that failed is an error. NULL if that cannot be read. */
json_t *time_cases(const Plan *plan, Machine machine, const char *command, GError **error);

/* From the doubles that are the times of the repetitions, which it overwrites. */
Figures figures_from_times(GArray *times);

#endif
