/* The triangle wave of locate.h in 32.32 fixed point, where rounding is a shift. */
#ifndef HEXHIT_HEX_FIXED_POINT_H
#define HEXHIT_HEX_FIXED_POINT_H

#include "grid.h"

/* Each has the axial coordinate in its upper half. A lower half near 0 or 2^32 is near an edge. */
typedef struct {
    int64_t q, r;
} fixed_cell;

/* False unless |u| and |v| are below `max_cells`, which is at most 2^30.
 * No product is followed by a sum, so a compiler cannot fuse any and change the bits. */
static ALWAYS_INLINE bool locate_fixed(const hex_grid *grid, double x, double y, double max_cells,
                                       fixed_cell *cell) {
    const int64_t half = INT64_C(1) << 31;
    double real_u = (x - grid->origin_x) * grid->fixed.u_scale;
    double real_v = (y - grid->origin_y) * grid->fixed.v_scale;
    if (RARELY(!(fabs(real_u) < max_cells * 0x1p32 && fabs(real_v) < max_cells * 0x1p32))) {
        return false;
    }
    int64_t u = (int64_t)real_u;
    int64_t v = (int64_t)real_v;

    /* The signed lower half of a number is its distance from the nearest whole number. */
    int64_t du = (int32_t)(uint32_t)(u - (v >> 32) * half);
    uint64_t wave = ((uint64_t)(du < 0 ? -du : du) * (uint64_t)grid->fixed.k) >> 31;
    cell->r = v + (half - grid->fixed.k / 2) + (int64_t)wave;
    cell->q = u + half - (cell->r >> 32) * half;
    return true;
}

#endif
