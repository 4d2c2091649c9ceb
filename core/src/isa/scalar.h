/* One lane, in plain C. This header also defines what every instruction set must provide.
 * Beside these, the kernels use +, -, * and / on the vector types, and | and ^ on i32_vector.
 *
 * A set that defines ISA_STREAMS also has f32_stream_i32 and f64_stream_i32, which are aligned
 * stores past the caches, and finish_streams, after which other threads see those stores. */
#ifndef HEXHIT_ISA_SCALAR_H
#define HEXHIT_ISA_SCALAR_H

#include <string.h>

enum { F32_LANES = 1, F64_LANES = 1 };
#define ISA_FUSES false

typedef float f32_vector;
typedef double f64_vector;
typedef uint32_t i32_vector; /* F32_LANES of them; sums wrap */
typedef bool f32_mask;
typedef bool f64_mask;

/* Adding 1.5 times the first power of two with no fraction bits rounds a number to a whole one,
 * which is then in the low bits. Rounding is needed only below 2^22 in float and 2^51 in double:
 * beyond, any result will do. */
#define F32_ROUNDER 0x1.8p23F
#define F64_ROUNDER 0x1.8p52

// clang-format off
static ALWAYS_INLINE f32_vector f32_load(const float *from) { return *from; }
/* Reads F64_LANES floats. */
static ALWAYS_INLINE f64_vector f32_load_as_f64(const float *from) { return *from; }
static ALWAYS_INLINE f32_vector f32_splat(float value) { return value; }
static ALWAYS_INLINE f32_vector f32_fma(f32_vector a, f32_vector b, f32_vector c) { return a * b + c; }
static ALWAYS_INLINE f32_vector f32_round(f32_vector a) { return (a + F32_ROUNDER) - F32_ROUNDER; }
static ALWAYS_INLINE f32_vector f32_residual(f32_vector a) { return a - f32_round(a); }
static ALWAYS_INLINE f32_vector f32_abs(f32_vector a) { return fabsf(a); }
/* The nearest number in [0, 1]. 0 for a quiet NaN. */
static ALWAYS_INLINE f32_vector f32_clamp_to_unit(f32_vector a) { return a > 0 ? (a < 1 ? a : 1) : 0; }
/* Neither is negative. NaN if either is. */
static ALWAYS_INLINE f32_vector f32_max_or_nan(f32_vector a, f32_vector b) { return a > b || isnan(a) ? a : b; }
/* If just one is NaN, either result will do. */
static ALWAYS_INLINE f32_vector f32_max_abs(f32_vector a, f32_vector b) { return fabsf(a) > fabsf(b) ? fabsf(a) : fabsf(b); }
/* |a|, with the sign bit set if that of b or c is. */
static ALWAYS_INLINE f32_vector f32_copysign_either(f32_vector a, f32_vector b, f32_vector c) { return signbit(b) || signbit(c) ? -fabsf(a) : fabsf(a); }
/* Comparisons are false for NaN. */
static ALWAYS_INLINE f32_mask f32_less(f32_vector a, f32_vector b) { return a < b; }
static ALWAYS_INLINE f32_mask f32_at_most(f32_vector a, f32_vector b) { return a <= b; }
static ALWAYS_INLINE f32_mask f32_mask_and(f32_mask a, f32_mask b) { return a & b; }
static ALWAYS_INLINE unsigned f32_mask_bits(f32_mask mask) { return mask; }

static ALWAYS_INLINE f64_vector f64_load(const double *from) { return *from; }
static ALWAYS_INLINE f64_vector f64_load_as_f64(const double *from) { return f64_load(from); }
static ALWAYS_INLINE f64_vector f64_splat(double value) { return value; }
static ALWAYS_INLINE f64_vector f64_fma(f64_vector a, f64_vector b, f64_vector c) { return a * b + c; }
static ALWAYS_INLINE f64_vector f64_round(f64_vector a) { return (a + F64_ROUNDER) - F64_ROUNDER; }
static ALWAYS_INLINE f64_vector f64_residual(f64_vector a) { return a - f64_round(a); }
static ALWAYS_INLINE f64_vector f64_abs(f64_vector a) { return fabs(a); }
static ALWAYS_INLINE f64_vector f64_clamp_to_unit(f64_vector a) { return a > 0 ? (a < 1 ? a : 1) : 0; }
/* May also return a little more: up to 2^-20 of the greater. */
static ALWAYS_INLINE f64_vector f64_max_or_nan(f64_vector a, f64_vector b) { return a > b || isnan(a) ? a : b; }
static ALWAYS_INLINE f64_vector f64_max_abs(f64_vector a, f64_vector b) { return fabs(a) > fabs(b) ? fabs(a) : fabs(b); }
static ALWAYS_INLINE f64_vector f64_copysign_either(f64_vector a, f64_vector b, f64_vector c) { return signbit(b) || signbit(c) ? -fabs(a) : fabs(a); }
static ALWAYS_INLINE f64_vector f64_keep(f64_mask mask, f64_vector a) { return mask ? a : 0; }
static ALWAYS_INLINE f64_mask f64_less(f64_vector a, f64_vector b) { return a < b; }
static ALWAYS_INLINE f64_mask f64_at_most(f64_vector a, f64_vector b) { return a <= b; }
static ALWAYS_INLINE f64_mask f64_equal(f64_vector a, f64_vector b) { return a == b; }
static ALWAYS_INLINE f64_mask f64_mask_and(f64_mask a, f64_mask b) { return a & b; }
static ALWAYS_INLINE unsigned f64_mask_bits(f64_mask mask) { return mask; }

static ALWAYS_INLINE i32_vector i32_splat(int32_t value) { return (uint32_t)value; }
static ALWAYS_INLINE i32_vector i32_add(i32_vector a, i32_vector b) { return a + b; }
static ALWAYS_INLINE bool i32_is_zero(i32_vector a) { return a == 0; }
/* Rounds down. */
static ALWAYS_INLINE i32_vector i32_halve(i32_vector a) { return (uint32_t)((int32_t)a >> 1); }
static ALWAYS_INLINE void f32_store_i32(int32_t *to, i32_vector a) { *to = (int32_t)a; }
/* Writes the first F64_LANES lanes. */
static ALWAYS_INLINE void f64_store_i32(int32_t *to, i32_vector a) { *to = (int32_t)a; }
// clang-format on

/* To nearest, as f32_round. A cast would be undefined for NaN. */
static ALWAYS_INLINE i32_vector f32_to_i32(f32_vector a) {
    const union {
        float value;
        uint32_t bits;
    } sum = {a + F32_ROUNDER}, rounder = {F32_ROUNDER};
    return sum.bits - rounder.bits;
}

/* Fills the first F64_LANES lanes. The others may hold anything. */
static ALWAYS_INLINE i32_vector f64_to_i32(f64_vector a) {
    const union {
        double value;
        uint64_t bits;
    } sum = {a + F64_ROUNDER};
    return (uint32_t)sum.bits;
}

/* Writes a byte, 0 or 1, for each lane of four masks. */
static ALWAYS_INLINE void f32_store_flags(uint8_t *to, const f32_mask masks[4]) {
    UNROLLED
    for (int i = 0; i < 4; i++) {
        to[i] = masks[i];
    }
}

static ALWAYS_INLINE void f64_store_flags(uint8_t *to, const f64_mask masks[4]) {
    f32_store_flags(to, masks);
}

#endif
