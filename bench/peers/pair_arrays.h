/* What the peers that find all pairs share: a batch's arrays by name, and the test of a pair. */
#ifndef HEXHIT_BENCH_PEERS_PAIR_ARRAYS_H
#define HEXHIT_BENCH_PEERS_PAIR_ARRAYS_H

#include "batch.h"
#include "real.h"

typedef struct {
    const float *xs, *ys, *rs;
    uint32_t *firsts, *seconds;
    size_t capacity, count;
} PairArrays;

static inline PairArrays pair_arrays(const Batch *batch) {
    const PairArrays arrays = {(const float *)batch->inputs[0],
                               (const float *)batch->inputs[1],
                               (const float *)batch->inputs[2],
                               (uint32_t *)batch->outputs[0],
                               (uint32_t *)batch->outputs[1],
                               batch->capacity,
                               0};
    return arrays;
}

/* The squared test, in float. */
static inline void add_pair_if_hit(PairArrays *c, uint32_t first, uint32_t second) {
    const float dx = c->xs[first] - c->xs[second];
    const float dy = c->ys[first] - c->ys[second];
    const float reach = c->rs[first] + c->rs[second];
    if (dx * dx + dy * dy <= reach * reach) {
        if (c->count < c->capacity) {
            c->firsts[c->count] = first;
            c->seconds[c->count] = second;
        }
        c->count++;
    }
}

#endif
