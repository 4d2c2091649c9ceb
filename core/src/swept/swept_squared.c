/* Finds the closest approach, and tests the circles there. movers.h has the names. */
#include "../impl.h"

static bool swept_by_approach(hexhit_moverf a, hexhit_moverf b) {
    float px = b.x - a.x;
    float py = b.y - a.y;
    float vx = b.dx - a.dx;
    float vy = b.dy - a.dy;
    float reach = a.r + b.r;
    float squared_speed = vx * vx + vy * vy;
    float t = squared_speed > 0 ? -(px * vx + py * vy) / squared_speed : 0;
    t = t > 0 ? t : 0;
    t = t < 1 ? t : 1;
    float qx = px + t * vx;
    float qy = py + t * vy;
    return qx * qx + qy * qy <= reach * reach;
}

DEFINE_SWEPT_BATCH(swept_by_approach)

/* Each term is a length, in units of e. Rounding p and v moves the path by P + t V. The numerator
 * of t moves q along it by 2P, and the denominator and the quotient by 3t V. Forming q adds
 * t V + Q, and comparing the squares 2.5Q. The sum is 3P + 5t V + 3.5Q <= 9.11P.
 *
 * Underflow costs Q^2 at most 3 * 2^-149 through t, and 3 * 2^-150 through the last squares. */
static hexhit_bound swept_squared_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){9.12 * FLOAT_ROUNDOFF, 0x1p-73, FLOAT_SQUARES_REACH};
}

const hexhit_impl hexhit_swept_squared = {
    .kernel = HEXHIT_SWEPT,
    .grade = HEXHIT_BOUNDED,
    .name = "squared",
    .summary = "the squared distance at the closest approach, in float",
    .f32 = {"depth <= 9.12 * 2^-24 M + 2^-73, for inputs up to 2^62", swept_squared_bound},
    .calls.swept_batch = swept_by_approach_batch,
};
