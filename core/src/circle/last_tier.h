#ifndef HEXHIT_CIRCLE_LAST_TIER_H
#define HEXHIT_CIRCLE_LAST_TIER_H

#include "circles.h"

/* With no rounding at all: 1 if the circles overlap, 0 if they touch, and -1 if they are apart or
 * either is not valid. */
int hexhit_slack_sign(f64_circle a, f64_circle b);

static ALWAYS_INLINE bool f32_hit_last_tier(f32_circle a, f32_circle b) {
    return hexhit_slack_sign(
               (f64_circle){f32_to_double(a.x), f32_to_double(a.y), f32_to_double(a.r)},
               (f64_circle){f32_to_double(b.x), f32_to_double(b.y), f32_to_double(b.r)}) >= 0;
}

static ALWAYS_INLINE bool f64_hit_last_tier(f64_circle a, f64_circle b) {
    return hexhit_slack_sign(a, b) >= 0;
}

#endif
