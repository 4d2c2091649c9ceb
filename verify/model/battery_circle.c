/* The battery's recipes for circles. */
#include "model/battery.h"
#include "model/promise.h"

enum { JITTER = 2 };

/* Circle A, and the radius of B. */
typedef struct {
    vector2 centre;
    double a_radius, b_radius;
} setting;

static double reach_of(setting pair) {
    return pair.a_radius + pair.b_radius;
}

static input with_b_at(draw *from, setting pair, vector2 offset, int jitter) {
    vector2 b =
        draw_place(from, (vector2){pair.centre.x + offset.x, pair.centre.y + offset.y}, jitter);
    return (input){{(float)pair.centre.x, (float)pair.centre.y, (float)pair.a_radius, (float)b.x,
                    (float)b.y, (float)pair.b_radius}};
}

static setting snapped(const draw *from, setting pair) {
    return (setting){{draw_snap(from, pair.centre.x, 0), draw_snap(from, pair.centre.y, 0)},
                     draw_snap(from, pair.a_radius, 0),
                     draw_snap(from, pair.b_radius, 0)};
}

static setting stated_setting(const draw *from) {
    const scene *in = from->scene;
    return snapped(from, (setting){{in->a[0], in->a[1]}, in->a[2], in->radius});
}

/* Radii of up to `largest`, 0 included, and a centre that leaves room for B within the range. */
static setting roll_setting(const draw *from, dice *with, double smallest, double largest) {
    setting pair = {.a_radius = roll_scale(with, smallest, largest)};
    pair.b_radius = roll_one_in(with, 2) ? roll_scale(with, smallest, largest)
                                         : pair.a_radius * roll_between(with, 0.25, 1);
    pair.a_radius = roll_one_in(with, 16) ? 0 : pair.a_radius;
    pair.b_radius = roll_one_in(with, 16) ? 0 : pair.b_radius;
    double room = fmin(from->domain->range, 64 * largest) - reach_of(pair);
    if (from->domain->battery > 1 && reach_of(pair) > 0) {
        room = fmin(room, resolved_range(reach_of(pair)));
    }
    if (room > 0 && !roll_one_in(with, 8)) {
        double spread = roll_scale(with, fmax(reach_of(pair), smallest) / 16, room);
        pair.centre.x = roll_between(with, -spread, spread);
        pair.centre.y = roll_between(with, -spread, spread);
    }
    return snapped(from, pair);
}

static setting roll_ordinary_setting(const draw *from, dice *with) {
    return roll_setting(from, with, fmin(0.25, from->domain->range / 64), from->domain->range / 2);
}

static setting whole_setting(const draw *from, setting pair) {
    return snapped(from, (setting){{trunc(pair.centre.x), trunc(pair.centre.y)},
                                   trunc(pair.a_radius),
                                   trunc(pair.b_radius)});
}

static vector2 roll_offset(dice *with, double distance) {
    vector2 direction = roll_direction(with);
    return (vector2){distance * direction.x, distance * direction.y};
}

static input window(draw *from, double within_pixel) {
    vector2 offset = draw_window_offset(from);
    return with_b_at(from, stated_setting(from),
                     (vector2){offset.x + within_pixel, offset.y + within_pixel}, 0);
}

static input whole_pixels(draw *from) {
    return window(from, 0);
}

static input pixel_centres(draw *from) {
    return window(from, 0.5);
}

static input patch_on_tangent(draw *from, double step) {
    setting pair = whole_setting(from, roll_ordinary_setting(from, &from->shared));
    vector2 middle = roll_offset(&from->shared, reach_of(pair));
    vector2 offset = draw_patch_offset(from);
    return with_b_at(from, pair,
                     (vector2){(floor(middle.x / step) + offset.x) * step,
                               (floor(middle.y / step) + offset.y) * step},
                     0);
}

static input sub_pixel_patch(draw *from) {
    return patch_on_tangent(from, ldexp(1, -roll_whole(&from->shared, 1, 10)));
}

static input far_pixel_patch(draw *from) {
    return patch_on_tangent(from, 1);
}

