/* The routine, for the axes a, b and c in any order:
 *
 *     round each axis;  ea = fabs(rounded a - a), and likewise eb and ec;
 *     if (ea > eb && ea > ec) recompute a;  else if (eb > ec) recompute b;  else recompute c;
 *
 * Some code adds `&& eb > ea` to the second test, and some skips all of it if the rounded axes sum
 * to 0. Both change what a slip does, and the first is itself wrong where ea equals eb. */
#include "kernels/hex/causes/cube_slips.h"

#include <math.h>

enum { AXES = 3, EVERY_AXIS = AXES, ORDERS = 6, STYLES = 4, COMPARISONS = 4 };
enum { TESTS_BOTH = 1, SKIPS_IF_SUM_IS_ZERO = 2 };

typedef enum {
    SLIP_AT_TIES,
    SLIP_AXIS_SIGN,
    SLIP_NO_FABS,
    SLIP_RECOMPUTED_SIGN,
    SLIP_EITHER,
    SLIP_COMPARISON,
    SLIP_STATEMENT,
    SLIP_FABS_BRACKET,
    SLIP_ERROR_SIGN,
    SLIP_ERROR_AXIS,
    SLIP_ROUNDED_SIGN,
    SLIP_KINDS
} SlipKind;

/* In how many places each kind can be made, and in how many forms. */
static const struct {
    unsigned places, forms;
} RANGES[SLIP_KINDS] = {
    [SLIP_AT_TIES] = {1, 1},
    [SLIP_AXIS_SIGN] = {AXES, 3},
    [SLIP_NO_FABS] = {AXES + 1, 3},
    [SLIP_RECOMPUTED_SIGN] = {AXES + 1, 3},
    [SLIP_EITHER] = {2, 2},
    [SLIP_COMPARISON] = {COMPARISONS + 1, AXES *AXES},
    [SLIP_STATEMENT] = {AXES + 1, AXES *AXES},
    [SLIP_FABS_BRACKET] = {AXES + 1, 6},
    [SLIP_ERROR_SIGN] = {AXES + 1, 3},
    [SLIP_ERROR_AXIS] = {AXES, 4},
    [SLIP_ROUNDED_SIGN] = {AXES, 3},
};

typedef struct {
    SlipKind kind;
    unsigned place, form, order, style;
    double leads[2]; /* by which one error must exceed another, in the test of each branch */
} Slip;

unsigned cube_slip_variants(const CellRule *rule) {
    return ORDERS * STYLES * RANGES[rule - CUBE_SLIPS].places * RANGES[rule - CUBE_SLIPS].forms;
}

static Slip slip_of(const CellRule *rule, unsigned variant) {
    const SlipKind kind = (SlipKind)(rule - CUBE_SLIPS);
    const unsigned choice = variant / ORDERS / STYLES;
    return (Slip){kind,
                  choice % RANGES[kind].places,
                  choice / RANGES[kind].places,
                  variant % ORDERS,
                  variant / ORDERS % STYLES,
                  {0, 0}};
}

static bool is_at(const Slip *slip, SlipKind kind, unsigned axis) {
    return slip->kind == kind && (slip->place == axis || slip->place == EVERY_AXIS);
}

static double next(const double values[AXES], unsigned axis, unsigned steps) {
    return values[(axis + steps) % AXES];
}

/* Minus the sum of the other two. A slip of this kind loses one of the signs, or both. */
static double from_others(const Slip *slip, SlipKind kind, const double values[AXES],
                          unsigned axis) {
    const unsigned lost = is_at(slip, kind, axis) ? slip->form + 1 : 0;
    return (lost & 1 ? 1 : -1) * next(values, axis, 1) +
           (lost & 2 ? 1 : -1) * next(values, axis, 2);
}

static double error_of(const Slip *slip, const double whole[AXES], const double exact[AXES],
                       unsigned axis) {
    const double n = whole[axis];
    const double v = exact[axis];
    if (is_at(slip, SLIP_NO_FABS, axis)) {
        return (double[]){n - v, v - n, 0}[slip->form]; /* the last is from abs() on ints */
    }
    if (is_at(slip, SLIP_FABS_BRACKET, axis)) {
        const double forms[] = {fabs(n) - v, fabs(n) - fabs(v), n - fabs(v)};
        return slip->form % 2 ? -forms[slip->form / 2] : forms[slip->form / 2];
    }
    if (is_at(slip, SLIP_ERROR_AXIS, axis)) {
        return fabs(slip->form < 2 ? n - next(exact, axis, 1 + slip->form)
                                   : next(whole, axis, slip->form - 1) - v);
    }
    return fabs(n - (is_at(slip, SLIP_ERROR_SIGN, axis)
                         ? from_others(slip, SLIP_ERROR_SIGN, exact, axis)
                         : v));
}

/* A slip compares any other two errors, leaves the comparison or its branch out, or reverses all
 * the comparisons. */
static bool compare(const Slip *slip, const double errors[AXES], unsigned which) {
    static const unsigned OPERANDS[COMPARISONS][2] = {{0, 1}, {0, 2}, {1, 2}, {1, 0}};
    if (slip->kind == SLIP_COMPARISON && slip->place == which) {
        return slip->form == 0 ||
               errors[slip->form / AXES] - errors[slip->form % AXES] > slip->leads[which / 2];
    }
    const double difference = errors[OPERANDS[which][0]] - errors[OPERANDS[which][1]];
    const bool is_reversed = slip->kind == SLIP_COMPARISON && slip->place == COMPARISONS;
    return (is_reversed ? -difference : difference) > slip->leads[which / 2];
}

