/* One thread's stretch of a domain: its inputs, their truth, and each subject's answers. */
#ifndef HEXHIT_SWEEP_CHUNK_H
#define HEXHIT_SWEEP_CHUNK_H

#include "sweep/sweep.h"

typedef struct Chunk Chunk;

Chunk *chunk_new(const Sweep *sweep, size_t capacity);
void chunk_free(Chunk *chunk);

/* Makes the inputs, and finds their truth once for all subjects. */
void chunk_load(Chunk *chunk, uint64_t first, size_t count);

/* Asks one of the sweep's subjects, and adds its answers to the tally and the bins. */
bool chunk_check(Chunk *chunk, size_t subject_number, int thread, Tally *tally,
                 SubjectError *error);

/* Adds to the bins what concerns no single subject. Call it after checking them all. */
void chunk_plot(Chunk *chunk);

#endif
