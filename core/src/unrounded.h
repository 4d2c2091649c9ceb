/* Tests that plain arithmetic has rounded nothing, with which the last tiers settle most ties. */
#ifndef HEXHIT_UNROUNDED_H
#define HEXHIT_UNROUNDED_H

#include "subnormal.h"

/* One of the two differences is exact, so it shows any rounding of the sum, and any flushing. */
static ALWAYS_INLINE bool is_exact_sum(double sum, double a, double b) {
    return same_magnitude(sum - a, b) && same_magnitude(sum - b, a);
}

/* Adding `rounder` and taking it away leaves a multiple of its last bit. */
static ALWAYS_INLINE bool is_on_lattice(double value, double rounder) {
    return same_magnitude((fabs(value) + rounder) - rounder, value);
}

#endif