/* A slip has || for &&, or chains the two comparisons as a > b > c. */
static bool takes_branch(const Slip *slip, const double errors[AXES], unsigned branch) {
    const bool first = compare(slip, errors, 2 * branch);
    if (branch == 1 && !(slip->style & TESTS_BOTH)) {
        return first;
    }
    const bool second = compare(slip, errors, 2 * branch + 1);
    if (is_at(slip, SLIP_EITHER, branch)) {
        return slip->form == 0 ? first || second : first > errors[2 - 2 * branch];
    }
    return first && second;
}

/* A slip sets any axis from any two, or has two branches in each other's place. */
static void recompute(const Slip *slip, double whole[AXES], unsigned branch) {
    unsigned target = branch;
    unsigned left_out = branch;
    if (slip->kind == SLIP_STATEMENT && slip->place == branch) {
        target = slip->form / AXES;
        left_out = slip->form % AXES;
    } else if (is_at(slip, SLIP_STATEMENT, branch)) {
        target = left_out = (slip->form + AXES - branch) % AXES;
    }
    whole[target] = from_others(slip, SLIP_RECOMPUTED_SIGN, whole, left_out);
}

static bool has_tie(const double whole[AXES], const double exact[AXES], double tolerance) {
    bool found = false;
    for (unsigned axis = 0; axis < AXES; axis++) {
        found |= fabs(fabs(whole[axis] - exact[axis]) -
                      fabs(next(whole, axis, 1) - next(exact, axis, 1))) <= tolerance;
    }
    return found;
}

static bool rounds_to_cell(const CellRule *rule, const CellView *view, Vector2 offset) {
    Slip slip = slip_of(rule, view->variant);
    const unsigned q_axis = slip.order % AXES;
    const unsigned r_axis = (q_axis + 1 + slip.order / AXES) % AXES;
    const Vector2 axial = fractional_axial(view, offset);
    double exact[AXES];
    exact[q_axis] = axial.x;
    exact[r_axis] = axial.y;
    exact[AXES - q_axis - r_axis] = -axial.x - axial.y;
    if (slip.kind == SLIP_AXIS_SIGN) {
        exact[slip.place] = from_others(&slip, SLIP_AXIS_SIGN, exact, slip.place);
    }
    double whole[AXES];
    for (unsigned axis = 0; axis < AXES; axis++) {
        whole[axis] = floor(0.5 + (is_at(&slip, SLIP_ROUNDED_SIGN, axis)
                                       ? from_others(&slip, SLIP_ROUNDED_SIGN, exact, axis)
                                       : exact[axis]));
    }
    if (slip.style & SKIPS_IF_SUM_IS_ZERO && whole[0] + whole[1] + whole[2] == 0) {
        return is_viewed_cell(view, whole[q_axis], whole[r_axis]);
    }
    const double errors[AXES] = {error_of(&slip, whole, exact, 0), error_of(&slip, whole, exact, 1),
                                 error_of(&slip, whole, exact, 2)};
    /* The code's own rounding may have made two errors equal, which > and >= take differently. */
    const double tolerance = 4 * view->rounding / view->pitch;
    static const double SIGNS[][2] = {{0, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    const size_t tries = has_tie(whole, exact, tolerance) ? G_N_ELEMENTS(SIGNS) : 1;
    for (size_t i = 0; i < tries; i++) {
        slip.leads[0] = SIGNS[i][0] * tolerance;
        slip.leads[1] = SIGNS[i][1] * tolerance;
        unsigned branch = 0;
        while (branch < AXES - 1 && !takes_branch(&slip, errors, branch)) {
            branch++;
        }
        double cell[AXES] = {whole[0], whole[1], whole[2]};
        recompute(&slip, cell, branch);
        if (is_viewed_cell(view, cell[q_axis], cell[r_axis])) {
            return true;
        }
    }
    return false;
}

#define SLIP(text)                                                                                 \
    {                                                                                              \
        sampled_excess, slant_as_drawn, .kind = CELLS_SLIP, .gives = rounds_to_cell,               \
                                        .message = "Its cube rounding answers as if " text "."     \
    }

const CellRule CUBE_SLIPS[] = {
    [SLIP_AT_TIES] = SLIP(
        "two rounding errors that are equal, and the greatest, made it recompute the third axis"),
    [SLIP_AXIS_SIGN] = SLIP("the third axis had lost a minus sign, as in s = q - r"),
    [SLIP_NO_FABS] = SLIP("a rounding error had lost its fabs(), or had the abs() of integers"),
    [SLIP_RECOMPUTED_SIGN] = SLIP("a recomputed axis had lost a minus sign, as in q = r - s"),
    [SLIP_EITHER] = SLIP("two comparisons were joined by || or chained, where && is due"),
    [SLIP_COMPARISON] = SLIP("a comparison of the rounding errors were missing, reversed, or "
                             "between the wrong two"),
    [SLIP_STATEMENT] = SLIP("a branch recomputed the wrong axis, or none, or from the wrong two"),
    [SLIP_FABS_BRACKET] = SLIP("a bracket of fabs() were misplaced, as in fabs(round(q)) - q"),
    [SLIP_ERROR_SIGN] = SLIP("a rounding error had a wrong sign inside its fabs()"),
    [SLIP_ERROR_AXIS] = SLIP("a rounding error mixed up two axes, as in fabs(round(q) - r)"),
    [SLIP_ROUNDED_SIGN] = SLIP("the third axis had lost a minus sign where it is rounded"),
    [SLIP_KINDS] = {0},
};
