/* Solves |p + t v|^2 = R^2 for its first root. movers.h has the names. */
#include "../impl.h"

/* Below this v.v, underflow would swamp the discriminant. */
static const float LEAST_SQUARED_SPEED = 0x1p-74F;

static bool swept_by_root(hexhit_moverf a, hexhit_moverf b) {
    float px = b.x - a.x;
    float py = b.y - a.y;
    float vx = b.dx - a.dx;
    float vy = b.dy - a.dy;
    float reach = a.r + b.r;
    float constant = px * px + py * py - reach * reach;
    if (constant <= 0) {
        return true;
    }
    float half_linear = px * vx + py * vy;
    float quadratic = vx * vx + vy * vy;
    if (half_linear >= 0 || quadratic < LEAST_SQUARED_SPEED) {
        return false;
    }
    float discriminant = half_linear * half_linear - quadratic * constant;
    return discriminant >= 0 && (-half_linear - sqrtf(discriminant)) / quadratic <= 1;
}

DEFINE_SWEPT_BATCH(swept_by_root)

/* The discriminant is a difference of two terms of up to (P V)^2. The first is off by 5e of that,
 * the second by 6e, and the difference adds e. It is thus the true one for an R^2 that is off by
 * 12e P^2, which moves a small R by sqrt(12e) P = 3.47 * 2^-12 P: half the digits are lost. All
 * other roundings move the path by a few e P, for which the 3.5 has room.
 *
 * A motion that is ignored is under 2^-37. In any other, the two terms lose 2^-149 to underflow,
 * which is 2^-75 in R^2. The fourth powers do not overflow for inputs up to 2^30. */
static hexhit_bound swept_sqrt_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){3.5 * 0x1p-12, 0x1p-36, 0x1p30};
}

const hexhit_impl hexhit_swept_sqrt = {
    .kernel = HEXHIT_SWEPT,
    .grade = HEXHIT_BOUNDED,
    .name = "sqrt",
    .summary = "the first root of the quadratic, in float",
    .f32 = {"depth <= 3.5 * 2^-12 M + 2^-36, for inputs up to 2^30", swept_sqrt_bound},
    .calls.swept_batch = swept_by_root_batch,
};