static input near_scatter(draw *from) {
    setting pair = roll_ordinary_setting(from, &from->own);
    double distance = roll_between(&from->own, 0, 2) * reach_of(pair);
    return with_b_at(from, pair, roll_offset(&from->own, distance), 0);
}

static input far_scatter(draw *from) {
    setting pair = whole_setting(from, roll_ordinary_setting(from, &from->own));
    vector2 offset = roll_offset(&from->own, roll_scale(&from->own, 1, 2 * from->domain->range));
    return with_b_at(from, pair, (vector2){trunc(offset.x), trunc(offset.y)}, 0);
}

static input on_tangent(draw *from, setting pair) {
    vector2 offset = roll_offset(&from->own, reach_of(pair));
    return with_b_at(from, pair, offset, roll_whole(&from->own, 0, JITTER));
}

static input tangents_of_one(draw *from) {
    return on_tangent(from, roll_ordinary_setting(from, &from->shared));
}

static input tangents_of_many(draw *from) {
    return on_tangent(from, roll_ordinary_setting(from, &from->own));
}

/* Where the squares underflow a float. */
static input tiny_tangents(draw *from) {
    double largest = roll_scale(&from->own, 0x1p-140, 0x1p-55);
    return on_tangent(from, roll_setting(from, &from->own, largest / 4, largest));
}

static input beside_tangents(draw *from) {
    setting pair = roll_ordinary_setting(from, &from->own);
    double distance = reach_of(pair) * (1 + roll_signed_scale(&from->own, 0x1p-24, 0.25));
    return with_b_at(from, pair, roll_offset(&from->own, distance), 0);
}

/* Exact ties, from Euclid's formula for Pythagorean triples, and the floats next to them. */
static input whole_ties(draw *from) {
    const double most = from->domain->range / 2;
    double m = floor(roll_scale(&from->own, 1, sqrt(most / 2)) + 1);
    double n = floor(roll_between(&from->own, 0, m));
    double unit = m * m + n * n <= most ? 1 : ldexp(1, ilogb(most / (m * m + n * n)));
    double reach = (m * m + n * n) * unit;
    setting pair = {.a_radius = floor(roll_between(&from->own, 0, m * m + n * n + 1)) * unit};
    pair.b_radius = reach - pair.a_radius;
    pair.centre.x = trunc(roll_signed_scale(&from->own, 1, most));
    pair.centre.y = trunc(roll_signed_scale(&from->own, 1, most));
    double first = (m * m - n * n) * (roll_one_in(&from->own, 2) ? -unit : unit);
    double second = 2 * m * n * (roll_one_in(&from->own, 2) ? -unit : unit);
    vector2 offset = from->member & 1 ? (vector2){first, second} : (vector2){second, first};
    return with_b_at(from, snapped(from, pair), offset, from->member >> 1 & 1);
}

/* Closer to a tie than doubles can tell. B's rim passes within a float's rounding of zero. A is
 * tiny, and so can be placed finely: its radius takes up most of the gap, and its y the rest. */
static input finer_than_double(draw *from) {
    if (from->domain->quantum > 0) {
        return tangents_of_many(from);
    }
    double distance = roll_scale(&from->own, 1, from->domain->range / 2);
    vector2 direction = roll_direction(&from->own);
    double bx = (float)(distance * direction.x);
    double by = (float)(distance * direction.y);
    double br = (float)(distance * (1 - 0x1p-23));
    double ax = (float)(distance * roll_signed_scale(&from->own, 0x1p-40, 0x1p-30));
    /* The squares of floats are exact, and the greater two are close enough to subtract exactly. */
    double gap = (fmax(bx * bx, by * by) - br * br) + fmin(bx * bx, by * by);
    gap += ax * ax - 2 * bx * ax;
    double ar = (float)fmax(gap / (br + distance), 0);
    gap = (gap - 2 * br * ar) - ar * ar;
    double ay = fabs(by) > distance * 0x1p-10 ? gap / (2 * by) : 0;
    ay += distance * roll_signed_scale(&from->own, 0x1p-62, 0x1p-52);
    return (input){{(float)ax, (float)ay, (float)ar, (float)bx, (float)by, (float)br}};
}

/* Radius sums of every scale from under 10^-6 up. Steps of the golden ratio spread any few evenly.
 */
