/* Looks for a slip in cube rounding, under any naming and at the likely origins.
 *
 * Such cells are of no convex shape, and may lie far from their centres, so their constants cannot
 * be fitted as the others are. */
#include "kernels/hex/causes/cube_slips.h"
#include "kernels/hex/causes/fault_model.h"

enum { GLANCES = 128, LOOKS = 4096, MOST_CLUES = 24, LEAST_CLUES = 4 };

static const Observation *spread_out(const Constraints *constraints, size_t step) {
    return constraints->items[step * 104729 % constraints->count].observation;
}

static bool view_of(const FaultModel *model, const Observation *observation, CellView *view) {
    return !means_outside(naming_of(model), observation->example.got) &&
           hex_model_view(model, observation->point, observation->example.got, view);
}

/* Any one slip leaves a good share of the answers right. */
static bool is_often_right(const FaultModel *right, const Constraints *constraints) {
    size_t count = 0;
    for (size_t i = 0; i < GLANCES; i++) {
        const Observation *observation = spread_out(constraints, i);
        count += right->excess(right, observation->point, observation->example.got) <=
                 observation->float_rounding;
    }
    return count >= GLANCES / 8;
}

/* Some answers that right cube rounding is far from giving. */
static size_t find_clues(const FaultModel *right, const Constraints *constraints,
                         CellView clues[MOST_CLUES]) {
    size_t count = 0;
    for (size_t i = 0; i < MIN(LOOKS, constraints->count) && count < MOST_CLUES; i++) {
        CellView *view = &clues[count];
        count += view_of(right, spread_out(constraints, i), view) &&
                 CELL_RULES->excess(CELL_RULES, view) > view->width / 64;
    }
    return count;
}

/* A quick test. It allows for clues that lie on the slip's own boundaries. */
static bool gives_most(const FaultModel *model, const CellView clues[], size_t count) {
    const CellRule *rule = model->rule;
    size_t misses = 0;
    for (size_t i = 0; i < count && misses <= count / 3; i++) {
        CellView view = clues[i];
        view.variant = model->variant;
        misses += !rule->gives(rule, &view, view.offset);
    }
    return misses <= count / 3;
}

static bool find_slip_on(const Layout *layout, Constraints *constraints, FaultModel *model) {
    FaultModel right = hex_model(CELL_RULES, layout);
    right.constants[SLANT] = 1.0 / 3;
    CellView clues[MOST_CLUES];
    const size_t count =
        is_often_right(&right, constraints) ? find_clues(&right, constraints, clues) : 0;
    for (const CellRule *rule = CUBE_SLIPS; count >= LEAST_CLUES && rule->excess; rule++) {
        *model = hex_model(rule, layout);
        for (; model->variant < cube_slip_variants(rule); model->variant++) {
            if (gives_most(model, clues, count) && model_fit(model, constraints) &&
                model_survives(model, constraints)) {
                return true;
            }
        }
    }
    return false;
}

bool find_cube_slip(const Layout namings[], size_t count, Constraints *constraints,
                    FaultModel *model) {
    for (size_t i = 0; i < count; i++) {
        if (find_slip_on(&namings[i], constraints, model)) {
            return true;
        }
    }
    return false;
}
