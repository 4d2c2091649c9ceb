/* Looks for a slip in cube rounding, under any naming: first on the stated grid, then on any. */
#include "kernels/hex/causes/cube_slips.h"
#include "kernels/hex/causes/fault_model.h"

enum { GLANCES = 128, MOST_CLUES = 24 };

/* Among so many variants, one could explain a few wrong answers by chance. */
enum { LEAST_CLUES = 16 };

#define MOST_MISFIT 0.85

static bool view_of(const FaultModel *model, const Observation *observation, CellView *view) {
    return !means_outside(naming_of(model), observation->example.got) &&
           hex_model_view(model, observation->point, observation->example.got, view);
}

/* Any one slip leaves a good share of the answers right. */
static bool is_often_right(const FaultModel *right, const Constraints *constraints) {
    size_t count = 0;
    for (size_t i = 0; i < GLANCES; i++) {
        const Observation *observation = constraint_in_turn(constraints, i)->observation;
        count += right->excess(right, observation->point, observation->example.got) <=
                 observation->float_rounding;
    }
    return count >= GLANCES / 8;
}

/* Some answers that right cube rounding would not give, even if a guessed grid is a little off. */
static size_t find_clues(const FaultModel *right, const Constraints *constraints,
                         CellView clues[MOST_CLUES]) {
    size_t count = 0;
    for (size_t i = 0; i < constraints->count && count < MOST_CLUES; i++) {
        CellView *view = &clues[count];
        count +=
            view_of(right, constraint_in_turn(constraints, i)->observation, view) &&
            CELL_RULES->excess(CELL_RULES, view) > view->width / (view->is_being_fitted ? 20 : 256);
    }
    return count;
}

/* A quick test. It allows for clues that lie on the slip's own boundaries. */
static bool gives_most(const CellRule *rule, unsigned variant, const CellView clues[],
                       size_t count) {
    size_t misses = 0;
    for (size_t i = 0; i < count && misses <= count / 3; i++) {
        CellView view = clues[i];
        view.variant = variant;
        misses += !rule->gives(rule, &view, view.offset);
    }
    return misses <= count / 3;
}

/* `right` has the naming and the constants. */
static bool find_slip_on(FaultModel right, Constraints *constraints, FaultModel *model) {
    right.constants[SLANT] = 1.0 / 3;
    CellView clues[MOST_CLUES];
    const size_t count =
        is_often_right(&right, constraints) ? find_clues(&right, constraints, clues) : 0;
    for (const CellRule *rule = CUBE_SLIPS; count >= LEAST_CLUES && rule->excess; rule++) {
        for (unsigned variant = 0; variant < cube_slip_variants(rule); variant++) {
            if (!gives_most(rule, variant, clues, count)) {
                continue;
            }
            *model = right;
            model->rule = rule;
            model->variant = variant;
            if (model_fit(model, constraints) && model_survives(model, constraints)) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    const Layout *naming;
    double misfit;
} Candidate;

static bool find_slip_on_any_grid(const Layout namings[], size_t count, Constraints *constraints,
                                  FaultModel *model) {
    /* Where most answers are sent far off, the right naming hardly stands out from the next. */
    Candidate best[2] = {{NULL, MOST_MISFIT}, {NULL, MOST_MISFIT}};
    for (const Layout *naming = namings; naming < namings + count; naming++) {
        if (!is_redundant_with_free_origin(constraints, naming)) {
            const Candidate next = {naming, slipped_grid_misfit(naming, constraints)};
            if (next.misfit < best[0].misfit) {
                best[1] = best[0];
                best[0] = next;
            } else if (next.misfit < best[1].misfit) {
                best[1] = next;
            }
        }
    }
    for (int i = 0; i < 2 && best[i].naming && best[i].misfit <= 1.1 * best[0].misfit; i++) {
        if (find_slip_on(guess_slipped_grid(best[i].naming, constraints, 0), constraints, model) ||
            find_slip_on(guess_slipped_grid(best[i].naming, constraints, 2), constraints, model)) {
            return true;
        }
    }
    return false;
}

/* A slip allows for rounding by itself, whatever the slack, so each search is needed only once. */
bool find_cube_slip(const Layout namings[], size_t count, Constraints *constraints,
                    FaultModel *model) {
    const Scope scope = constraints->scope;
    if (scope.slack_kind > SLACK_ALLOWED) {
        return false;
    }
    if (scope.slack_kind == SLACK_ALLOWED && !scope.region && !scope.own_only) {
        return find_slip_on_any_grid(namings, count, constraints, model);
    }
    for (size_t i = 0; i < (scope.region ? 1 : count); i++) {
        if (find_slip_on(hex_model(CELL_RULES, &namings[i]), constraints, model)) {
            return true;
        }
    }
    return false;
}
