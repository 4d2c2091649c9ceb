/* Other rules for when two circles touch. Each compares some distance with some reach. */
#ifndef HEXHIT_KERNELS_CIRCLE_RULES_H
#define HEXHIT_KERNELS_CIRCLE_RULES_H

typedef struct {
    double dx, dy, a, b; /* from A to B, and the radii */
    double k, l;         /* fitted constants */

    /* The second factor of each square, which is the same unless a name in it is mistyped. */
    double dx_again, dy_again, sum_again;
} Pair;

/* How far apart the rule takes the circles to be. It answers hit unless that is positive. */
typedef double GapRule(Pair pair);

typedef enum {
    FITS_NOTHING,
    FITS_ANY_NUMBER,
    FITS_FACTOR,      /* of the radii */
    FITS_SMALL_INSET, /* below 0 */
    FITS_SMALL_LENGTH,
    FITS_SHIFT,
    FITS_SHIFT_BY_RADII
} Fitted;

typedef struct {
    const char *id; /* NULL for a rule that is right */
    GapRule *gap;
    Fitted fitted;
    const char *message; /* K and L after a dollar sign stand for the constants */
} CircleRule;

/* Each list ends with one whose gap is NULL. Those with nothing to fit come first. */
extern const CircleRule WRONG_RULES[], RIGHT_RULES[];

#endif
