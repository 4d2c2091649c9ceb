/* A specimen: `triangle` with row % 2 for the parity. In C that is -1 for negative odd rows, which
 * puts those rows one column off. */
#include "two_step.h"

static int parity_by_remainder(int64_t row) {
    return (int)(row % 2);
}

static hexhit_cell pick(const hex_grid *grid, float x, float y) {
    return f32_pick_in_two_steps(parity_by_remainder, grid, x, y);
}

DEFINE_PICK_BATCH(f32, pick)

const hexhit_impl hexhit_hex_triangle_rem = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_SPECIMEN,
    .name = "triangle-rem",
    .summary = "triangle, with row % 2 for the parity",
    .f32 = {"none: wrong on negative odd rows", specimen_bound},
    .calls.f32.pick_batch = f32_pick_batch,
};
