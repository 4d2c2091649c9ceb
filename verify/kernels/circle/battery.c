/* The battery's generators for circles. */
#include "model/battery.h"
#include "kernels/circle/circle.h"
#include "model/promise.h"

enum { JITTER = 2 };

/* Circle A, and the radius of B. */
typedef struct {
    Vector2 centre;
    double a_radius, b_radius;
} Circles;

static double reach_of(Circles pair) {
    return pair.a_radius + pair.b_radius;
}

static Input with_b_at(Sampler *sampler, Circles pair, Vector2 offset, int jitter) {
    Vector2 b = sampler_place(
        sampler, (Vector2){pair.centre.x + offset.x, pair.centre.y + offset.y}, jitter);
    return (Input){{pair.centre.x, pair.centre.y, pair.a_radius, b.x, b.y, pair.b_radius}};
}

static Circles snapped(const Sampler *sampler, Circles pair) {
    return (Circles){
        {sampler_snap(sampler, pair.centre.x, 0), sampler_snap(sampler, pair.centre.y, 0)},
        sampler_snap(sampler, pair.a_radius, 0),
        sampler_snap(sampler, pair.b_radius, 0)};
}

static Circles stated_circles(const Sampler *sampler) {
    const double *fixed = sampler->problem->fixed.values;
    return snapped(sampler, (Circles){{fixed[IN_AX], fixed[IN_AY]}, fixed[IN_AR], fixed[IN_BR]});
}

/* Radii of up to `largest`, 0 included, and a centre that leaves room for B within the range. */
static Circles random_circles(const Sampler *sampler, Rng *rng, double smallest, double largest) {
    Circles pair = {.a_radius = rng_log_uniform(rng, smallest, largest)};
    pair.b_radius = rng_one_in(rng, 2) ? rng_log_uniform(rng, smallest, largest)
                                       : pair.a_radius * rng_uniform(rng, 0.25, 1);
    pair.a_radius = rng_one_in(rng, 16) ? 0 : pair.a_radius;
    pair.b_radius = rng_one_in(rng, 16) ? 0 : pair.b_radius;
    double room = fmin(sampler->domain->range, 64 * largest) - reach_of(pair);
    if (sampler->domain->battery > 1 && reach_of(pair) > 0) {
        room = fmin(room, resolved_range(sampler->problem->precision, reach_of(pair)));
    }
    if (room > 0 && !rng_one_in(rng, 8)) {
        double spread = rng_log_uniform(rng, fmax(reach_of(pair), smallest) / 16, room);
        pair.centre.x = rng_uniform(rng, -spread, spread);
        pair.centre.y = rng_uniform(rng, -spread, spread);
    }
    return snapped(sampler, pair);
}

static Circles random_ordinary_circles(const Sampler *sampler, Rng *rng) {
    return random_circles(sampler, rng, fmin(0.25, sampler->domain->range / 64),
                          sampler->domain->range / 2);
}

static Circles whole_circles(const Sampler *sampler, Circles pair) {
    return snapped(sampler, (Circles){{trunc(pair.centre.x), trunc(pair.centre.y)},
                                      trunc(pair.a_radius),
                                      trunc(pair.b_radius)});
}

static Vector2 random_offset(Rng *rng, double distance) {
    Vector2 direction = rng_direction(rng);
    return (Vector2){distance * direction.x, distance * direction.y};
}

static Input window(Sampler *sampler, double within_pixel) {
    Vector2 offset = sampler_window_offset(sampler);
    return with_b_at(sampler, stated_circles(sampler),
                     (Vector2){offset.x + within_pixel, offset.y + within_pixel}, 0);
}

static Input whole_pixels(Sampler *sampler) {
    return window(sampler, 0);
}

static Input pixel_centres(Sampler *sampler) {
    return window(sampler, 0.5);
}

static Input patch_on_tangent(Sampler *sampler, double step) {
    Circles pair = whole_circles(sampler, random_ordinary_circles(sampler, &sampler->shared));
    Vector2 middle = random_offset(&sampler->shared, reach_of(pair));
    Vector2 offset = sampler_patch_offset(sampler);
    return with_b_at(sampler, pair,
                     (Vector2){(floor(middle.x / step) + offset.x) * step,
                               (floor(middle.y / step) + offset.y) * step},
                     0);
}

