/* The inputs of the circle kernels. */
#ifndef HEXHIT_CIRCLE_CIRCLES_H
#define HEXHIT_CIRCLE_CIRCLES_H

#include "../subnormal.h"

#include <stddef.h>

typedef struct {
    float x, y, r;
} circle;

typedef struct {
    double x, y, r;
} f64_circle;

typedef struct {
    const float *xs, *ys, *rs;
} circles;

static ALWAYS_INLINE circle circle_at(circles all, size_t i) {
    return (circle){all.xs[i], all.ys[i], all.rs[i]};
}

static ALWAYS_INLINE circles circles_from(circles all, size_t first) {
    return (circles){all.xs + first, all.ys + first, all.rs + first};
}

/* Below this no square overflows a float. */
#define FLOAT_SQUARES_REACH 0x1p62

/* Three squares may each lose 2^-150 to underflow. The root of their sum is less than this. */
#define FLOAT_SQUARES_UNDERFLOW 0x1p-74

/* Defines the batch loop of an implementation that works pair by pair. The pointers are copied so
 * that the stores do not force them to be read again. */
#define DEFINE_HIT_BATCH(name, hit)                                                                \
    static void name(size_t n, const circles *a, const circles *b, uint8_t *hits) {                \
        const circles firsts = *a;                                                                 \
        const circles seconds = *b;                                                                \
        for (size_t i = 0; i < n; i++) {                                                           \
            hits[i] = hit(circle_at(firsts, i), circle_at(seconds, i));                            \
        }                                                                                          \
    }

#endif
