/* The points that are timed, and the arrays that hold them. */
#ifndef HEXHIT_BENCH_DATASET_H
#define HEXHIT_BENCH_DATASET_H

#include "bench_kernel.h"

/* Every batch, and every thread's part of one, is a multiple of this many points. */
enum { POINTS_STEP = 64 };

/* Inputs, and room for their answers. All cases on the same points share one, so none has a luckier
 * address than another. */
typedef struct {
    const BenchProblem *problem; /* the first that it was made for */
    Workload workload;
    Inputs inputs;
    void *outputs[MAX_OUTPUTS];
    size_t list_length;
    void *memory;

    /* Only for PAIRS. The second block holds the workspace and the outputs. */
    PairSet true_pairs;
    void *workspace, *pairs_memory;
} Dataset;

GPtrArray *datasets_new(void);

/* Finds the points among the datasets, or makes and adds them. They are the same bits on every CPU.
 * The problem must outlive the datasets. NULL if there is no memory for them. */
Dataset *dataset_get(GPtrArray *datasets, const BenchProblem *problem, Workload workload,
                     size_t points, int threads);

/* Fills the outputs with what is no answer, so that one which is left out shows. */
void dataset_blank(Dataset *dataset);

/* The bytes that the last call read and wrote. */
size_t dataset_working_set(const Dataset *dataset);

#endif
