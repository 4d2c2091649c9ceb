/* Seeded random numbers with the same bits on every CPU: no libm function that rounds is used. */
#ifndef HEXHIT_MODEL_RNG_H
#define HEXHIT_MODEL_RNG_H

#include "model/geometry.h"

#include <math.h>
#include <stdint.h>

/* SplitMix64's finaliser. It is a bijection. */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* C leaves the order of a call's arguments open, so draw at most once per expression. */
typedef struct {
    uint64_t state;
} Rng;

static inline Rng rng_seeded(uint64_t seed) {
    return (Rng){mix_bits(seed)};
}

static inline uint64_t rng_bits(Rng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return mix_bits(rng->state);
}

/* From `least` to `most`, both included. */
static inline int rng_int(Rng *rng, int least, int most) {
    return least + (int)(((rng_bits(rng) >> 32) * (uint64_t)(most - least + 1)) >> 32);
}

static inline bool rng_one_in(Rng *rng, int odds) {
    return rng_int(rng, 1, odds) == 1;
}

static inline double rng_uniform(Rng *rng, double least, double most) {
    return least + (most - least) * ((double)(rng_bits(rng) >> 11) * 0x1p-53);
}

/* At most `most`, and as likely in each power of two down to about `least`. Both are positive. */
static inline double rng_log_uniform(Rng *rng, double least, double most) {
    int halvings = rng_int(rng, 0, most > least ? ilogb(most) - ilogb(least) : 0);
    return ldexp(most * rng_uniform(rng, 0.5, 1), -halvings);
}

static inline double rng_signed_log_uniform(Rng *rng, double least, double most) {
    double magnitude = rng_log_uniform(rng, least, most);
    return rng_one_in(rng, 2) ? -magnitude : magnitude;
}

/* A point on the unit circle, by the half-angle formulas. */
static inline Vector2 rng_direction(Rng *rng) {
    double t = rng_uniform(rng, -1, 1);
    double side = rng_one_in(rng, 2) ? -1 : 1;
    return (Vector2){side * (1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)};
}

#endif
