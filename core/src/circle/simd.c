/* The first tier of `exact` with its doubts ignored. The code is in vector_hit.h.
 * On doubles it does not fuse (isa/product.h). The bounds cover both forms. */
#include "../impl.h"

/* The excess is off by 7e of the squared radius sum (margin.h). As a length, that is half. */
static hexhit_bound f32_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){3.51 * FLOAT_ROUNDOFF, FLOAT_SQUARES_UNDERFLOW, FLOAT_SQUARES_REACH};
}

static hexhit_bound f64_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){3.51 * DOUBLE_ROUNDOFF, DOUBLE_SQUARES_UNDERFLOW, DOUBLE_SQUARES_REACH};
}

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_CIRCLE, .grade = HEXHIT_BOUNDED, .summary = "the fastest float code",         \
    .f32 = {"depth <= 3.51 * 2^-24 M + 2^-74, for inputs up to 2^62", f32_bound},                  \
    .f64 = {"depth <= 3.51 * 2^-53 M + 2^-536, for inputs up to 2^510", f64_bound}

const hexhit_impl hexhit_circle_simd[1 + ISA_COUNT] = {VECTOR_FAMILY("simd")};
