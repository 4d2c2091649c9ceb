/* Medians, and how far to trust them. Each function reorders the numbers that it is given. */
#ifndef HEXHIT_BENCH_STATISTICS_H
#define HEXHIT_BENCH_STATISTICS_H

#include <stdbool.h>
#include <stddef.h>

/* NaN if there are none. */
double median(double numbers[], size_t count);

typedef struct {
    double least, most;
} Interval;

/* For independent draws of any distribution: its median lies below the interval with at most this
 * probability, and above it with as much. Unbounded if the draws are too few. At most 1,000. */
Interval median_interval(double numbers[], size_t count, double risk);

/* Nanoseconds per point. NaN for what was not measured. */
typedef struct {
    double median;
    double spread; /* the median distance from that, as a share of it */
    bool is_unsteady;
} Figures;

/* A case is unsteady if its spread is above this many percent, over at least so many repetitions.
 */
enum { STEADY_PERCENT = 10, LEAST_REPETITIONS = 3 };

/* It overwrites the times. */
Figures figures_from_times(double times[], size_t count);

#endif
