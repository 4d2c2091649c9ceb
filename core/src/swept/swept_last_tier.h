#ifndef HEXHIT_SWEPT_LAST_TIER_H
#define HEXHIT_SWEPT_LAST_TIER_H

#include "movers.h"

/* For a valid pair: 1 if they come to overlap, 0 if they only touch, and -1 if they stay apart. */
int hexhit_swept_slack_sign(hexhit_moverf a, hexhit_moverf b);

/* The answer for any pair, valid or not, with no rounding at all. */
bool hexhit_swept_last_tier(hexhit_moverf a, hexhit_moverf b);

/* The time of first contact, for a pair that is known to hit. */
double hexhit_swept_contact_time(hexhit_moverf a, hexhit_moverf b);

#endif
