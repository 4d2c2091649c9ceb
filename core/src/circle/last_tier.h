#ifndef HEXHIT_CIRCLE_LAST_TIER_H
#define HEXHIT_CIRCLE_LAST_TIER_H

#include "circles.h"

/* With no rounding at all: 1 if the circles overlap, 0 if they touch, and -1 if they are apart or
 * either is not valid. */
int hexhit_slack_sign(f64_circle a, f64_circle b);

/* The answer for any pair, valid or not. */
bool hexhit_f32_hit_last_tier(f32_circle a, f32_circle b);
bool hexhit_f64_hit_last_tier(f64_circle a, f64_circle b);

#endif
