#include "kernels/circle_rules.h"

#include <math.h>
#include <stddef.h>

static double length(double x, double y) {
    return sqrt(x * x + y * y);
}

#define REACH_RULE(name, reach)                                                                    \
    static double name(Pair pair) {                                                                \
        return length(pair.dx, pair.dy) - (reach);                                                 \
    }

REACH_RULE(sum_of_squares, length(pair.a, pair.b))
REACH_RULE(unsquared_sum, sqrt(pair.a + pair.b))
REACH_RULE(doubled_sum, sqrt(2 * (pair.a + pair.b)))
REACH_RULE(squared_sum, (pair.a + pair.b) * (pair.a + pair.b))
REACH_RULE(unrooted_squares, pair.a *pair.a + pair.b * pair.b)
REACH_RULE(unbracketed, sqrt(pair.a + pair.b * pair.a + pair.b))
REACH_RULE(a_twice, 2 * pair.a)
REACH_RULE(b_twice, 2 * pair.b)
REACH_RULE(a_alone, pair.a)
REACH_RULE(b_alone, pair.b)
REACH_RULE(greater_alone, fmax(pair.a, pair.b))
REACH_RULE(lesser_alone, fmin(pair.a, pair.b))
REACH_RULE(difference, fabs(pair.a - pair.b))
REACH_RULE(a_less_b, pair.a - pair.b)
REACH_RULE(b_less_a, pair.b - pair.a)
REACH_RULE(b_squared, sqrt(pair.a + pair.b * pair.b))
REACH_RULE(a_squared, sqrt(pair.a *pair.a + pair.b))
REACH_RULE(first_bracketed, sqrt((pair.a + pair.b) * pair.a + pair.b))
REACH_RULE(second_bracketed, sqrt(pair.a + pair.b * (pair.a + pair.b)))
REACH_RULE(a_twice_in_one_factor, sqrt(2 * pair.a * (pair.a + pair.b)))
REACH_RULE(b_twice_in_one_factor, sqrt(2 * pair.b * (pair.a + pair.b)))
REACH_RULE(with_margin, pair.a + pair.b + pair.k)

REACH_RULE(scaled, (pair.a + pair.b) * pair.k)
REACH_RULE(constant, pair.k)

/* What becomes of a reach below 0 depends on whether it is squared, so small circles are excused.
 */
static double with_inset(Pair pair) {
    return pair.a + pair.b < -2 * pair.k ? 0 : with_margin(pair);
}

static double with_squared_margin(Pair pair) {
    const double distance = length(pair.dx, pair.dy);
    const double reach = pair.a + pair.b;
    return (distance * distance - reach * reach - pair.k) / (distance + reach + 0x1p-60);
}

/* A negative square has no root, and nothing reaches it. */
static double signed_root(double square) {
    return copysign(sqrt(fabs(square)), square);
}

REACH_RULE(a_square_less_b, signed_root(pair.a *pair.a - pair.b * pair.b))
REACH_RULE(b_square_less_a, signed_root(pair.b *pair.b - pair.a * pair.a))
REACH_RULE(unbracketed_and_subtracted, signed_root(pair.a - pair.b * pair.a - pair.b))

static double inverted(Pair pair) {
    return pair.a + pair.b - length(pair.dx, pair.dy);
}

static double boxes(Pair pair) {
    return fmax(fabs(pair.dx), fabs(pair.dy)) - (pair.a + pair.b);
}

static double diamonds(Pair pair) {
    return (fabs(pair.dx) + fabs(pair.dy) - (pair.a + pair.b)) / 2;
}

static double box_and_circle(Pair pair, double half_side, double radius) {
    const double x = fabs(pair.dx) - half_side;
    const double y = fabs(pair.dy) - half_side;
    return (x > 0 && y > 0 ? length(x, y) : fmax(x, y)) - radius;
}

static double a_as_box(Pair pair) {
    return box_and_circle(pair, pair.a, pair.b);
}

static double b_as_box(Pair pair) {
    return box_and_circle(pair, pair.b, pair.a);
}

#define SHIFT_RULE(name, x, y)                                                                     \
    static double name(Pair pair) {                                                                \
        return length(pair.dx + (x), pair.dy + (y)) - (pair.a + pair.b);                           \
    }

