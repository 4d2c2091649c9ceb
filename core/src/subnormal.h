/* Reading numbers by their bits.
 *
 * A program can tell the CPU to flush subnormals: results become 0 (FTZ on x86), inputs are read as
 * 0 (DAZ), or both (FZ on AArch64). Conversions and comparisons then lose them too. Copies, fabs
 * and negation do not, and neither does anything here. */
#ifndef HEXHIT_SUBNORMAL_H
#define HEXHIT_SUBNORMAL_H

#include "compiler.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define SIGN_BIT (UINT64_C(1) << 63)

static ALWAYS_INLINE uint64_t bits_of(double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static ALWAYS_INLINE bool same_magnitude(double a, double b) {
    return ((bits_of(a) ^ bits_of(b)) & ~SIGN_BIT) == 0;
}

static ALWAYS_INLINE bool is_zero(double value) {
    return same_magnitude(value, 0);
}

/* -0 is not. */
static ALWAYS_INLINE bool is_negative(double value) {
    return bits_of(value) > SIGN_BIT;
}

static ALWAYS_INLINE uint32_t float_bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The bits of 0, less one, wrap around to the greatest number. */
static ALWAYS_INLINE bool f32_is_subnormal(float value) {
    return (float_bits_of(value) & INT32_MAX) - 1 < float_bits_of(FLT_MIN) - 1;
}

static ALWAYS_INLINE bool f64_is_subnormal(double value) {
    return (bits_of(value) & ~SIGN_BIT) - 1 < bits_of(DBL_MIN) - 1;
}

static ALWAYS_INLINE double f32_to_double(float value) {
    if (RARELY(f32_is_subnormal(value))) {
        return (float_bits_of(value) & INT32_MAX) * (signbit(value) ? -0x1p-149 : 0x1p-149);
    }
    return value;
}

static ALWAYS_INLINE double f64_to_double(double value) {
    return value;
}

/* Whether this thread reads subnormals as 0. */
static ALWAYS_INLINE bool flushes_inputs(void) {
    volatile float least = 0x1p-149F;
    return least == 0;
}

#endif
