#ifndef HEXHIT_CIRCLE_LAST_TIER_H
#define HEXHIT_CIRCLE_LAST_TIER_H

#include "circles.h"

/* With no rounding at all: 1 if the circles overlap, 0 if they touch, and -1 if they are apart or
 * either is not valid. */
int hexhit_slack_sign(f64_circle a, f64_circle b);

static ALWAYS_INLINE bool f32_hit_last_tier(circle a, circle b) {
    return hexhit_slack_sign((f64_circle){f32_widen(a.x), f32_widen(a.y), f32_widen(a.r)},
                             (f64_circle){f32_widen(b.x), f32_widen(b.y), f32_widen(b.r)}) >= 0;
}

#endif
