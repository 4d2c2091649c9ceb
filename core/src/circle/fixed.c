/* Integer arithmetic after one conversion, for lockstep games: the same bits on every CPU. */
#include "../impl.h"

/* Inputs up to 2^17 in steps of 2^-13 differ by at most 2^31 steps, so two squares fit 64 bits. */
static const float REACH = 0x1p17F;
static const double STEPS_PER_UNIT = 0x1p13;

static bool is_within_reach(f32_circle c) {
    return fabsf(c.x) <= REACH && fabsf(c.y) <= REACH && c.r >= 0 && c.r <= REACH;
}

/* The nearest step, plus 2^30 so that truncation rounds down. The product is exact, so it makes no
 * difference whether a compiler fuses it with the sum. */
static int64_t biased_steps(float value) {
    return (int64_t)(value * STEPS_PER_UNIT + (0x1p30 + 0.5));
}

static uint64_t square(int64_t steps) {
    return (uint64_t)(steps * steps);
}

static bool hit(f32_circle a, f32_circle b) {
    if (!is_within_reach(a) || !is_within_reach(b)) {
        return false;
    }
    int64_t dx = biased_steps(a.x) - biased_steps(b.x);
    int64_t dy = biased_steps(a.y) - biased_steps(b.y);
    int64_t reach = biased_steps(a.r) - biased_steps(-b.r);
    return square(dx) + square(dy) <= square(reach);
}

DEFINE_HIT_BATCH(f32, hit)

/* Each input moves by half a step, so dx, dy and the radius sum by one: sqrt(2) + 1 steps. */
static hexhit_bound bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){.absolute = 2.42 / STEPS_PER_UNIT, .reach = REACH};
}

const hexhit_impl hexhit_circle_fixed = {
    .kernel = HEXHIT_CIRCLE,
    .grade = HEXHIT_BOUNDED,
    .name = "fixed",
    .summary = "fixed point in steps of 2^-13; the same bits on every CPU",
    .f32 = {"depth <= 2.42 * 2^-13, for inputs up to 2^17", bound},
    .same_bits = "fixed",
    .calls.f32.hit_batch = f32_hit_batch,
};
