/* The circle oracle, by the sign of excess = distance^2 - (ar + br)^2. */
#include "model/oracle.h"
#include "kernels/circle/circle.h"
#include "model/exact_arithmetic.h"

typedef struct {
    Oracle base;
    bool fast; /* may use the first two tiers */
    mpz_t excess, sum, term;
} CircleOracle;

static Oracle *create(const Problem *problem, OracleTiers tiers) {
    CircleOracle *oracle = g_new(CircleOracle, 1);
    *oracle = (CircleOracle){{problem}, .fast = tiers == ORACLE_ALL_TIERS};
    mpz_inits(oracle->excess, oracle->sum, oracle->term, NULL);
    return &oracle->base;
}

static void destroy(Oracle *base) {
    CircleOracle *oracle = (CircleOracle *)base;
    mpz_clears(oracle->excess, oracle->sum, oracle->term, NULL);
    g_free(oracle);
}

typedef struct {
    double distance_squared, reach_squared;
} Squares;

static Squares squares_of(const Input *pair) {
    const Vector2 offset = centre_offset(pair);
    return (Squares){offset.x * offset.x + offset.y * offset.y,
                     radius_sum(pair) * radius_sum(pair)};
}

static bool excess_by_integers(const Input *pair, double *excess) {
    int64_t values[CIRCLE_INPUTS];
    for (int column = 0; column < CIRCLE_INPUTS; column++) {
        if (!to_dyadic(pair->values[column], &values[column])) {
            return false;
        }
    }
    const int128 dx = values[IN_BX] - values[IN_AX];
    const int128 dy = values[IN_BY] - values[IN_AY];
    const int128 reach = values[IN_AR] + values[IN_BR];
    *excess = (double)(dx * dx + dy * dy - reach * reach) / (DYADIC_SCALE * DYADIC_SCALE);
    return true;
}

static mpz_ptr exact_sum(CircleOracle *oracle, double first, double second, int scale) {
    to_big(oracle->sum, first, scale);
    to_big(oracle->term, second, scale);
    mpz_add(oracle->sum, oracle->sum, oracle->term);
    return oracle->sum;
}

static long double excess_by_gmp(CircleOracle *oracle, const double values[]) {
    const int scale = scale_for(values, CIRCLE_INPUTS);
    mpz_ptr sum = exact_sum(oracle, values[IN_BX], -values[IN_AX], scale);
    mpz_mul(oracle->excess, sum, sum);
    sum = exact_sum(oracle, values[IN_BY], -values[IN_AY], scale);
    mpz_addmul(oracle->excess, sum, sum);
    sum = exact_sum(oracle, values[IN_AR], values[IN_BR], scale);
    mpz_submul(oracle->excess, sum, sum);
    return from_big(oracle->excess, 2 * scale);
}

/* A greater excess is far above anything that underflow can lose. */
#define LEAST_TRUSTED 0x1p-900

/* The first two tiers. The excess in double is kept if it exceeds `share` of the two squares.
 *
 * The squared distance is off by 4e of itself (a difference twice, its square, the sum), and the
 * squared reach by 3e. After an overflow, the comparison is false. */
static bool find_excess_fast(const CircleOracle *oracle, const Input *pair, double share,
                             double *excess) {
    const Squares squares = squares_of(pair);
    *excess = squares.distance_squared - squares.reach_squared;
    return oracle->fast &&
           (fabs(*excess) >
                share * (squares.distance_squared + squares.reach_squared) + LEAST_TRUSTED ||
            excess_by_integers(pair, excess));
}

static Truth find_truth(Oracle *base, const Input *pair) {
    CircleOracle *oracle = (CircleOracle *)base;
    double sign = 1;
    if (input_is_valid(base->problem->kernel, pair) &&
        !find_excess_fast(oracle, pair, 4.01 * ROUNDOFF, &sign)) {
        excess_by_gmp(oracle, pair->values);
        sign = mpz_sgn(oracle->excess);
    }
    return (Truth){hit_answer(sign <= 0), .tie = sign == 0};
}

/* The gap or the overlap: |excess| / (distance + reach). */
static double clearance(Oracle *base, const Input *pair, Truth truth) {
    CircleOracle *oracle = (CircleOracle *)base;
    if (truth.tie || !input_is_valid(base->problem->kernel, pair)) {
        return truth.tie ? 0 : NO_DEPTH;
    }
    const double *values = pair->values;
    double fast = 0;
    const long double excess =
        fabsl(find_excess_fast(oracle, pair, TRUSTED_SHARE, &fast) ? fast
                                                                   : excess_by_gmp(oracle, values));
    const Squares squares = squares_of(pair);
    const double lengths = sqrt(squares.distance_squared) + sqrt(squares.reach_squared);
    if (excess > 0x1p-400 && lengths < 0x1p500) {
        return (double)excess / lengths;
    }
    const long double distance = hypotl((long double)values[IN_BX] - values[IN_AX],
                                        (long double)values[IN_BY] - values[IN_AY]);
    return not_zero((double)fminl(excess / (distance + values[IN_AR] + values[IN_BR]), DBL_MAX));
}

static Outcome judge(Oracle *oracle, const Input *pair, Truth truth, Answer got, double *depth) {
    *depth = got.hit == !truth.want.hit ? clearance(oracle, pair, truth) : NO_DEPTH;
    return *depth == 0 ? OUTCOME_OTHER_TIE : OUTCOME_WRONG;
}

static double run_end_hint(Oracle *oracle, const Input *pair, Truth truth) {
    (void)oracle;
    const Vector2 offset = centre_offset(pair);
    const double half_chord = sqrt(fmax(squares_of(pair).reach_squared - offset.y * offset.y, 0));
    if (truth.want.hit) {
        return pair->values[IN_AX] + half_chord;
    }
    return offset.x < 0 ? pair->values[IN_AX] - half_chord : INFINITY;
}

/* Along a row, the inside of a disc is one stretch, and so is the outside on either side of it. */
static bool run_continues(Oracle *oracle, const Input *first, Truth truth, const Input *later) {
    if (!truth.want.hit && (centre_offset(first).x < 0) != (centre_offset(later).x < 0)) {
        return false;
    }
    const Truth there = find_truth(oracle, later);
    return !there.tie && there.want.hit == truth.want.hit;
}

const KernelOracle CIRCLE_ORACLE = {create,       destroy,       find_truth, judge, clearance,
                                    run_end_hint, run_continues, NULL,       NULL};
