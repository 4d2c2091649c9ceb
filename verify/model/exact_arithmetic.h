/* What the oracles' three tiers share. */
#ifndef HEXHIT_MODEL_EXACT_ARITHMETIC_H
#define HEXHIT_MODEL_EXACT_ARITHMETIC_H

#include <gmp.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* The greatest relative error of one rounding in double: e in the derivations. */
#define ROUNDOFF 0x1p-53

/* A depth computed in double is kept if it is at least this share of the magnitudes that went into
 * it. Its error, under 32e of them, is then below 2^-20 of itself. */
#define TRUSTED_SHARE 0x1p-28

/* Every input is a multiple of 2^-152: an origin of 2^-100 with 52 more bits. */
enum { GMP_SCALE = 152 };

/* The integer tier takes multiples of 2^-30 below 2^30. Their products fit 128 bits. */
#define DYADIC_SCALE 0x1p30
__extension__ typedef __int128 int128;

static inline bool to_dyadic(double value, int64_t *scaled) {
    if (!(fabs(value) < 0x1p30)) {
        return false;
    }
    *scaled = (int64_t)(value * DYADIC_SCALE);
    return (double)*scaled == value * DYADIC_SCALE;
}

/* value * 2^GMP_SCALE, which is exact. */
static inline void to_big(mpz_t result, double value) {
    mpz_set_d(result, ldexp(value, GMP_SCALE));
}

#endif
