/* The battery's generators for moving circles. */
#include "model/battery.h"
#include "kernels/swept/swept.h"
#include "model/promise.h"

enum { JITTER = 2, MOST_DRAWS = 64 };

/* All of a pair but where B starts. */
typedef struct {
    Input pair;
    Vector2 ahead; /* the direction of A's path, as B sees it; some direction at rest */
    double length, reach;
} Path;

static Input snapped(const Sampler *sampler, Input pair) {
    for (int column = 0; column < SWEPT_INPUTS; column++) {
        pair.values[column] = sampler_snap(sampler, pair.values[column], 0);
    }
    return pair;
}

static Path path_of(Sampler *sampler, Input pair) {
    pair = snapped(sampler, pair);
    const Flight flight = flight_of(&pair);
    const double length = vector_length(flight.move);
    const Vector2 ahead = length > 0 ? (Vector2){flight.move.x / length, flight.move.y / length}
                                     : rng_direction(&sampler->own);
    return (Path){pair, ahead, length, flight.reach};
}

static Vector2 random_vector(Sampler *sampler, double length) {
    const Vector2 way = rng_one_in(&sampler->own, 4) ? sampler_compass_point(sampler)
                                                     : rng_direction(&sampler->own);
    length /= vector_length(way);
    return (Vector2){length * way.x, length * way.y};
}

/* A path whose length is between these multiples of the radius sum, and is 0 if they are. The sum
 * is of any scale from under 10^-6 up, and in half of the paths of a size that a game has. */
static Path random_path(Sampler *sampler, double shortest, double longest) {
    Rng *rng = &sampler->own;
    const double room = sampler->domain->range / 4;
    const double most = room / fmax(shortest, 2);
    const double least = fmax(0x1p-20, 2 * sampler->domain->quantum);
    const double reach = rng_one_in(rng, 2) ? rng_log_uniform(rng, least, most)
                                            : rng_log_uniform(rng, fmax(least, 1), fmin(most, 64));
    const double length =
        longest > 0 ? rng_log_uniform(rng, shortest * reach, fmin(longest * reach, room)) : 0;
    const Vector2 move = random_vector(sampler, length);

    /* A moves alone, or B does, or both do. */
    const int movers = rng_int(rng, 0, 3);
    Vector2 drift = movers == 0 ? (Vector2){-move.x, -move.y} : (Vector2){0, 0};
    if (movers >= 2) {
        drift = random_vector(sampler, rng_log_uniform(rng, reach / 4, fmax(length, 2 * reach)));
    }
    const double spread = rng_log_uniform(rng, reach / 4, fmin(room, 0x1p12 * reach));
    const Vector2 start = random_vector(sampler, rng_one_in(rng, 8) ? 0 : spread);
    const double a_radius =
        reach * (rng_one_in(rng, 8) ? rng_int(rng, 0, 1) : rng_uniform(rng, 0, 1));
    return path_of(sampler, (Input){{start.x, start.y, a_radius, move.x + drift.x, move.y + drift.y,
                                     0, 0, reach - a_radius, drift.x, drift.y}});
}

static Path any_path(Sampler *sampler) {
    return rng_one_in(&sampler->own, 4) ? random_path(sampler, 0x1p-10, 0x1p13)
                                        : random_path(sampler, 0.25, 32);
}

static Input with_b_at(Sampler *sampler, Path path, double along, double across, int jitter) {
    double *values = path.pair.values;
    const Vector2 start = {values[MOVER_A + MOVER_X] + along * path.ahead.x - across * path.ahead.y,
                           values[MOVER_A + MOVER_Y] + along * path.ahead.y +
                               across * path.ahead.x};
    const Vector2 placed = sampler_place(sampler, start, jitter);
    values[MOVER_B + MOVER_X] = placed.x;
    values[MOVER_B + MOVER_Y] = placed.y;
    return path.pair;
}

/* Anywhere on the path; or, as often, near its start, where floats resolve even a long one. */
static double random_along(Sampler *sampler, Path path) {
    const bool is_early = rng_one_in(&sampler->own, 2) && path.reach > 0;
    return rng_uniform(&sampler->own, 0,
                       is_early ? fmin(path.length, 16 * path.reach) : path.length);
}

/* The closest approach is at t = 0, between the ends, or at t = 1. */
typedef enum { AT_START, ON_THE_WAY, AT_END } Moment;

static Input passing(Sampler *sampler, Path path, Moment moment, double distance, int jitter) {
    const Vector2 way = rng_direction(&sampler->own);
    if (moment == ON_THE_WAY) {
        return with_b_at(sampler, path, random_along(sampler, path), copysign(distance, way.y),
                         jitter);
    }
    const double outwards = distance * fabs(way.x);
    return with_b_at(sampler, path, moment == AT_START ? -outwards : path.length + outwards,
                     distance * way.y, jitter);
}

static Input passing_at_any_moment(Sampler *sampler, Path path, double radii, int jitter) {
    const Moment moment = (Moment)rng_int(&sampler->own, AT_START, AT_END);
    return passing(sampler, path, moment, radii * path.reach, jitter);
}

