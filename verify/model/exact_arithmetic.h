/* What the oracles' three tiers share. */
#ifndef HEXHIT_MODEL_EXACT_ARITHMETIC_H
#define HEXHIT_MODEL_EXACT_ARITHMETIC_H

#include <float.h>
#include <gmp.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* The greatest relative error of one rounding in double: e in the derivations. */
#define ROUNDOFF 0x1p-53

/* A depth computed in double is kept if it is at least this share of the magnitudes that went into
 * it. Its error, under 32e of them, is then below 2^-20 of itself. */
#define TRUSTED_SHARE 0x1p-28

/* The last tier multiplies all lengths by 2^scale to make them whole. The lesser scale does for any
 * float and any layout: an origin of 2^-100 with 52 more bits. */
enum { USUAL_SCALE = 152, FINEST_SCALE = 1074 };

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

static inline int scale_for(const double values[], int count) {
    bool is_usual = true;
    for (int i = 0; i < count; i++) {
        const double scaled = values[i] * 0x1p152;
        is_usual &= scaled == floor(scaled);
    }
    return is_usual ? USUAL_SCALE : FINEST_SCALE;
}

/* A scale that is only as great as these values need, for work in which the numbers grow long. */
static inline int least_scale_for(const double values[], int count) {
    int scale = 0;
    for (int i = 0; i < count; i++) {
        const int needed = values[i] == 0 ? 0 : DBL_MANT_DIG - 1 - ilogb(values[i]);
        scale = needed > scale ? needed : scale;
    }
    return scale;
}

/* value * 2^scale, which must be whole. */
static inline void to_big(mpz_t result, double value, int scale) {
    int exponent = 0;
    mpz_set_d(result, frexp(value, &exponent) * 0x1p53);
    const int shift = exponent - 53 + scale;
    (shift >= 0 ? mpz_mul_2exp : mpz_tdiv_q_2exp)(result, result, (mp_bitcnt_t)abs(shift));
}

_Static_assert(LDBL_MAX_EXP > 8 * DBL_MAX_EXP, "a long double spans the fourth powers of doubles");

/* value / 2^scale, cut to 53 bits. */
static inline long double from_big(const mpz_t value, int scale) {
    long exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, value);
    return ldexpl(fraction, (int)exponent - scale);
}

/* A length that is not 0 must not round to 0, which would read as a tie. */
static inline double not_zero(double rounded) {
    return rounded != 0 ? rounded : copysign(DBL_TRUE_MIN, rounded);
}

#endif
