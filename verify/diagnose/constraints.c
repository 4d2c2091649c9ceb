#include "diagnose/constraints.h"

#include "diagnose/hypotheses.h"

bool scope_holds(const Scope *scope, const Problem *problem, Input point) {
    return !scope->region || region_holds(scope->region, problem, point);
}

double scope_slack(const Scope *scope, const Problem *problem, const Observation *observation) {
    double slack = scope->slack_kind == SLACK_TIGHT
                       ? observation->float_rounding / 2
                       : fmax(observation->float_rounding, observation->example.allowed) +
                             observation->printing_error;
    if (scope->slack_kind == SLACK_PIXELS ||
        (scope->slack_kind == SLACK_FRACTIONS && !observation->is_whole)) {
        slack += problem->kernel->causes->whole_number_loss;
    }
    return scope->region && !observation->is_whole ? slack + scope->region->coarseness : slack;
}

Constraints constraints_select(Evidence *evidence, Scope scope) {
    Constraints constraints = {
        .evidence = evidence, .scope = scope, .items = g_new0(Constraint, MAX_OBSERVATIONS)};
    constraints_update(&constraints);
    return constraints;
}

void constraints_update(Constraints *constraints) {
    const Problem *problem = &constraints->evidence->setup.problem;
    for (; constraints->taken < constraints->evidence->count; constraints->taken++) {
        const Observation *observation = &constraints->evidence->observations[constraints->taken];
        if (!observation->is_extreme && (observation->is_own || !constraints->scope.own_only) &&
            scope_holds(&constraints->scope, problem, observation->point)) {
            const double slack = scope_slack(&constraints->scope, problem, observation);
            constraints->items[constraints->count++] = (Constraint){observation, slack};
            constraints->wrong += observation->fails && observation->example.depth > slack;
        }
    }
}

const Observation *simplest_constraint(const Constraints *constraints) {
    const Observation *simplest = NULL;
    for (size_t i = 0; i < constraints->count; i++) {
        if (constraints->items[i].observation->example.depth > constraints->items[i].slack) {
            simplest = simpler_failure(&constraints->evidence->setup.problem, simplest,
                                       constraints->items[i].observation);
        }
    }
    return simplest;
}

void constraints_clear(Constraints *constraints) {
    g_free(constraints->items);
}
