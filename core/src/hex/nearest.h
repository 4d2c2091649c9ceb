/* The nearest centre. On a regular layout its hexagon is the one under the point. */
#ifndef HEXHIT_HEX_NEAREST_H
#define HEXHIT_HEX_NEAREST_H

#include "../impl.h"

#define PRECISION f32
#include "nearest_centre.h"
#undef PRECISION
#define PRECISION f64
#include "nearest_centre.h"
#undef PRECISION

/* Per axis, the point is off by 3eM (origin, difference) and a centre by 2e * 4M (constant,
 * product). A distance, at most 1.5 R <= 1.5 M, gains 3e of itself with the root and less without.
 * So each is off by under (11 sqrt(2) + 4.5) eM, and the chosen centre is at most h = 41 eM farther
 * than the nearest. Within the reach h < R/2. The point is then at most h * 3R / (2 sqrt(3) R) past
 * any bisector, and 2 / sqrt(3) times that, which is h, from the hexagon. */
static inline hexhit_bound f32_nearest_bound(const hex_grid *grid) {
    return (hexhit_bound){.relative = 41 * FLOAT_ROUNDOFF, .reach = 0x1p17 * least_pitch(grid)};
}

/* In double the origin is exact, and B has two roundings. So the point is off by 2eM per axis, a
 * centre by 12 eM along x and 8 eM along y, and h = 2 (sqrt(14^2 + 10^2) + 4.5) eM < 44 eM. */
static inline hexhit_bound f64_nearest_bound(const hex_grid *grid) {
    return (hexhit_bound){.relative = 44 * DOUBLE_ROUNDOFF,
                          .reach = DOUBLE_REACH_CELLS * least_pitch(grid)};
}

#define NEAREST_CENTRE_GUARANTEES                                                                  \
    .f32 = {"depth <= 41 * 2^-24 M, within 2^17 cells", f32_nearest_bound},                        \
    .f64 = {"depth <= 44 * 2^-53 M, within 2^27 cells", f64_nearest_bound}

#endif
