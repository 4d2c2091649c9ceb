/* One invocation's sweeps, gathered into its results. Under MPI each rank has a run of its own. */
#ifndef HEXHIT_SWEEP_RUN_H
#define HEXHIT_SWEEP_RUN_H

#include "results/results.h"
#include "subject/subject.h"
#include "support/progress.h"

/* Set the first four members, then call run_begin. */
typedef struct {
    const Kernel *const *kernels; /* for reading what other ranks send */
    const char *folder;           /* for plot data; or NULL */
    int threads;
    Results *results; /* with the shard that was asked for */

    Shard shard; /* this rank's */
    Progress progress;
    double work_per_point; /* of the next sweep, in the progress bar's units */
    size_t sweeps;
    double clock; /* up to which time has been charged to checks */
} Run;

/* `work` is the progress bar's total, over all shards. */
bool run_begin(Run *run, double work, GError **error);

/* Appends a check of these indices. It shares the time since the last one with `sharing` in all. */
void run_add_check(Run *run, Check check, IndexRange range, size_t sharing);

/* Appends a check per subject, and writes their plot data if the run has a folder. */
bool run_sweep(Run *run, const Problem *problem, const Domain *domain, const GPtrArray *subjects,
               GError **error);

/* Gathers every rank's results in the first one's. */
bool run_end(Run *run, GError **error);

#endif
