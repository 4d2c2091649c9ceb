#include "two_step.h"

static hexhit_cell f64_pick(const hex_grid *grid, double x, double y) {
    return f64_pick_in_two_steps(parity_by_mask, grid, x, y);
}

static hexhit_cell f32_pick(const hex_grid *grid, float x, float y) {
    return f32_pick_in_two_steps(parity_by_mask, grid, x, y);
}

DEFINE_PICK_BATCH(f32, f32_pick)
DEFINE_PICK_BATCH(f64, f64_pick)

/* The slanted edge is never followed past its ends, so each rounding acts like a move of the point,
 * and the depth is at most their sum. In units of eM: subtracting the origin 3 per axis, the column
 * 11, the row 7, dx and dy 7 each, and the slanted edge 8. That is 46; one more covers terms in
 * e^2. */
static hexhit_bound f32_bound(const hex_grid *grid) {
    return (hexhit_bound){.relative = 47 * FLOAT_ROUNDOFF, .reach = two_step_reach(grid)};
}

/* In double the origin is exact, which saves 1 per axis. But B has a second rounding, which adds 2
 * to the column, 3 to dx and 1 to the slanted edge. That is 50, and one more. */
static hexhit_bound f64_bound(const hex_grid *grid) {
    return (hexhit_bound){.relative = 51 * DOUBLE_ROUNDOFF,
                          .reach = DOUBLE_REACH_CELLS * least_pitch(grid)};
}

const hexhit_impl hexhit_hex_triangle = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_BOUNDED,
    .name = "triangle",
    .summary = "a rectangle, then its corner triangles, in float",
    .f32 = {"depth <= 47 * 2^-24 M, within 2^18 cells", f32_bound},
    .f64 = {"depth <= 51 * 2^-53 M, within 2^27 cells", f64_bound},
    .calls = {.f32.pick_batch = f32_pick_batch, .f64.pick_batch = f64_pick_batch},
};