static Input touching(Sampler *sampler, Moment moment) {
    const Path path = any_path(sampler);
    return passing(sampler, path, moment, path.reach, rng_int(&sampler->own, 0, JITTER));
}

static Input grazes(Sampler *sampler) {
    return touching(sampler, ON_THE_WAY);
}

static Input contact_at_start(Sampler *sampler) {
    return touching(sampler, AT_START);
}

static Input contact_at_end(Sampler *sampler) {
    return touching(sampler, AT_END);
}

/* A twentieth of the radius sum from touching, which is past the cap on the tolerance. */
static Input clear_hits(Sampler *sampler) {
    return passing_at_any_moment(sampler, any_path(sampler), 0.95, 0);
}

static Input clear_misses(Sampler *sampler) {
    return passing_at_any_moment(sampler, any_path(sampler), 1.05, 0);
}

static Input beside_grazes(Sampler *sampler) {
    const Path path = any_path(sampler);
    const double off = rng_signed_log_uniform(&sampler->own, sampler_roundoff(sampler), 0.25);
    return passing_at_any_moment(sampler, path, 1 + off, 0);
}

static Input scatter(Sampler *sampler) {
    const Path path = any_path(sampler);
    return passing_at_any_moment(sampler, path, rng_uniform(&sampler->own, 0, 2), 0);
}

/* Contacts that last for as little as a ten-thousandth of the step. */
static Input tunnels(Sampler *sampler) {
    const Path path = random_path(sampler, 8, 0x1p14);
    const double radii = rng_one_in(&sampler->own, 8) ? 0 : rng_uniform(&sampler->own, 0, 0.95);
    return passing(sampler, path, ON_THE_WAY, radii * path.reach, 0);
}

/* On the line of the path, but behind its start or past its end. */
static Input out_of_step(Sampler *sampler) {
    const Path path = any_path(sampler);
    const double beyond = path.reach * (1 + rng_log_uniform(&sampler->own, 0.125, 64));
    const double along = rng_one_in(&sampler->own, 2) ? -beyond : path.length + beyond;
    return with_b_at(sampler, path, along, path.reach * rng_uniform(&sampler->own, -1, 1), 0);
}

static Input overlap_from_start(Sampler *sampler) {
    const Path path = any_path(sampler);
    const Vector2 way = rng_direction(&sampler->own);
    const double distance =
        rng_one_in(&sampler->own, 4) ? 0 : path.reach * rng_uniform(&sampler->own, 0, 1);
    return with_b_at(sampler, path, distance * way.x, distance * way.y, 0);
}

/* Neither moves, or both move alike. */
static Input no_relative_motion(Sampler *sampler) {
    const Path path = random_path(sampler, 0, 0);
    const double radii = rng_one_in(&sampler->own, 4) ? 1 : rng_uniform(&sampler->own, 0, 2);
    return passing_at_any_moment(sampler, path, radii, 0);
}

static Input far_misses(Sampler *sampler) {
    const Path path = any_path(sampler);
    const double distance =
        rng_log_uniform(&sampler->own, fmax(path.reach, 0x1p-20), sampler->domain->range / 2);
    return passing(sampler, path, (Moment)rng_int(&sampler->own, AT_START, AT_END), distance, 0);
}

static Input two_points(Sampler *sampler) {
    Path path = any_path(sampler);
    path.pair.values[MOVER_A + MOVER_R] = path.pair.values[MOVER_B + MOVER_R] = 0;
    return passing_at_any_moment(sampler, path, rng_uniform(&sampler->own, 0, 2), 0);
}

/* Exact ties, and the numbers next to them: the path and the offset at contact are whole multiples
 * of the legs of a Pythagorean triple. */
static Input whole_ties(Sampler *sampler) {
    Rng *rng = &sampler->own;
    const double m = floor(rng_log_uniform(rng, 1, 16)) + 1;
    const double n = floor(rng_uniform(rng, 0, m));
    const double unit =
        fmin(fmax(1, sampler->domain->quantum), ldexp(1, ilogb(sampler->domain->range) - 14));
    Vector2 leg = {(m * m - n * n) * unit, 2 * m * n * (rng_one_in(rng, 2) ? -unit : unit)};
    leg = rng_one_in(rng, 2) ? leg : (Vector2){leg.y, -leg.x};
    const int legs = rng_int(rng, 0, 8);
    const int contact = rng_int(rng, -1, legs + 1);
    const int across = contact < 0 || contact > legs ? 0 : 2 * rng_int(rng, 0, 1) - 1;
    const double a_radius = floor(rng_uniform(rng, 0, m * m + n * n + 1)) * unit;
    const double x = rng_int(rng, -4096, 4096) * unit;
    const double y = rng_int(rng, -64, 64) * unit;
    const double drift = rng_int(rng, -1, 1) * 20 * unit;
    const Input pair = {{x, y, a_radius, legs * leg.x + drift, legs * leg.y, 0, 0,
                         (m * m + n * n) * unit - a_radius, drift, 0}};
    return with_b_at(sampler, (Path){snapped(sampler, pair), .ahead = leg}, contact, across,
                     sampler->member & 1);
}

