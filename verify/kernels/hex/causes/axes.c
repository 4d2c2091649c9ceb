/* Right cells on other axes, such as (q, s) for (q, r). No flag describes these. */
#include "kernels/hex/causes/causes.h"

enum { LEAST_FAILURES = 16, AXES = 6 };

/* The code's number is q * (the true q) + r * (the true r). */
typedef struct {
    int q, r;
    const char *name;
} Axis;

static const Axis ALL_AXES[AXES] = {{1, 0, "q"},   {0, 1, "r"},   {-1, -1, "-q - r"},
                                    {-1, 0, "-q"}, {0, -1, "-r"}, {1, 1, "q + r"}};

static int determinant(Axis first, Axis second) {
    return first.q * second.r - first.r * second.q;
}

/* What the code means by an answer, under the stated naming. */
static Answer translated(const Layout *layout, Axis first, Axis second, Answer got) {
    Layout axial = *layout;
    axial.coords = COORDS_AXIAL;
    axial.swap = false;
    axial.first = 0;
    Site cell;
    if (!layout_site(layout, got, &cell)) {
        return got;
    }
    const Answer own = layout_name(&axial, cell);
    const int64_t sign = determinant(first, second);
    const int64_t q = sign * ((int64_t)second.r * own.col - (int64_t)first.r * own.row);
    const int64_t r = sign * ((int64_t)first.q * own.row - (int64_t)second.q * own.col);
    if (own.col == NO_CELL || !layout_site(&axial, cell_answer((int32_t)q, (int32_t)r), &cell)) {
        return got;
    }
    return layout_name(layout, cell);
}

static bool explains(const Constraints *constraints, Axis first, Axis second) {
    for (size_t i = 0; i < constraints->count; i++) {
        const Observation *observation = constraints->items[i].observation;
        const Answer meant = translated(layout_of(&constraints->evidence->setup.problem), first,
                                        second, observation->example.got);
        Oracle *oracle = constraints->evidence->oracle;
        double depth;
        oracle_judge(oracle, &observation->point, oracle_truth(oracle, &observation->point), meant,
                     &depth);
        if (depth > constraints->items[i].slack) {
            return false;
        }
    }
    return true;
}

/* Within a few rows or columns, many mistakes look like other axes. */
static bool spans_cells(const Constraints *constraints) {
    bool across = false;
    bool down = false;
    for (size_t i = 1; i < constraints->count; i++) {
        const Answer first = constraints->items[0].observation->example.want;
        const Answer other = constraints->items[i].observation->example.want;
        across |= abs(other.col / 2 - first.col / 2) > 1;
        down |= abs(other.row / 2 - first.row / 2) > 1;
    }
    return across && down;
}

bool explain_hex_axes(Evidence *evidence, Diagnosis *diagnosis) {
    g_auto(Constraints) constraints =
        constraints_select(evidence, (Scope){.slack_kind = SLACK_ALLOWED});
    int count = 0;
    const Axis *found[2];
    const bool is_enough = constraints.wrong >= LEAST_FAILURES && spans_cells(&constraints);
    for (int pair = 0; is_enough && pair < AXES * AXES; pair++) {
        const Axis *first = &ALL_AXES[pair / AXES];
        const Axis *second = &ALL_AXES[pair % AXES];
        if (determinant(*first, *second) != 0 && explains(&constraints, *first, *second)) {
            found[0] = first;
            found[1] = second;
            count++;
        }
    }
    if (count == 1) {
        diagnosis_add(
            diagnosis, "coords",
            intern_printf("It finds the right cells, but counts them along other axes: in "
                          "axial coordinates it answers (%s, %s) for (q, r).",
                          found[0]->name, found[1]->name),
            "Convert its answers.", simplest_constraint(&constraints));
    }
    return count == 1;
}
