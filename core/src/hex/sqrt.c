#include "nearest.h"

DEFINE_PICK_BATCH(f32, f32_nearest_by_distance)
DEFINE_PICK_BATCH(f64, f64_nearest_by_distance)

const hexhit_impl hexhit_hex_sqrt = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_BOUNDED,
    .name = "sqrt",
    .summary = "nearest centre, by float distance",
    NEAREST_CENTRE_GUARANTEES,
    .layouts = LAYOUTS_REGULAR,
    .calls = {.f32.pick_batch = f32_pick_batch, .f64.pick_batch = f64_pick_batch},
};
