/* Google Benchmark, for C. Timing and reporting are apart, so that a case can be timed again. */
#ifndef HEXHIT_BENCH_SHIM_H
#define HEXHIT_BENCH_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SHIM_COUNTERS = 7 };

typedef struct {
    const char *name;
    double value; /* NaN leaves the counter out */
} ShimCounter;

typedef struct {
    size_t place; /* in the report. A case replaces any that had its place before */
    const char *name;
    const char *error; /* if not NULL, it is reported in place of a time */
    size_t items;      /* per iteration */
    ShimCounter counters[SHIM_COUNTERS];

    /* The clock runs during `run` alone. `record` is told each repetition's time per iteration,
     * and the calling thread's share of a core in it. */
    void (*prepare)(void *context, uint64_t iterations);
    void (*run)(void *context, uint64_t iterations);
    void (*record)(void *context, double seconds, double core_share);
    void *context;
} ShimCase;

/* Call it once, with a program's name and flags. Returns how many words are left in the array: the
 * name, and those that are no flags of Google Benchmark. 0 if it does not allow a value. */
int shim_start(int count, char *words[]);

/* `iterations` are those of each repetition, or 0 for as many as fill the least time. */
void shim_time(const ShimCase cases[], size_t count, uint64_t iterations);

void shim_add_context(const char *key, const char *value);
void shim_add_counter(size_t place, ShimCounter counter);

typedef enum { FORMAT_CONSOLE, FORMAT_JSON, FORMAT_CSV } ReportFormat;

typedef struct {
    ReportFormat format;
    bool only_aggregates; /* of a case that has any */
    bool is_tabular;      /* the counters of FORMAT_CONSOLE */
    bool has_preamble;    /* FORMAT_CONSOLE and FORMAT_CSV begin with the context */
} ReportStyle;

/* All that was timed, as a new string that has only finite numbers. */
char *shim_report(ReportStyle style);

#ifdef __cplusplus
}
#endif

#endif
