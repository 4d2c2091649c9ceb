/* Seeded random numbers, the same on every machine. */
#ifndef HEXHIT_TESTS_RNG_H
#define HEXHIT_TESTS_RNG_H

#include <math.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} rng;

/* In [0, 1): the top bits of a linear congruential generator. */
static inline double rng_unit(rng *from) {
    from->state = from->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (double)(from->state >> 11) * 0x1p-53;
}

static inline int rng_between(rng *from, int least, int greatest) {
    return least + (int)(rng_unit(from) * (greatest - least + 1));
}

/* A double at most two steps from `value`. */
static inline double rng_near(rng *from, double value) {
    for (int step = 0; step < 2; step++) {
        const int direction = rng_between(from, -1, 1);
        value = direction ? nextafter(value, direction * HUGE_VAL) : value;
    }
    return value;
}

#endif
