/* Right cells on other axes, such as (q, s) for (q, r). */
#include "kernels/hex/causes/causes.h"

enum { LEAST_FAILURES = 16 };

/* Whether every answer is right, when it is read as a name of the other layout. */
static bool explains(const Constraints *constraints, const Layout *other) {
    const Layout *stated = layout_of(&constraints->evidence->setup.problem);
    Oracle *oracle = constraints->evidence->oracle;
    for (size_t i = 0; i < constraints->count; i++) {
        const Observation *observation = constraints->items[i].observation;
        const Answer got = observation->example.got;
        Site cell;
        const Answer meant = layout_site(other, got, &cell) ? layout_name(stated, cell) : got;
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

static const char *describe(const Layout *stated, const Layout *own) {
    return intern_printf(
        "It finds the right cells, but counts them along other axes: (%s), not (%s), where s is "
        "-q - r.%s",
        axes_name(own->axes), axes_name(stated->axes),
        own->coords == stated->coords
            ? ""
            : intern_printf(" It answers in axial coordinates, not in %s.",
                            layout_coords_name(stated)));
}

bool explain_hex_axes(Evidence *evidence, Diagnosis *diagnosis) {
    g_auto(Constraints) constraints =
        constraints_select(evidence, (Scope){.slack_kind = SLACK_ALLOWED});
    const Layout *stated = layout_of(&evidence->setup.problem);
    const bool is_enough = constraints.wrong >= LEAST_FAILURES && spans_cells(&constraints);
    for (int i = 0; is_enough && i < 2 * AXES_COUNT; i++) {
        Layout own = *stated;
        own.axes = axes_at(i % AXES_COUNT);
        own.coords = i < AXES_COUNT ? stated->coords : COORDS_AXIAL;
        if (explains(&constraints, &own)) {
            diagnosis_add(diagnosis, "coords", describe(stated, &own),
                          "Convert its answers, or state the convention that it follows.",
                          simplest_constraint(&constraints));
            Problem other = hex_problem(evidence->setup.problem.precision, own);
            other.pixel_centres = evidence->setup.problem.pixel_centres;
            suggest_setup(diagnosis, evidence, &other);
            return true;
        }
    }
    return false;
}
