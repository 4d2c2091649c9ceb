/* A set of pairs of indices, reduced to what tells it from another, whatever its order. */
#ifndef HEXHIT_MODEL_PAIR_SET_H
#define HEXHIT_MODEL_PAIR_SET_H

#include "model/rng.h"

#include <stddef.h>

typedef struct {
    uint64_t count, digest;
} PairSet;

static inline void pair_set_add(PairSet *set, uint32_t first, uint32_t second) {
    set->count++;
    set->digest += mix_bits((uint64_t)first << 32 | second);
}

static inline PairSet pair_set_of(const uint32_t *firsts, const uint32_t *seconds, size_t count) {
    PairSet set = {0};
    for (size_t i = 0; i < count; i++) {
        pair_set_add(&set, firsts[i], seconds[i]);
    }
    return set;
}

#endif