static setting setting_of_any_scale(draw *from) {
    const double most = from->domain->range / 4;
    const double least = fmin(fmax(0x1p-20, 2 * from->domain->quantum), most);
    const double share =
        (double)((draw_count(from) + 1) * UINT64_C(0x9E3779B97F4A7C15) >> 11) * 0x1p-53;
    const int halvings = (int)(share * (ilogb(most) - ilogb(least) + 1));
    const double reach = ldexp(most * roll_between(&from->own, 0.5, 1), -halvings);
    const double spread = roll_scale(&from->own, reach / 4, fmin(most, 64 * reach));
    setting pair = {.a_radius = reach * roll_between(&from->own, 0, 1)};
    pair.b_radius = reach - pair.a_radius;
    pair.centre.x = roll_between(&from->own, -spread, spread);
    pair.centre.y = roll_between(&from->own, -spread, spread);
    return snapped(from, pair);
}

static input on_compass(draw *from, setting pair, double distance) {
    const vector2 way = draw_compass_point(from);
    distance /= sqrt(way.x * way.x + way.y * way.y);
    return with_b_at(from, pair, (vector2){distance * way.x, distance * way.y}, 0);
}

/* A twentieth of the radius sum from touching. That is past the cap on the tolerance, and a radius
 * or a centre that is off by a tenth carries one of these across. */
static input clear_hits(draw *from) {
    const setting pair = setting_of_any_scale(from);
    return on_compass(from, pair, 0.95 * reach_of(pair));
}

static input clear_misses(draw *from) {
    const setting pair = setting_of_any_scale(from);
    return on_compass(from, pair, 1.05 * reach_of(pair));
}

static input scatter_of_any_scale(draw *from) {
    const setting pair = setting_of_any_scale(from);
    const double distance = roll_between(&from->own, 0, 2) * reach_of(pair);
    return with_b_at(from, pair, roll_offset(&from->own, distance), 0);
}

static input tangents_of_any_scale(draw *from) {
    return on_tangent(from, setting_of_any_scale(from));
}

static input one_inside_other(draw *from) {
    const setting pair = setting_of_any_scale(from);
    const double distance = roll_between(&from->own, 0, 1) * fabs(pair.a_radius - pair.b_radius);
    return with_b_at(from, pair, roll_offset(&from->own, distance), 0);
}

static input equal_centres(draw *from) {
    setting pair = setting_of_any_scale(from);
    pair.b_radius = from->member % 4 == 3 ? pair.a_radius : pair.b_radius;
    return with_b_at(from, pair, (vector2){0, 0}, 0);
}

static input far_on_compass(draw *from) {
    const setting pair = whole_setting(from, roll_ordinary_setting(from, &from->own));
    const double range = from->domain->range;
    const double distance = roll_scale(&from->own, from->member % 3 ? range / 4 : 1, range);
    return on_compass(from, pair, from->member & 8 ? distance : trunc(distance));
}

const recipe CIRCLE_RECIPES[] = {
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

/* Tangents where the squares overflow a float, or just fail to. */
static input huge_tangent(draw *from) {
    double reach = roll_one_in(&from->own, 2) ? 0x1p64 * (1 - roll_between(&from->own, 0, 0x1p-22))
                                              : roll_scale(&from->own, 0x1p30, 0x1p127);
    float ar = (float)(reach * roll_between(&from->own, 0, 1));
    float br = (float)fmax(reach - ar, 0);
    vector2 b = roll_offset(&from->own, (double)ar + br);
    return (input){{0, 0, ar, (float)b.x, (float)b.y, br}};
}

input hostile_circles(draw *from) {
    if (roll_one_in(&from->own, 3)) {
        return huge_tangent(from);
    }
    if (from->domain->battery > 1 && roll_one_in(&from->own, 4)) {
        return tiny_tangents(from);
    }
    input pair = near_scatter(from);
    do {
        int position = roll_whole(&from->own, 0, MAX_INPUTS - 1);
        pair.of[position] = roll_one_in(&from->own, 4)
                                ? -pair.of[position]
                                : draw_snap(from, draw_hostile_float(from), 0);
    } while (roll_one_in(&from->own, 2));
    return pair;
}