static Input sub_pixel_patch(Sampler *sampler) {
    return patch_on_tangent(sampler, ldexp(1, -rng_int(&sampler->shared, 1, 10)));
}

static Input far_pixel_patch(Sampler *sampler) {
    return patch_on_tangent(sampler, 1);
}

static Input near_scatter(Sampler *sampler) {
    Circles pair = random_ordinary_circles(sampler, &sampler->own);
    double distance = rng_uniform(&sampler->own, 0, 2) * reach_of(pair);
    return with_b_at(sampler, pair, random_offset(&sampler->own, distance), 0);
}

static Input far_scatter(Sampler *sampler) {
    Circles pair = whole_circles(sampler, random_ordinary_circles(sampler, &sampler->own));
    Vector2 offset =
        random_offset(&sampler->own, rng_log_uniform(&sampler->own, 1, 2 * sampler->domain->range));
    return with_b_at(sampler, pair, (Vector2){trunc(offset.x), trunc(offset.y)}, 0);
}

static Input on_tangent(Sampler *sampler, Circles pair) {
    Vector2 offset = random_offset(&sampler->own, reach_of(pair));
    return with_b_at(sampler, pair, offset, rng_int(&sampler->own, 0, JITTER));
}

static Input tangents_of_one(Sampler *sampler) {
    return on_tangent(sampler, random_ordinary_circles(sampler, &sampler->shared));
}

static Input tangents_of_many(Sampler *sampler) {
    return on_tangent(sampler, random_ordinary_circles(sampler, &sampler->own));
}

/* Where the squares underflow. */
static Input tiny_tangents(Sampler *sampler) {
    const Precision *precision = sampler->problem->precision;
    double largest = rng_log_uniform(&sampler->own, 0x1p9 * precision->least,
                                     0x1p8 * sqrt(precision->least_normal));
    return on_tangent(sampler, random_circles(sampler, &sampler->own, largest / 4, largest));
}

static Input beside_tangents(Sampler *sampler) {
    Circles pair = random_ordinary_circles(sampler, &sampler->own);
    double distance = reach_of(pair) *
                      (1 + rng_signed_log_uniform(&sampler->own, sampler_roundoff(sampler), 0.25));
    return with_b_at(sampler, pair, random_offset(&sampler->own, distance), 0);
}

/* Exact ties, from Euclid's formula for Pythagorean triples, and the numbers next to them. */
static Input whole_ties(Sampler *sampler) {
    const double most = sampler->domain->range / 2;
    double m = floor(rng_log_uniform(&sampler->own, 1, sqrt(most / 2)) + 1);
    double n = floor(rng_uniform(&sampler->own, 0, m));
    double unit = m * m + n * n <= most ? 1 : ldexp(1, ilogb(most / (m * m + n * n)));
    double reach = (m * m + n * n) * unit;
    Circles pair = {.a_radius = floor(rng_uniform(&sampler->own, 0, m * m + n * n + 1)) * unit};
    pair.b_radius = reach - pair.a_radius;
    pair.centre.x = trunc(rng_signed_log_uniform(&sampler->own, 1, most));
    pair.centre.y = trunc(rng_signed_log_uniform(&sampler->own, 1, most));
    double first = (m * m - n * n) * (rng_one_in(&sampler->own, 2) ? -unit : unit);
    double second = 2 * m * n * (rng_one_in(&sampler->own, 2) ? -unit : unit);
    Vector2 offset = sampler->member & 1 ? (Vector2){first, second} : (Vector2){second, first};
    return with_b_at(sampler, snapped(sampler, pair), offset, sampler->member >> 1 & 1);
}

/* A whole tie with A at zero, or n, 1 and n, which miss by 1 in their squares. */
static Input whole_near_tie(Sampler *sampler) {
    Input pair = whole_ties(sampler);
    const Vector2 offset = centre_offset(&pair);
    const bool misses = rng_one_in(&sampler->own, 4);
    return (Input){{0, 0, pair.values[IN_AR], misses ? radius_sum(&pair) : offset.x,
                    misses ? 1 : offset.y, pair.values[IN_BR]}};
}

