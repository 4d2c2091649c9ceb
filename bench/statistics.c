#include "statistics.h"

#include <math.h>
#include <stdlib.h>

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double median(double numbers[], size_t count) {
    if (count == 0) {
        return NAN;
    }
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2;
}

/* The sign test. Each draw lies below the median with probability 1/2, so the median lies below
 * the sorted numbers[k] as often as `count` coins show at most k heads. */
Interval median_interval(double numbers[], size_t count, double risk) {
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    Interval interval = {-INFINITY, INFINITY};
    double exactly = ldexp(1, -(int)count);
    double at_most = exactly;
    for (size_t k = 0; k < count / 2 && at_most <= risk; k++) {
        interval = (Interval){numbers[k], numbers[count - 1 - k]};
        exactly *= (double)(count - k) / (double)(k + 1);
        at_most += exactly;
    }
    return interval;
}

Figures figures_from_times(double times[], size_t count) {
    const double middle = median(times, count);
    for (size_t i = 0; i < count; i++) {
        times[i] = fabs(times[i] / middle - 1);
    }
    const double spread = count > 1 ? median(times, count) : NAN;
    return (Figures){middle, spread, count >= LEAST_REPETITIONS && 100 * spread > STEADY_PERCENT};
}
