/* Integer arithmetic after one conversion, for lockstep games: the same bits on every CPU. */
#include "../impl.h"
#include "fixed_point.h"

static hexhit_cell pick(const hex_grid *grid, float x, float y) {
    fixed_cell cell;
    if (!locate_fixed(grid, x, y, 0x1p30, &cell)) {
        return no_cell();
    }
    return name_cell(grid, cell.q >> 32, cell.r >> 32);
}

DEFINE_PICK_BATCH(f32, pick)

/* The conversion rounds an offset of up to 2M five times for x and four times for y: 18eM, or 19
 * with terms in e^2. Truncation then moves u and v by one step of 2^-32 each, and the wave is off
 * by under two (k, its half, and the shift). */
static hexhit_bound bound(const hex_grid *grid) {
    return (hexhit_bound){.relative = 19 * DOUBLE_ROUNDOFF,
                          .absolute = 0x1p-32 * (2 * grid->half_width + 3 * row_pitch(grid)),
                          .reach = DOUBLE_REACH_CELLS * least_pitch(grid)};
}

const hexhit_impl hexhit_hex_fixed = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_BOUNDED,
    .name = "fixed",
    .summary = "32.32 fixed point; the same bits on every CPU",
    .f32 = {"depth <= 2^-32 (2B + 3P) + 19 * 2^-53 M, within 2^27 cells", bound},
    .same_bits = "fixed",
    .calls.f32.pick_batch = f32_pick_batch,
};