/* Doubles that only exact arithmetic can tell from a tie: A is moved off it by next to nothing. */
static Input hair_from_tie(Sampler *sampler) {
    Input pair = whole_near_tie(sampler);
    const double least = rng_one_in(&sampler->own, 2) ? F64.least : 0x1p-120;
    const int column = rng_one_in(&sampler->own, 2) ? IN_AX : IN_AY;
    pair.values[column] = rng_signed_log_uniform(&sampler->own, least, 0x1p-40);
    return pair;
}

/* Closer to a tie than doubles can tell. B's rim passes within a float's rounding of zero. A is
 * tiny, and so can be placed finely: its radius takes up most of the gap, and its y the rest. */
static Input finer_than_double(Sampler *sampler) {
    if (sampler->domain->quantum > 0) {
        return tangents_of_many(sampler);
    }
    if (sampler->problem->precision == &F64) {
        return hair_from_tie(sampler);
    }
    double distance = rng_log_uniform(&sampler->own, 1, sampler->domain->range / 2);
    Vector2 direction = rng_direction(&sampler->own);
    double bx = sampler->problem->precision->round(distance * direction.x);
    double by = sampler->problem->precision->round(distance * direction.y);
    double br = sampler->problem->precision->round(distance * (1 - 0x1p-23));
    double ax = sampler->problem->precision->round(
        distance * rng_signed_log_uniform(&sampler->own, 0x1p-40, 0x1p-30));
    /* The squares of floats are exact, and the greater two are close enough to subtract exactly. */
    double gap = (fmax(bx * bx, by * by) - br * br) + fmin(bx * bx, by * by);
    gap += ax * ax - 2 * bx * ax;
    double ar = sampler->problem->precision->round(fmax(gap / (br + distance), 0));
    gap = (gap - 2 * br * ar) - ar * ar;
    double ay = fabs(by) > distance * 0x1p-10 ? gap / (2 * by) : 0;
    ay += distance * rng_signed_log_uniform(&sampler->own, 0x1p-62, 0x1p-52);
    return (Input){{ax, ay, ar, bx, by, br}};
}

/* Radius sums of every scale from under 10^-6 up. Steps of the golden ratio spread any few evenly.
 */
static Circles circles_of_any_scale(Sampler *sampler) {
    const double most = sampler->domain->range / 4;
    const double least = fmin(fmax(0x1p-20, 2 * sampler->domain->quantum), most);
    const double share =
        (double)((sampler_count(sampler) + 1) * UINT64_C(0x9E3779B97F4A7C15) >> 11) * 0x1p-53;
    const int halvings = (int)(share * (ilogb(most) - ilogb(least) + 1));
    const double reach = ldexp(most * rng_uniform(&sampler->own, 0.5, 1), -halvings);
    const double spread = rng_log_uniform(&sampler->own, reach / 4, fmin(most, 64 * reach));
    Circles pair = {.a_radius = reach * rng_uniform(&sampler->own, 0, 1)};
    pair.b_radius = reach - pair.a_radius;
    pair.centre.x = rng_uniform(&sampler->own, -spread, spread);
    pair.centre.y = rng_uniform(&sampler->own, -spread, spread);
    return snapped(sampler, pair);
}

static Input on_compass(Sampler *sampler, Circles pair, double distance) {
    const Vector2 way = sampler_compass_point(sampler);
    distance /= sqrt(way.x * way.x + way.y * way.y);
    return with_b_at(sampler, pair, (Vector2){distance * way.x, distance * way.y}, 0);
}

/* A twentieth of the radius sum from touching. That is past the cap on the tolerance, and a radius
 * or a centre that is off by a tenth carries one of these across. */
static Input clear_hits(Sampler *sampler) {
    const Circles pair = circles_of_any_scale(sampler);
    return on_compass(sampler, pair, 0.95 * reach_of(pair));
}

static Input clear_misses(Sampler *sampler) {
    const Circles pair = circles_of_any_scale(sampler);
    return on_compass(sampler, pair, 1.05 * reach_of(pair));
}

static Input scatter_of_any_scale(Sampler *sampler) {
    const Circles pair = circles_of_any_scale(sampler);
    const double distance = rng_uniform(&sampler->own, 0, 2) * reach_of(pair);
    return with_b_at(sampler, pair, random_offset(&sampler->own, distance), 0);
}

