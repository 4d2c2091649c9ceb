/* One thing to time: a target, on some points, with some threads. */
#ifndef HEXHIT_BENCH_CASE_H
#define HEXHIT_BENCH_CASE_H

#include "dataset.h"
#include "model/tally.h"
#include "targets.h"

typedef enum { VERDICT_TIMED, VERDICT_SKIPPED, VERDICT_BROKE_PROMISE } Verdict;

/* Nanoseconds per point. NaN for what was not measured. */
typedef struct {
    double median;
    double spread; /* the median distance from that, as a share of it */
} Figures;

/* Its texts are never freed. */
typedef struct {
    BenchTarget *target;
    const BenchProblem *problem;
    Workload workload;
    size_t points;
    int threads; /* 0 for a plain call, without OpenMP */

    /* Set when it is checked. */
    Dataset *dataset;
    Batch batch;
    int worker_batch; /* the number under which a worker keeps the points */
    Verdict verdict;
    const char *reason; /* why it is not timed */
    size_t bytes;

    /* NaN for those that it does not have. */
    double wrong_share, max_depth, boundary_wrong_share, fallback_share;
    Figures figures;
} BenchCase;

/* KERNEL[-f64]/IMPL/WORKLOAD/N[/LABEL][/threads:T]. It is interned. */
const char *case_name(const BenchCase *bench_case);

/* Google Benchmark adds this to each name. */
#define NAME_SUFFIX "/real_time"

/* Points the case's batch at these arrays. */
void case_bind(BenchCase *bench_case, Dataset *dataset);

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

/* They differ in their targets alone, and so belong in one ranking. */
static inline bool cases_are_comparable(const BenchCase *a, const BenchCase *b) {
    return a->problem == b->problem && a->workload == b->workload && a->points == b->points &&
           a->threads == b->threads;
}

#endif
