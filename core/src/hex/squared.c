#include "nearest.h"

DEFINE_PICK_BATCH(f32, f32_nearest_by_square)
DEFINE_PICK_BATCH(f64, f64_nearest_by_square)

const hexhit_impl hexhit_hex_squared = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_BOUNDED,
    .name = "squared",
    .summary = "nearest centre, by squared float distance",
    NEAREST_CENTRE_GUARANTEES,
    .layouts = LAYOUTS_REGULAR,
    .calls = {.f32.pick_batch = f32_pick_batch, .f64.pick_batch = f64_pick_batch},
};
