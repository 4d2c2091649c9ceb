/* Judges a case's answers before it is timed. */
#ifndef HEXHIT_BENCH_CHECKING_H
#define HEXHIT_BENCH_CHECKING_H

#include "case.h"

/* Binds the case to its points, from the datasets. Then makes the very call that will be timed,
 * holds every answer against the oracle, and sets the case's verdict and counters. Fails only if
 * there is no memory for the points. */
bool check_case(BenchCase *bench_case, GPtrArray *datasets, int threads, GError **error);

#endif
