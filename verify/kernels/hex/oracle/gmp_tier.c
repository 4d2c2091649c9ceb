/* Hexagons in integers of any size. Every length is scaled by 2^scale.
 *
 * A regular layout has B = sqrt(3) H, so its quantities are whole + sqrt(3) root. A tile's have no
 * root. One routine, add_half_widths, tells the two apart. */
#include "kernels/hex/oracle/tiers.h"

typedef struct {
    mpz_ptr whole, root;
} Surd;

/* Scratch integers by use. A surd takes two. */
enum { AT_X, AT_Y, WORK_A, WORK_B, COUNT, DOWN, ACROSS = 6, EXCESS = 8 };

static bool is_regular(const HexOracle *oracle) {
    return oracle->layout->size > 0;
}

static void set_scale(HexOracle *oracle, int scale) {
    const HexShape *shape = &oracle->shape;
    oracle->big.scale = scale;
    to_big(oracle->big.half_width, is_regular(oracle) ? shape->half_side : shape->half_width,
           scale);
    to_big(oracle->big.tip, shape->tip, scale);
    to_big(oracle->big.half_side, shape->half_side, scale);
    to_big(oracle->big.origin_x, shape->origin.x, scale);
    to_big(oracle->big.origin_y, shape->origin.y, scale);
    mpz_sub(oracle->big.rise, oracle->big.tip, oracle->big.half_side);
    mpz_add(oracle->big.pitch, oracle->big.tip, oracle->big.half_side);
}

void hex_set_up_gmp(HexOracle *oracle) {
    mpz_inits(oracle->big.half_width, oracle->big.tip, oracle->big.rise, oracle->big.pitch,
              oracle->big.half_side, oracle->big.origin_x, oracle->big.origin_y, NULL);
    for (int i = 0; i < SCRATCH_INTEGERS; i++) {
        mpz_init(oracle->scratch[i]);
    }
}

void hex_free_gmp(HexOracle *oracle) {
    mpz_clears(oracle->big.half_width, oracle->big.tip, oracle->big.rise, oracle->big.pitch,
               oracle->big.half_side, oracle->big.origin_x, oracle->big.origin_y, NULL);
    for (int i = 0; i < SCRATCH_INTEGERS; i++) {
        mpz_clear(oracle->scratch[i]);
    }
}

static Surd surd_at(HexOracle *oracle, int first) {
    return (Surd){oracle->scratch[first], oracle->scratch[first + 1]};
}

/* value += B * count */
static void add_half_widths(HexOracle *oracle, Surd value, const mpz_t count) {
    mpz_addmul(is_regular(oracle) ? value.root : value.whole, oracle->big.half_width, count);
}

/* Leaves whole^2 - 3 root^2 in WORK_A. */
static void find_norm(HexOracle *oracle, Surd value) {
    mpz_mul(oracle->scratch[WORK_A], value.whole, value.whole);
    mpz_mul(oracle->scratch[WORK_B], value.root, value.root);
    mpz_submul_ui(oracle->scratch[WORK_A], oracle->scratch[WORK_B], 3);
}

static int sign_of(HexOracle *oracle, Surd value) {
    int whole = mpz_sgn(value.whole);
    int root = mpz_sgn(value.root);
    if (whole * root >= 0) {
        return whole != 0 ? whole : root;
    }
    find_norm(oracle, value);
    return whole * mpz_sgn(oracle->scratch[WORK_A]);
}

/* value / 2^bits */
static double shifted(const mpz_t value, int bits) {
    long exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, value);
    return ldexp(fraction, (int)exponent - bits);
}

/* `lengths` is how many were multiplied to make it. The parts are brought near 1, so that nothing
 * underflows on the way. Where they would cancel, this divides the norm by the conjugate instead.
 */
static double rounded(HexOracle *oracle, Surd value, int lengths) {
    const int bits = (int)MAX(mpz_sizeinbase(value.whole, 2), mpz_sizeinbase(value.root, 2));
    const double whole = shifted(value.whole, bits);
    const double root = sqrt(3) * shifted(value.root, bits);
    double sum = whole + root;
    if (mpz_sgn(value.whole) * mpz_sgn(value.root) < 0) {
        find_norm(oracle, value);
        sum = shifted(oracle->scratch[WORK_A], 2 * bits) / (whole - root);
    }
    return sum == 0 ? 0 : not_zero(ldexp(sum, bits - lengths * oracle->big.scale));
}

