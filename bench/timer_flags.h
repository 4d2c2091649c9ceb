/* The --benchmark_* flags. Google Benchmark exits with status 0 on many a bad one, so those that
 * shape the run are read here, and it gets the rest. */
#ifndef HEXHIT_BENCH_TIMER_FLAGS_H
#define HEXHIT_BENCH_TIMER_FLAGS_H

#include <regex.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t repetitions;
    double min_time; /* seconds per repetition */
    const char *filter;
    bool lists, prints_json;

    regex_t pattern;
    bool excludes;
} timer_flags;

/* Moves them from the command line to a new array, which ends in NULL. */
char **timer_flags_remove(int *argc, char **argv);

bool timer_flags_only_list(char *const words[]);

/* Refuses bad ones, and configures Google Benchmark. */
void timer_flags_read(timer_flags *flags, char *const words[]);
void timer_flags_free(timer_flags *flags);

/* Whether the filter lets the case of this full name through. */
bool timer_flags_select(const timer_flags *flags, const char *name);

#endif
