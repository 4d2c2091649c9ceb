/* The reference: round all three cube coordinates, then recompute the one that moved most. */
#include "../impl.h"

static hexhit_cell pick(const hex_grid *grid, double x, double y) {
    double r = (y - grid->origin_y) / row_pitch(grid);
    double q = (x - grid->origin_x) / (2 * grid->half_width) - r / 2;
    double s = -q - r;
    if (!is_countable(q) || !is_countable(r)) {
        return no_cell();
    }

    double whole_q = round(q);
    double whole_r = round(r);
    double whole_s = round(s);
    double q_moved = fabs(whole_q - q);
    double r_moved = fabs(whole_r - r);
    double s_moved = fabs(whole_s - s);
    if (q_moved > r_moved && q_moved > s_moved) {
        whole_q = -whole_r - whole_s;
    } else if (r_moved > s_moved) {
        whole_r = -whole_q - whole_s;
    }
    return name_cell(grid, (int64_t)whole_q, (int64_t)whole_r);
}

DEFINE_PICK_BATCH(f32, pick)
DEFINE_PICK_BATCH(f64, pick)

/* With P = T + H and offsets of at most 2M: four roundings move x by 8eM, and three move y by 6eM.
 * Rounding q and s, each at most M/B + M/P, moves the edges by that many cell units: 2B twice along
 * x, and P once along y. The sum is (19 + 4 B/P + P/B) eM; one more covers terms in e^2. */
static hexhit_bound bound(const hex_grid *grid) {
    double aspect = grid->half_width / row_pitch(grid);
    return (hexhit_bound){.relative = (20 + 4 * aspect + 1 / aspect) * DOUBLE_ROUNDOFF,
                          .reach = DOUBLE_REACH_CELLS * least_pitch(grid)};
}

static const char PROMISE[] = "depth <= (20 + 4B/P + P/B) * 2^-53 M, within 2^27 cells";

const hexhit_impl hexhit_hex_cube_round = {
    .kernel = HEXHIT_HEX,
    .grade = HEXHIT_BOUNDED,
    .name = "cube-round",
    .summary = "the reference: cube rounding in double",
    .f32 = {PROMISE, bound},
    .f64 = {PROMISE, bound},
    .layouts = LAYOUTS_HALF_SIDE,
    .calls = {.f32.pick_batch = f32_pick_batch, .f64.pick_batch = f64_pick_batch},
};