SHIFT_RULE(radii_added, pair.b - pair.a, pair.b - pair.a)
SHIFT_RULE(radii_subtracted, pair.a - pair.b, pair.a - pair.b)
SHIFT_RULE(radii_added_y_up, pair.b - pair.a, pair.a - pair.b)
SHIFT_RULE(a_radius_added, -pair.a, -pair.a)
SHIFT_RULE(b_radius_added, pair.b, pair.b)
SHIFT_RULE(radii_times, pair.k *(pair.b - pair.a), pair.l *(pair.b - pair.a))
SHIFT_RULE(shifted, pair.k, pair.l)

/* It misses where the centres are nearer than that. */
#define HOLE_RULE(name, least)                                                                     \
    static double name(Pair pair) {                                                                \
        const double distance = length(pair.dx, pair.dy);                                          \
        return fmax(distance - (pair.a + pair.b), (least)-distance);                               \
    }

HOLE_RULE(outlines, fabs(pair.a - pair.b))
HOLE_RULE(a_inside_b, pair.b - pair.a)
HOLE_RULE(b_inside_a, pair.a - pair.b)
HOLE_RULE(same_centre, 0)
HOLE_RULE(centre_inside_a, pair.a)
HOLE_RULE(centre_inside_b, pair.b)
HOLE_RULE(centre_inside_either, fmax(pair.a, pair.b))
HOLE_RULE(a_inside_b_or_centred, fmax(pair.b - pair.a, 0))
HOLE_RULE(b_inside_a_or_centred, fmax(pair.a - pair.b, 0))
HOLE_RULE(within_k, pair.k)

/* Inside the rim it goes by k alone, so that each miss there tells a fit which way to go. */
static double near_centres(Pair pair) {
    const double distance = length(pair.dx, pair.dy);
    return distance < 0.96 * (pair.a + pair.b) ? pair.k - distance : within_k(pair);
}

/* A difference of products, as a length. */
static double per_length(Pair pair, double products) {
    return products / (length(pair.dx, pair.dy) + length(pair.dx_again, pair.dy_again) +
                       fabs(pair.a + pair.b) + fabs(pair.sum_again) + 0x1p-600);
}

static double by_squares(Pair pair) {
    return per_length(pair, pair.dx * pair.dx_again + pair.dy * pair.dy_again -
                                (pair.a + pair.b) * pair.sum_again);
}

/* This differs once other inputs make the squared distance or the sum of the radii negative. */
static double by_root(Pair pair) {
    const double square = pair.dx * pair.dx_again + pair.dy * pair.dy_again;
    return square < 0 ? per_length(pair, -square) : fmax(by_squares(pair), -(pair.a + pair.b));
}

const CircleRule RIGHT_RULES[] = {{.gap = by_root}, {.gap = by_squares}, {0}};

#define BRACKETS_MISSING ": the brackets are missing."