static void load_point(HexOracle *oracle, Vector2 point) {
    const int scale = scale_for((double[]){point.x, point.y}, 2);
    if (scale != oracle->big.scale) {
        set_scale(oracle, scale);
    }
    to_big(oracle->scratch[AT_X], point.x, scale);
    to_big(oracle->scratch[AT_Y], point.y, scale);
    mpz_sub(oracle->scratch[AT_X], oracle->scratch[AT_X], oracle->big.origin_x);
    mpz_sub(oracle->scratch[AT_Y], oracle->scratch[AT_Y], oracle->big.origin_y);
}

/* Sets ACROSS to |dx|, DOWN to |dy|, and EXCESS to B (|dy| - T) + (T - H) |dx|. */
static void measure_from(HexOracle *oracle, Site cell) {
    mpz_ptr count = oracle->scratch[COUNT];
    mpz_ptr down = oracle->scratch[DOWN];
    const Surd across = surd_at(oracle, ACROSS);
    const Surd excess = surd_at(oracle, EXCESS);

    mpz_set(across.whole, oracle->scratch[AT_X]);
    mpz_set_ui(across.root, 0);
    mpz_set_d(count, (double)-cell.n);
    add_half_widths(oracle, across, count);
    if (sign_of(oracle, across) < 0) {
        mpz_neg(across.whole, across.whole);
        mpz_neg(across.root, across.root);
    }

    mpz_set(down, oracle->scratch[AT_Y]);
    mpz_set_d(count, (double)cell.r);
    mpz_submul(down, oracle->big.pitch, count);
    mpz_abs(down, down);

    mpz_mul(excess.whole, oracle->big.rise, across.whole);
    mpz_mul(excess.root, oracle->big.rise, across.root);
    mpz_sub(count, down, oracle->big.tip);
    add_half_widths(oracle, excess, count);
}

/* floor(x / B), and whether that leaves nothing over. */
static int64_t column_of_box(HexOracle *oracle, bool *on_line) {
    mpz_ptr x = oracle->scratch[AT_X];
    mpz_ptr quotient = oracle->scratch[WORK_A];
    mpz_ptr other = oracle->scratch[WORK_B];
    if (!is_regular(oracle)) {
        mpz_fdiv_qr(quotient, other, x, oracle->big.half_width);
        *on_line = mpz_sgn(other) == 0;
        return (int64_t)mpz_get_d(quotient);
    }
    /* floor(|x| / B) = floor(sqrt(floor(x^2 / B^2))). B is irrational, so only 0 is a multiple. */
    mpz_mul(quotient, x, x);
    mpz_mul(other, oracle->big.half_width, oracle->big.half_width);
    mpz_mul_ui(other, other, 3);
    mpz_fdiv_q(quotient, quotient, other);
    mpz_sqrt(quotient, quotient);
    *on_line = mpz_sgn(x) == 0;
    int64_t whole = (int64_t)mpz_get_d(quotient);
    return mpz_sgn(x) < 0 ? -whole - 1 : whole;
}

HexOwner hex_owner_by_gmp(HexOracle *oracle, Vector2 point) {
    load_point(oracle, point);
    bool on_line = false;
    const int64_t j = column_of_box(oracle, &on_line);
    mpz_fdiv_q(oracle->scratch[WORK_A], oracle->scratch[AT_Y], oracle->big.pitch);
    const int64_t i = (int64_t)mpz_get_d(oracle->scratch[WORK_A]);
    measure_from(oracle, (Site){upper_centre_is_left(j, i) ? j : j + 1, i});
    return owner_in_box(oracle->layout, j, i, sign_of(oracle, surd_at(oracle, EXCESS)), on_line);
}

static double down_less(HexOracle *oracle, const mpz_t length) {
    mpz_sub(oracle->scratch[WORK_A], oracle->scratch[DOWN], length);
    return shifted(oracle->scratch[WORK_A], oracle->big.scale);
}

HexOffset hex_offset_by_gmp(HexOracle *oracle, Vector2 point, Site cell) {
    load_point(oracle, point);
    measure_from(oracle, cell);
    const Surd across = surd_at(oracle, ACROSS);
    HexOffset offset;
    offset.across = rounded(oracle, across, 1);
    mpz_set_si(oracle->scratch[COUNT], -1);
    add_half_widths(oracle, across, oracle->scratch[COUNT]);
    offset.past_side = rounded(oracle, across, 1);
    offset.past_knee = down_less(oracle, oracle->big.half_side);
    offset.past_tip = down_less(oracle, oracle->big.tip);
    offset.excess = rounded(oracle, surd_at(oracle, EXCESS), 2);
    return offset;
}