static Input tangents_of_any_scale(Sampler *sampler) {
    return on_tangent(sampler, circles_of_any_scale(sampler));
}

static Input one_inside_other(Sampler *sampler) {
    const Circles pair = circles_of_any_scale(sampler);
    const double distance = rng_uniform(&sampler->own, 0, 1) * fabs(pair.a_radius - pair.b_radius);
    return with_b_at(sampler, pair, random_offset(&sampler->own, distance), 0);
}

static Input equal_centres(Sampler *sampler) {
    Circles pair = circles_of_any_scale(sampler);
    pair.b_radius = sampler->member % 4 == 3 ? pair.a_radius : pair.b_radius;
    return with_b_at(sampler, pair, (Vector2){0, 0}, 0);
}

static Input far_on_compass(Sampler *sampler) {
    const Circles pair = whole_circles(sampler, random_ordinary_circles(sampler, &sampler->own));
    const double range = sampler->domain->range;
    const double distance =
        rng_log_uniform(&sampler->own, sampler->member % 3 ? range / 4 : 1, range);
    return on_compass(sampler, pair, sampler->member & 8 ? distance : trunc(distance));
}

static const Generator GENERATORS[] = {
    {clear_hits, {0, 5}},           {clear_misses, {0, 5}},
    {scatter_of_any_scale, {0, 3}}, {tangents_of_any_scale, {0, 3}},
    {one_inside_other, {0, 2}},     {equal_centres, {0, 1}},
    {far_on_compass, {0, 3}},       {tangents_of_many, {5, 7}},
    {tangents_of_one, {3, 4}},      {whole_ties, {2, 4}},
    {finer_than_double, {2, 3}},    {tiny_tangents, {1, 0}},
    {whole_pixels, {3, 4}},         {pixel_centres, {2, 2}},
    {sub_pixel_patch, {2, 2}},      {far_pixel_patch, {3, 4}},
    {near_scatter, {4, 5}},         {far_scatter, {3, 4}},
    {beside_tangents, {2, 3}},
};

/* Tangents where the squares overflow, or just fail to. */
static Input huge_tangent(Sampler *sampler) {
    const double limit = precision_square_limit(sampler->problem->precision);
    double reach = rng_one_in(&sampler->own, 2)
                       ? limit * (1 - rng_uniform(&sampler->own, 0, 4 * sampler_roundoff(sampler)))
                       : rng_log_uniform(&sampler->own, 0x1p30, limit / 2 * limit);
    const double ar = sampler->problem->precision->round(reach * rng_uniform(&sampler->own, 0, 1));
    const double br = sampler->problem->precision->round(fmax(reach - ar, 0));
    Vector2 b = random_offset(&sampler->own, ar + br);
    return (Input){{0, 0, ar, b.x, b.y, br}};
}

/* Round doubles of any exponent, subnormal ones too. */
static Input scaled_near_tie(Sampler *sampler) {
    Input pair = whole_near_tie(sampler);
    const int exponent = rng_int(&sampler->own, ilogb(F64.least), ilogb(F64.greatest) - 64);
    for (int column = 0; column < CIRCLE_INPUTS; column++) {
        pair.values[column] = ldexp(pair.values[column], exponent);
    }
    return pair;
}

static Input hostile_circles(Sampler *sampler) {
    if (sampler->problem->precision == &F64 && rng_one_in(&sampler->own, 4)) {
        return scaled_near_tie(sampler);
    }
    if (rng_one_in(&sampler->own, 3)) {
        return huge_tangent(sampler);
    }
    if (sampler->domain->battery > 1 && rng_one_in(&sampler->own, 4)) {
        return tiny_tangents(sampler);
    }
    Input pair = near_scatter(sampler);
    do {
        int column = rng_int(&sampler->own, 0, CIRCLE_INPUTS - 1);
        pair.values[column] = rng_one_in(&sampler->own, 4)
                                  ? -pair.values[column]
                                  : sampler_snap(sampler, sampler_hostile_number(sampler), 0);
    } while (rng_one_in(&sampler->own, 2));
    return pair;
}

const KernelBattery CIRCLE_BATTERY = {GENERATORS, hostile_circles, box_of_range,
                                      .default_range = usual_range};
