/* Exact sums and products of finite doubles, in fixed point that spans all their squares.
 *
 * Only the digits in use are touched, so the cost follows the spread of the inputs' exponents.
 * It reads doubles by their bits and computes in integers, so flushing subnormals changes nothing.
 */
#ifndef HEXHIT_DYADIC_H
#define HEXHIT_DYADIC_H

#include <stdint.h>

/* Digit i weighs 2^(28 (i - DYADIC_UNIT)). The bits of a double, from 2^-1074 to 2^1023, lie
 * between 39 digits below the unit and 36 above, and so do those of a sum of a few. A product of
 * two such sums lies between 78 below and 72 above, and its carry takes one more. */
enum { DYADIC_DIGIT_BITS = 28, DYADIC_UNIT = 78, DYADIC_DIGITS = DYADIC_UNIT + 74 };

/* The digits are signed, and carries wait until the number is read. A product adds at most
 * 76 * 2^54 times its factor to a digit, so the factors in one sum may come to 6 in magnitude. */
typedef struct {
    int first, end; /* the digits outside are 0, and are not stored */
    int64_t digits[DYADIC_DIGITS];
} dyadic;

static inline void dyadic_clear(dyadic *sum) {
    sum->first = sum->end = 0;
}

/* sum = sign * (a + b), for a sign of -1, 0 or 1 */
void hexhit_dyadic_set(dyadic *sum, int sign, double a, double b);

/* sum += a * b */
void hexhit_dyadic_add_product(dyadic *sum, double a, double b);

/* sum += factor * a * b. The values of a and b stay as they are. */
void hexhit_dyadic_add_times(dyadic *sum, int factor, dyadic *a, dyadic *b);

/* -1, 0 or 1 */
int hexhit_dyadic_sign(dyadic *value);

/* To within 1.01 roundings, for a value that is 0 or has a magnitude in [2^-990, 2^990]. */
double hexhit_dyadic_value(dyadic *value);

#endif
