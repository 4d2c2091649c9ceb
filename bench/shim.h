/* Google Benchmark, for C. */
#ifndef HEXHIT_BENCH_SHIM_H
#define HEXHIT_BENCH_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SHIM_COUNTERS = 6 };

typedef struct {
    const char *name;
    double value; /* NaN leaves the counter out */
} ShimCounter;

typedef struct {
    const char *name;
    const char *error; /* if not NULL, it is reported in place of a time */
    size_t items;      /* per iteration */
    ShimCounter counters[SHIM_COUNTERS];

    /* The clock runs during `run` alone. `record` is told each repetition's time per iteration. */
    void (*prepare)(void *context, uint64_t iterations);
    void (*run)(void *context, uint64_t iterations);
    void (*record)(void *context, double seconds);
    void *context;
} ShimCase;

/* False if Google Benchmark has no such flag, or does not allow its value. */
bool shim_set_flag(const char *word);

void shim_add_context(const char *key, const char *value);

/* Times the cases, and returns the report as a new string of JSON that has only finite numbers. */
char *shim_run(const ShimCase cases[], size_t count);

#ifdef __cplusplus
}
#endif

#endif
