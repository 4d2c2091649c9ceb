/* The first tier of `exact` with its doubts ignored. The code is in vector_pick.h.
 * On doubles it does not fuse (isa/product.h). The bounds cover both forms. */
#include "../impl.h"

/* The errors listed in filter_setup.c, as lengths in units of eM, with P = T + H <= 2M:
 *     u: 5 along x (scale, product, shift, and the sum, which is at most 2M)
 *     s: 7 along y (likewise, with k/2)
 *     the shear and the column: each |u - r/2| 2B <= (3 + 2 B/P) M along x
 *     the wave and the row: 3P and |s + 1| P, together at most 10 M along y
 * That is 28 + 4 B/P; one more covers terms in e^2. */
static hexhit_bound f32_bound(const hex_grid *grid) {
    double aspect = grid->half_width / row_pitch(grid);
    return (hexhit_bound){.relative = (29 + 4 * aspect) * FLOAT_ROUNDOFF,
                          .reach = 0x1p18 * least_pitch(grid)};
}

/* In double the constants carry up to three roundings, where in float they carry one. That makes u
 * 10, s 12, and the wave and the row 14: 42 + 4 B/P, and one more. */
static hexhit_bound f64_bound(const hex_grid *grid) {
    double aspect = grid->half_width / row_pitch(grid);
    return (hexhit_bound){.relative = (43 + 4 * aspect) * DOUBLE_ROUNDOFF,
                          .reach = DOUBLE_REACH_CELLS * least_pitch(grid)};
}

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_HEX, .grade = HEXHIT_BOUNDED, .summary = "the fastest float code",            \
    .f32 = {"depth <= (29 + 4B/P) * 2^-24 M, within 2^18 cells", f32_bound},                       \
    .f64 = {"depth <= (43 + 4B/P) * 2^-53 M, within 2^27 cells", f64_bound}

const hexhit_impl hexhit_hex_simd[1 + ISA_COUNT] = {VECTOR_FAMILY("simd")};