/* Whole pixels around the path that the flags gave. */
static Input stated_pixels(Sampler *sampler) {
    const Path path = path_of(sampler, sampler->problem->fixed);
    const double along = rng_uniform(&sampler->own, -2 * path.reach, path.length + 2 * path.reach);
    Input pair = with_b_at(sampler, path, along, path.reach * rng_uniform(&sampler->own, -2, 2), 0);
    for (int column = MOVER_B + MOVER_X; column <= MOVER_B + MOVER_Y; column++) {
        pair.values[column] = sampler_snap(sampler, floor(pair.values[column]), 0);
    }
    return pair;
}

/* Whether right code can be held to the default tolerance here, even if it solves the quadratic.
 * Its discriminant must either be sure of its sign, or mistake the radius sum by less than is
 * excused. */
static bool is_resolved(const Sampler *sampler, const Input *pair) {
    const Problem *problem = sampler->problem;
    const Flight flight = flight_of(pair);
    const Vector2 offset = offset_at(flight, closest_time(flight));
    const double error = discriminant_error(flight, problem->precision->digits);
    const double rounding = rounding_depth(problem, pair);
    return rounding <= tolerance_cap(problem, pair) &&
           (error <= 1.5 * rounding * flight.reach ||
            fabs(dot(offset, offset) - flight.reach * flight.reach) > 2 * error);
}

/* Most draws are resolved. The gate meets the others among the hostile inputs and margin probes. */
static Input first_resolved(Sampler *sampler, Input (*make)(Sampler *sampler)) {
    Input pair = make(sampler);
    for (int draws = 1; draws < MOST_DRAWS && !is_resolved(sampler, &pair); draws++) {
        pair = make(sampler);
    }
    return pair;
}

/* Each with its slots in battery 1. It has twice as many in battery 2. */
// clang-format off
#define FOR_EACH_GENERATOR(apply)                                                                  \
    apply(tunnels, 3)            apply(clear_hits, 3)         apply(clear_misses, 3)               \
    apply(out_of_step, 2)        apply(no_relative_motion, 2) apply(overlap_from_start, 1)         \
    apply(grazes, 4)             apply(contact_at_start, 2)   apply(contact_at_end, 2)             \
    apply(beside_grazes, 2)      apply(scatter, 2)            apply(whole_ties, 2)                 \
    apply(stated_pixels, 2)      apply(far_misses, 1)         apply(two_points, 1)
// clang-format on

#define DEFINE_RESOLVED(make, slots)                                                               \
    static Input resolved_##make(Sampler *sampler) {                                               \
        return first_resolved(sampler, make);                                                      \
    }
FOR_EACH_GENERATOR(DEFINE_RESOLVED)

#define LIST_RESOLVED(make, slots) {resolved_##make, {(slots), 2 * (slots)}},
static const Generator GENERATORS[] = {FOR_EACH_GENERATOR(LIST_RESOLVED)};

/* Scaled to where numbers, their squares or their fourth powers underflow or overflow. */
static Input scaled(Sampler *sampler, Input pair) {
    const Precision *precision = sampler->problem->precision;
    const int limit =
        rng_one_in(&sampler->own, 2) ? ilogb(precision->least_normal) : ilogb(precision->greatest);
    int exponent = limit / (1 << rng_int(&sampler->own, 0, 2));
    exponent += rng_int(&sampler->own, -12, 6) - ilogb(fmax(input_magnitude(&pair), 0x1p-20));
    for (int column = 0; column < SWEPT_INPUTS; column++) {
        pair.values[column] = ldexp(pair.values[column], exponent);
    }
    return snapped(sampler, pair);
}

static Input hostile_movers(Sampler *sampler) {
    Rng *rng = &sampler->own;
    const int kind = rng_int(rng, 0, 7);
    if (kind < 4) {
        const Input pair = kind == 0 ? whole_ties(sampler) : touching(sampler, (Moment)(kind - 1));
        return scaled(sampler, pair);
    }
    if (kind == 4) {
        const Path far = random_path(sampler, 0x1p8, 0x1p24);
        return passing_at_any_moment(sampler, far, rng_one_in(rng, 2) ? 1 : rng_uniform(rng, 0, 4),
                                     0);
    }
    Input pair = kind == 5 ? whole_ties(sampler) : scatter(sampler);
    do {
        double *value = &pair.values[rng_int(rng, 0, SWEPT_INPUTS - 1)];
        *value = rng_one_in(rng, 4) ? -*value
                                    : sampler_snap(sampler, sampler_hostile_number(sampler), 0);
    } while (rng_one_in(rng, 2));
    return pair;
}

const KernelBattery SWEPT_BATTERY = {
    .generators = GENERATORS,
    .hostile = hostile_movers,
    .box = box_of_range,
    .default_range = usual_range,
    .caveat = "It has no grazes by a small circle from very far away, which the usual quadratic "
              "gets wrong. For those, check a --grid with your longest --move."};
