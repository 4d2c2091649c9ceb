/* The --benchmark_* flags. Google Benchmark exits with status 0 on many a bad one, so those that
 * shape the run or its report are read here, and it gets the rest. */
#ifndef HEXHIT_BENCH_TIMER_FLAGS_H
#define HEXHIT_BENCH_TIMER_FLAGS_H

#include "shim.h"
#include "support/error.h"

#include <regex.h>

typedef struct {
    uint64_t repetitions;
    double min_time;     /* seconds per repetition */
    uint64_t iterations; /* per repetition, in place of that; or 0 */
    const char *filter;
    bool lists;
    const char *timing_flag; /* the last that does more than select or list cases; or NULL */

    ReportStyle printed; /* with FORMAT_CONSOLE, the program prints its own tables */
    ReportStyle written;
    const char *out; /* may be NULL */

    regex_t pattern;
    bool has_pattern;
} TimerFlags;

/* Moves them from the command line to a new array, which ends in NULL. It begins with those that
 * the environment sets, as by BENCHMARK_FILTER. */
char **timer_flags_remove(int *argc, char **argv);

bool timer_flags_only_list(char *const words[]);

/* Starts Google Benchmark too. */
bool timer_flags_read(TimerFlags *flags, char *const words[], GError **error);
void timer_flags_clear(TimerFlags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TimerFlags, timer_flags_clear)

/* Whether the filter lets the case of this full name through. */
bool timer_flags_select(const TimerFlags *flags, const char *name);

#endif
