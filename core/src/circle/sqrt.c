#include "../impl.h"

#define DEFINE_HIT(precision)                                                                      \
    static bool precision##_hit(precision##_circle a, precision##_circle b) {                      \
        precision##_real dx = a.x - b.x;                                                           \
        precision##_real dy = a.y - b.y;                                                           \
        return REAL_SQRT(dx * dx + dy * dy) <= a.r + b.r;                                          \
    }                                                                                              \
    DEFINE_HIT_BATCH(precision, precision##_hit)

DEFINE_HIT(f32)
DEFINE_HIT(f64)

/* The sum of squares is off by 4e of itself (a difference twice, its square, the sum). The root
 * halves that and adds e, and the radius sum adds e. The 0.01 covers terms in e^2. */
static hexhit_bound f32_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){4.01 * FLOAT_ROUNDOFF, FLOAT_SQUARES_UNDERFLOW, FLOAT_SQUARES_REACH};
}

static hexhit_bound f64_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){4.01 * DOUBLE_ROUNDOFF, DOUBLE_SQUARES_UNDERFLOW, DOUBLE_SQUARES_REACH};
}

const hexhit_impl hexhit_circle_sqrt = {
    .kernel = HEXHIT_CIRCLE,
    .grade = HEXHIT_BOUNDED,
    .name = "sqrt",
    .summary = "float distance against the radius sum",
    .f32 = {"depth <= 4.01 * 2^-24 M + 2^-74, for inputs up to 2^62", f32_bound},
    .f64 = {"depth <= 4.01 * 2^-53 M + 2^-536, for inputs up to 2^510", f64_bound},
    .calls = {.f32.hit_batch = f32_hit_batch, .f64.hit_batch = f64_hit_batch},
};
