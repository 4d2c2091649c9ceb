/* Times the checked cases. */
#ifndef HEXHIT_BENCH_TIMING_H
#define HEXHIT_BENCH_TIMING_H

#include "plan.h"

/* Sets the figures of each case. One that is unsteady is timed once more. */
Conditions time_cases(const Plan *plan);

#endif
