/* The processes that mpirun starts. Each does a shard, and the first joins and reports them.
 * Outside mpirun there is one rank, and MPI is never started. */
#ifndef HEXHIT_CLI_RANKS_H
#define HEXHIT_CLI_RANKS_H

#include "io/json.h"

/* Returns whether this process has work. Unless the work is `shared`, only the first has, and it
 * counts as the one rank. Ranks work together only if they have the same --shard, or none. */
bool ranks_begin(bool shared, const char *shard);
void ranks_wait(void);
void ranks_end(void);

/* From 0. */
int rank_number(void);
int rank_count(void);

/* Adds another rank's value to this one's. Returns NULL, or a new string that says why not. */
typedef char *joiner(json_t *value, json_t *other);

/* Every rank must call it. Afterwards the first one's value holds them all. */
void ranks_join(json_t *value, joiner *join);

#endif
