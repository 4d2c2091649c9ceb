#include "last_tier.h"

#include "../dyadic.h"

static bool is_valid(f64_circle c) {
    return isfinite(c.x) && isfinite(c.y) && isfinite(c.r) && !is_negative(c.r);
}

/* Adding `rounder` and taking it away leaves a multiple of its last bit. */
static bool survives(double value, double rounder) {
    return bits_of((fabs(value) + rounder) - rounder) == bits_of(fabs(value));
}

static bool is_on_lattice(f64_circle c, double rounder) {
    return survives(c.x, rounder) && survives(c.y, rounder) && survives(c.r, rounder);
}

/* Most ties come from round numbers, on which the plain test is right. Let q be the last bit of
 * 2^27 reach, so that reach < 2^26 q. If every input is a multiple of q, nothing is rounded unless
 * dx^2 + dy^2 > 2^53 q^2, and that is a miss however it is rounded. The limits on the reach keep
 * these squares normal. */
static bool has_round_numbers(f64_circle a, f64_circle b) {
    double reach = a.r + b.r;
    double rounder = reach * 0x1p27;
    return reach > 0x1p-480 && reach < 0x1p480 && is_on_lattice(a, rounder) &&
           is_on_lattice(b, rounder);
}

/* slack += sign * (first + second)^2 */
static void add_square(dyadic *slack, int sign, double first, double second) {
    dyadic sum;
    hexhit_dyadic_set(&sum, 1, first, second);
    hexhit_dyadic_add_times(slack, sign, &sum, &sum);
}

int hexhit_slack_sign(f64_circle a, f64_circle b) {
    if (!is_valid(a) || !is_valid(b)) {
        return -1;
    }
    if (has_round_numbers(a, b)) {
        double dx = a.x - b.x;
        double dy = a.y - b.y;
        double reach = a.r + b.r;
        double slack = reach * reach - (dx * dx + dy * dy);
        return (slack > 0) - (slack < 0);
    }
    dyadic slack;
    dyadic_clear(&slack);
    add_square(&slack, 1, a.r, b.r);
    add_square(&slack, -1, a.x, -b.x);
    add_square(&slack, -1, a.y, -b.y);
    return hexhit_dyadic_sign(&slack);
}
