/* One thing to time: a target, on some points, with some threads. */
#ifndef HEXHIT_BENCH_CASE_H
#define HEXHIT_BENCH_CASE_H

#include "dataset.h"
#include "model/tally.h"
#include "statistics.h"
#include "targets.h"

typedef enum { VERDICT_TIMED, VERDICT_SKIPPED, VERDICT_BROKE_PROMISE } Verdict;

/* A call into a build that --against has loaded, with what that build made for it. */
typedef struct {
    _Alignas(64) hexhit_layout layout; /* so that both builds' lie alike in the cache's lines */
    BatchFunction *call;
    AnyFunction *function;
    const hexhit_impl *impl;
    void *workspace;
} LoadedCall;

/* Its texts are never freed. */
typedef struct {
    BenchTarget *target;
    const BenchProblem *problem;
    Workload workload;
    size_t points;
    int threads;              /* 0 for a plain call, without OpenMP */
    const LoadedCall *loaded; /* in place of the target's own calls; or NULL */

    /* Set when it is checked. */
    Dataset *dataset;
    Batch batch;
    int *worker_batches; /* by part: the number under which its worker keeps the points */
    Verdict verdict;
    const char *reason; /* why it is not timed */
    size_t bytes;

    /* NaN for those that it does not have. */
    double wrong_share, max_depth, boundary_wrong_share, boundary_max_depth, fallback_share;
    Figures figures;
} BenchCase;

void case_free(void *bench_case);

/* KERNEL[-f64]/IMPL/WORKLOAD/N[/LABEL][/threads:T]. It is interned. */
const char *case_name(const BenchCase *bench_case);

/* Google Benchmark adds this to each name. */
#define NAME_SUFFIX "/real_time"

/* Points the case's batch at these arrays, and clears its counters. */
void case_bind(BenchCase *bench_case, Dataset *dataset);

/* Each thread takes one part of the points. Part `count` begins just past the last. */
static inline int case_part_count(const BenchCase *bench_case) {
    return MAX(bench_case->threads, 1);
}
size_t case_part_start(const BenchCase *bench_case, int part);

/* The `count` points of its batch from `first` on. A list cannot be split. */
Batch case_part(const BenchCase *bench_case, size_t first, size_t count);

/* Answers the batch so many times. This is all that the clock sees. */
void case_run(const BenchCase *bench_case, uint64_t times);

/* Why it has no times though it was not skipped: a broken promise, or a failure of the user's code,
 * which may come at any time. Otherwise NULL. */
const char *case_error(const BenchCase *bench_case);

static inline bool case_is_timed(const BenchCase *bench_case) {
    return bench_case->verdict == VERDICT_TIMED && !case_error(bench_case);
}

static inline bool case_is_unsteady(const BenchCase *bench_case) {
    return case_is_timed(bench_case) && bench_case->figures.is_unsteady;
}

/* They differ in their targets alone, and so belong in one ranking. */
static inline bool cases_are_comparable(const BenchCase *a, const BenchCase *b) {
    return a->problem == b->problem && a->workload == b->workload && a->points == b->points &&
           a->threads == b->threads;
}

#endif
