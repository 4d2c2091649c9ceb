/* The first tier of `exact` with its doubts ignored. The code is in vector_swept.h. */
#include "../impl.h"

/* It rounds as swept_squared.c does, or less often. The 2^-126 that it adds to v.v costs Q^2 as
 * much (swept_margin.h). */
static hexhit_bound swept_simd_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){9.12 * FLOAT_ROUNDOFF, 0x1p-62, FLOAT_SQUARES_REACH};
}

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_SWEPT, .grade = HEXHIT_BOUNDED, .summary = "the fastest float code",          \
    .f32 = {"depth <= 9.12 * 2^-24 M + 2^-62, for inputs up to 2^62", swept_simd_bound}

const hexhit_impl hexhit_swept_simd[1 + ISA_COUNT] = {VECTOR_FAMILY("simd")};

#undef VECTOR_FIELDS