const CircleRule WRONG_RULES[] = {
    {"radius", sum_of_squares, FITS_NOTHING,
     "It compares the squared distance with ar^2 + br^2, which lacks the 2 * ar * br of the "
     "squared sum."},
    {"radius", unsquared_sum, FITS_NOTHING,
     "It compares the squared distance with ar + br, unsquared."},
    {"radius", doubled_sum, FITS_NOTHING,
     "It compares the squared distance with ar + br doubled, not squared."},
    {"radius", squared_sum, FITS_NOTHING, "It compares the distance, unsquared, with (ar + br)^2."},
    {"radius", unrooted_squares, FITS_NOTHING,
     "It compares the distance, unsquared, with ar^2 + br^2."},
    {"radius", unbracketed, FITS_NOTHING,
     "It compares the squared distance with ar + br * ar + br" BRACKETS_MISSING},
    {"radius", b_squared, FITS_NOTHING,
     "It compares the squared distance with ar + br^2" BRACKETS_MISSING},
    {"radius", a_squared, FITS_NOTHING,
     "It compares the squared distance with ar^2 + br" BRACKETS_MISSING},
    {"radius", first_bracketed, FITS_NOTHING,
     "It compares the squared distance with (ar + br) * ar + br" BRACKETS_MISSING},
    {"radius", second_bracketed, FITS_NOTHING,
     "It compares the squared distance with ar + br * (ar + br)" BRACKETS_MISSING},
    {"radius", a_twice, FITS_NOTHING, "It takes A's radius twice, and B's not at all."},
    {"radius", b_twice, FITS_NOTHING, "It takes B's radius twice, and A's not at all."},
    {"radius", a_alone, FITS_NOTHING, "It leaves B's radius out."},
    {"radius", b_alone, FITS_NOTHING, "It leaves A's radius out."},
    {"radius", greater_alone, FITS_NOTHING, "It takes the greater radius alone."},
    {"radius", lesser_alone, FITS_NOTHING, "It takes the lesser radius alone."},
    {"radius", difference, FITS_NOTHING,
     "It takes the difference of the radii, and not their sum."},
    {"radius", a_less_b, FITS_NOTHING,
     "It takes ar - br for the sum of the radii, as distance - ar + br does without brackets."},
    {"radius", b_less_a, FITS_NOTHING,
     "It takes br - ar for the sum of the radii, as distance - br + ar does without brackets."},
    {"radius", a_square_less_b, FITS_NOTHING, "It compares the squared distance with ar^2 - br^2."},
    {"radius", b_square_less_a, FITS_NOTHING, "It compares the squared distance with br^2 - ar^2."},
    {"radius", unbracketed_and_subtracted, FITS_NOTHING,
     "It takes ar + br * ar + br from the squared distance" BRACKETS_MISSING},
    {"radius", a_twice_in_one_factor, FITS_NOTHING,
     "It takes A's radius twice in one factor of the squared sum."},
    {"radius", b_twice_in_one_factor, FITS_NOTHING,
     "It takes B's radius twice in one factor of the squared sum."},
    {"contained", same_centre, FITS_NOTHING, "It misses circles that have the same centre."},
    {"contained", a_inside_b, FITS_NOTHING, "It misses where A lies wholly inside B."},
    {"contained", b_inside_a, FITS_NOTHING, "It misses where B lies wholly inside A."},
    {"contained", a_inside_b_or_centred, FITS_NOTHING,
     "It misses where A lies wholly inside B, or has the same centre."},
    {"contained", b_inside_a_or_centred, FITS_NOTHING,
     "It misses where B lies wholly inside A, or has the same centre."},
    {"contained", outlines, FITS_NOTHING,
     "It tests whether the outlines cross, and so misses a circle that lies wholly inside the "
     "other."},
    {"contained", centre_inside_a, FITS_NOTHING, "It misses where B's centre lies inside A."},
    {"contained", centre_inside_b, FITS_NOTHING, "It misses where A's centre lies inside B."},
    {"contained", centre_inside_either, FITS_NOTHING,
     "It misses where either centre lies inside the other circle."},
    {"rectangular", boxes, FITS_NOTHING,
     "It tests the bounding boxes, which overlap at their corners too."},
    {"rectangular", diamonds, FITS_NOTHING,
     "It takes |dx| + |dy| for the distance, and so tests diamonds."},
    {"rectangular", a_as_box, FITS_NOTHING, "It tests B against the bounding box of A."},
    {"rectangular", b_as_box, FITS_NOTHING, "It tests A against the bounding box of B."},
    {"origin", radii_added, FITS_NOTHING,
     "It adds each radius to its centre, as if that were a corner."},
    {"origin", radii_subtracted, FITS_NOTHING,
     "It subtracts each radius from its centre, and so measures between corners."},
    {"origin", radii_added_y_up, FITS_NOTHING,
     "It adds each radius to x and subtracts it from y, as if the centre were a corner."},
    {"origin", a_radius_added, FITS_NOTHING,
     "It adds A's radius to its centre, as if that were a corner."},
    {"origin", b_radius_added, FITS_NOTHING,
     "It adds B's radius to its centre, as if that were a corner."},
    {"unknown", inverted, FITS_NOTHING,
     "It answers the opposite: hit for circles apart, and miss for circles that overlap."},
    {"radius", with_margin, FITS_ANY_NUMBER, "It adds a margin of $K to the sum of the radii."},
    {"radius", with_inset, FITS_SMALL_INSET, "It adds a margin of $K to the sum of the radii."},
    {"radius", scaled, FITS_FACTOR, "It takes the sum of the radii $K times."},
    {"radius", with_squared_margin, FITS_ANY_NUMBER,
     "It adds a margin of $K to the squared sum of the radii."},
    {"radius", constant, FITS_ANY_NUMBER,
     "It takes the sum of the radii to be $K, whatever they are."},
    {"contained", near_centres, FITS_SMALL_LENGTH,
     "It misses circles whose centres are within $K of each other."},
    {"origin", radii_times, FITS_SHIFT_BY_RADII,
     "It moves each centre by ($K, $L) times its radius."},
    {"origin", shifted, FITS_SHIFT, "It moves B by ($K, $L) against A."},
    {0},
};
