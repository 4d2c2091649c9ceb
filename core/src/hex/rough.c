/* A specimen: rectangles for hexagons. It cuts off the tips, 1/12 of a regular grid. */
#include "two_step.h"

static hexhit_cell pick(const hex_grid *grid, float x, float y) {
    return f32_name_guess(grid, f32_guess_rectangle(parity_by_mask, grid, x, y));
}

DEFINE_PICK_BATCH(f32, pick)

const hexhit_impl hexhit_hex_rough = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_SPECIMEN,
    .name = "rough",
    .summary = "the rectangle alone",
    .f32 = {"none: wrong at the hexagons' tips", specimen_bound},
    .calls.f32.pick_batch = f32_pick_batch,
};
