/* Runs subjects against the oracle, chunk by chunk, in memory that does not grow with the domain.
 */
#ifndef HEXHIT_SWEEP_SWEEP_H
#define HEXHIT_SWEEP_SWEEP_H

#include "model/domain.h"
#include "model/tally.h"
#include "subject/subject.h"

typedef struct {
    const Problem *problem;
    const Domain *domain;
    Subject *const *subjects;
    size_t subject_count;
    Shard shard;
    int threads;           /* at least 1 */
    struct PlotBins *bins; /* or NULL */

    /* Optional. Told, by one thread alone, how many more points are done. */
    void (*advance)(void *context, uint64_t points);
    void *context;
} Sweep;

/* A subject that has an error is asked no more, and has no counts. */
typedef struct {
    Tally tally;
    SubjectError error;
} SweepResult;

/* Fills a result per subject, and the bins. Nothing in them depends on the number of threads. */
void sweep_run(const Sweep *sweep, SweepResult results[]);

#endif
