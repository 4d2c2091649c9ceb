/* Picking in two steps, in odd-r coordinates: guess by rectangle, then correct the
 * triangles at the rectangle's corners. */
#ifndef HEXHIT_HEX_TWO_STEP_H
#define HEXHIT_HEX_TWO_STEP_H

#include "../impl.h"

typedef int parity_fn(int64_t row);

static inline int parity_by_mask(int64_t row) {
    return (int)(row & 1);
}

#define PRECISION f32
#include "guess.h"
#undef PRECISION
#define PRECISION f64
#include "guess.h"
#undef PRECISION

/* Keeps the cell numbers well within the whole numbers of a float. */
static inline double two_step_reach(const hex_grid *grid) {
    return 0x1p18 * least_pitch(grid);
}

static inline hexhit_bound specimen_bound(const hex_grid *grid) {
    return (hexhit_bound){.absolute = INFINITY, .reach = two_step_reach(grid)};
}

#endif
