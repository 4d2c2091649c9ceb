/* The inputs of the circle kernels. */
#ifndef HEXHIT_CIRCLE_CIRCLES_H
#define HEXHIT_CIRCLE_CIRCLES_H

#include "../precision.h"
#include "../subnormal.h"

#include <stddef.h>

#define PRECISION f32
#include "circle_types.h"
#undef PRECISION
#define PRECISION f64
#include "circle_types.h"
#undef PRECISION

/* Below these no square overflows. */
#define FLOAT_SQUARES_REACH 0x1p62
#define DOUBLE_SQUARES_REACH 0x1p510

/* Three squares may each lose 2^-150 to underflow, or 2^-1075 in double. The root of their sum is
 * less than these. */
#define FLOAT_SQUARES_UNDERFLOW 0x1p-74
#define DOUBLE_SQUARES_UNDERFLOW 0x1p-536

/* Defines f32_hit_batch or f64_hit_batch, for an implementation that works pair by pair. The
 * pointers are copied so that the stores do not force them to be read again. */
#define DEFINE_HIT_BATCH(precision, hit)                                                           \
    static void precision##_hit_batch(size_t n, const precision##_circles *a,                      \
                                      const precision##_circles *b, uint8_t *hits) {               \
        const precision##_circles firsts = *a;                                                     \
        const precision##_circles seconds = *b;                                                    \
        for (size_t i = 0; i < n; i++) {                                                           \
            hits[i] = hit(precision##_circle_at(firsts, i), precision##_circle_at(seconds, i));    \
        }                                                                                          \
    }

#endif
