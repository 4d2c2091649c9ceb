/* The processes that an MPI launcher starts. Each does a shard, and the first joins and reports
 * them. Outside a launcher there is one rank, and MPI is never started. */
#ifndef HEXHIT_SWEEP_RANKS_H
#define HEXHIT_SWEEP_RANKS_H

#include "model/domain.h"
#include "results/json.h"

/* Ranks work together only if they were given the same shard, or none. Unless the work `is_shared`,
 * each counts as the only one, but keeps its number. */
bool ranks_begin(bool is_shared, Shard shard, GError **error);

/* Waits for every rank of the launch. */
void ranks_wait(void);

/* Not after an error: ending without this is what makes the launcher stop the others. */
void ranks_end(void);

/* From 0. */
int rank_number(void);
int rank_count(void);

/* How a value travels, and how one that arrives from the next rank is added to it. */
typedef struct {
    json_t *(*encode)(void *value);
    bool (*absorb)(void *value, json_t *next, GError **error);
} Reduction;

/* Every rank must call it. Afterwards the first one's value holds them all, in order. */
bool ranks_reduce(void *value, Reduction reduction, GError **error);

#endif
