/* Floats next to a graze test a filter in float, but not one in double. So B is put where it nearly
 * touches, and the rest of the gap is left to A. A is tiny and starts near zero, where floats are
 * fine: its radius takes up most of the gap, and its x what is then left. */
#include "kernels/swept/swept.h"
#include "model/oracle.h"
#include "model/rng.h"

enum { HALVINGS = 26 };

static bool hits_with(Oracle *oracle, Input *pair, int column, double value) {
    pair->values[column] = oracle->problem->precision->round(value);
    return oracle_truth(oracle, pair).want.hit;
}

/* Leaves the value next to where the answer changes, on the side of `from` or on that of `to`. */
static void bisect(Oracle *oracle, Input *pair, int column, double from, double to,
                   bool ends_past) {
    const bool first = hits_with(oracle, pair, column, from);
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (from + to) / 2;
        *(hits_with(oracle, pair, column, middle) == first ? &from : &to) = middle;
    }
    hits_with(oracle, pair, column, ends_past ? to : from);
}

/* The margins are tightest where B is about as far as it is great. One in four is far away, where
 * the bounds of the other implementations are tightest. */
static Problem random_near_miss(const Precision *precision, Rng *rng) {
    const double reach = rng_log_uniform(rng, 0x1p-4, 0x1p10);
    const double along =
        reach * (rng_one_in(rng, 4) ? rng_log_uniform(rng, 4, 0x1p16) : rng_uniform(rng, -1, 3));
    const double length = fabs(along) * rng_uniform(rng, 0.5, 3);
    const Vector2 way = rng_direction(rng);
    const double drift = rng_one_in(rng, 2) ? 0 : length * rng_signed_log_uniform(rng, 0x1p-40, 1);
    Problem probe = swept_problem(precision, 0, (Vector2){0, 0}, 0);
    probe.fixed = input_rounded(&probe, (Input){{0, 0, 0, length * way.x + drift, length * way.y,
                                                 along * way.x - reach * way.y,
                                                 along * way.y + reach * way.x, 0, drift, 0}});
    const Flight flight = flight_of(&probe.fixed);
    probe.fixed.values[MOVER_B + MOVER_R] =
        precision->round(distance_at(flight, closest_time(flight)) * (1 - 0x1p-22));
    return probe;
}

/* Roundings that add up, in float or in double. Both the distance in x and the radius sum are just
 * above a power of two, and lie almost half way between two numbers. The first is rounded up and
 * the second down, and B's y brings the pair back to about touching. */
static Problem worst_roundings(const Precision *precision, Rng *rng, const Precision *filter) {
    const double unit = ldexp(1, rng_int(rng, -8, 8));
    const double spacing = ldexp(unit, 1 - filter->digits);
    const double br = precision->round(unit * rng_uniform(rng, 1.0001, 1.01));
    const double low_bits = filter == &F32 ? 0 : spacing * rng_int(rng, 0, 1 << 13);
    const double lost = 0.499 * spacing;
    const double ahead = spacing * rng_int(rng, 0, 255); /* so that the squares round unalike */
    const double by = sqrt(2 * br * (ahead + 2 * lost * rng_uniform(rng, 0.9, 1.02)));
    Problem probe = swept_problem(precision, 0, (Vector2){0, 0}, 0);
    probe.fixed = input_rounded(
        &probe, (Input){{lost - low_bits, 0, low_bits + ahead + lost, -unit, 0, br, by, br, 0, 0}});
    return probe;
}

/* Of every eight indices, the last two have the worst roundings. Each pair of the others shares a
 * flight, and lies on either side of touching. */
Problem swept_margin_probe(const Precision *precision, uint64_t index) {
    if (index % 8 >= 6) {
        Rng own = rng_seeded(~index);
        return worst_roundings(precision, &own, index % 2 ? &F32 : &F64);
    }
    Rng rng = rng_seeded(index / 2);
    Problem probe = random_near_miss(precision, &rng);
    const double reach = flight_of(&probe.fixed).reach;
    g_autoptr(Oracle) oracle = oracle_new(&probe);
    bisect(oracle, &probe.fixed, MOVER_A + MOVER_R, 0, 0x1p-21 * reach, index % 2);
    bisect(oracle, &probe.fixed, MOVER_A + MOVER_X, -0x1p-38 * reach, 0x1p-38 * reach, index % 2);
    return probe;
}
