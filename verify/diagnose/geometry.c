/* Explains the answers by a model, by a region outside which the code breaks down, or by both. */

#include "diagnose/hypotheses.h"

enum { LEAST_INSIDE = 48, LEAST_BREAKS = 8, LEAST_PLACES = 3 };

/* The answers outside a region that neither the truth nor the model explains. */
typedef struct {
    size_t outside, count;
    const Observation *simplest;
    bool borders, shows_in_check;
    bool is_deep; /* one is well past the slack, which may hide the same mistake inside */
    double reach, reach_outside;
    const Observation *places[LEAST_PLACES]; /* some that are far apart */
    size_t place_count;
} OutsideErrors;

static double distance_out(const Problem *problem, const Observation *observation) {
    const Vector2 point = input_point(problem, &observation->point);
    return hypot(point.x - problem->origin.x, point.y - problem->origin.y);
}

static void note_place(OutsideErrors *errors, const Problem *problem,
                       const Observation *observation) {
    bool is_new = errors->place_count < LEAST_PLACES;
    for (size_t i = 0; is_new && i < errors->place_count; i++) {
        is_new =
            distance_between(problem, observation, errors->places[i]) > feature_size(problem) / 4;
    }
    if (is_new) {
        errors->places[errors->place_count++] = observation;
    }
}

/* How far the answer is from the truth and from the model, if there is one. */
static double unexplained_depth(const Observation *observation, const FaultModel *inside) {
    if (!observation->fails) {
        return 0;
    }
    return fmin(observation->example.depth,
                inside ? inside->excess(inside, observation->point, observation->example.got)
                       : INFINITY);
}

/* `inside` is NULL if the code is right there. */
static OutsideErrors survey_outside(const Constraints *constraints, const FaultModel *inside) {
    const Problem *problem = &constraints->evidence->setup.problem;
    OutsideErrors errors = {0};
    for (size_t i = 0; i < constraints->evidence->count; i++) {
        const Observation *observation = &constraints->evidence->observations[i];
        if (observation->is_extreme ||
            scope_holds(&constraints->scope, problem, observation->point)) {
            continue;
        }
        errors.outside++;
        errors.reach_outside = fmax(errors.reach_outside, distance_out(problem, observation));
        const double slack = scope_slack(&constraints->scope, problem, observation);
        const double unexplained = unexplained_depth(observation, inside);
        if (unexplained > slack) {
            errors.count++;
            errors.is_deep |= unexplained > 2 * slack;
            errors.simplest = simpler_failure(problem, errors.simplest, observation);
            errors.borders |=
                region_borders(constraints->scope.region, problem, observation->point);
            errors.shows_in_check |= observation->is_own;
            errors.reach = fmax(errors.reach, distance_out(problem, observation));
            note_place(&errors, problem, observation);
        }
    }
    return errors;
}

/* A stray patch of wrong answers lies in some region's outside too. To be blamed on the region,
 * they must start at its border and go on, and be too common to have missed the inside by luck. */
static bool is_systematic(const OutsideErrors *errors, const Constraints *inside) {
    const double share = (double)errors->count / (double)(errors->outside + 1);
    return errors->count >= LEAST_BREAKS && errors->place_count == LEAST_PLACES &&
           errors->borders && errors->is_deep && errors->reach >= errors->reach_outside / 4 &&
           share >= 0.005 && inside->count >= LEAST_INSIDE &&
           share * (double)inside->count >= LEAST_BREAKS;
}

static void describe_region(Diagnosis *diagnosis, const Region *region,
                            const OutsideErrors *errors) {
    diagnosis_add(diagnosis, region->id, region->message, region->fix, errors->simplest);
}

static bool explain_region(Constraints *constraints, Diagnosis *diagnosis) {
    if (constraints->wrong > 0 || constraints->scope.region->needs_model) {
        return false;
    }
    const OutsideErrors errors = survey_outside(constraints, NULL);
    if (!errors.shows_in_check || !is_systematic(&errors, constraints)) {
        return false;
    }
    describe_region(diagnosis, constraints->scope.region, &errors);
    return true;
}

static bool explain_model(Constraints *constraints, Diagnosis *diagnosis) {
    const KernelCauses *causes = constraints->evidence->setup.problem.kernel->causes;
    FaultModel model;
    if (!model_is_possible(constraints) || !causes->find_model(constraints, &model)) {
        return false;
    }
    const OutsideErrors outside = survey_outside(constraints, &model);
    if (constraints->scope.region && !is_systematic(&outside, constraints)) {
        return false;
    }
    causes->describe_model(diagnosis, constraints, &model);
    Problem other;
    if (diagnosis->count > 0 && constraints->scope.region && outside.shows_in_check) {
        describe_region(diagnosis, constraints->scope.region, &outside);
    } else if (diagnosis->count > 0 && causes->model_problem &&
               causes->model_problem(constraints->evidence, &model, &other)) {
        suggest_setup(diagnosis, constraints->evidence, &other);
    }
    return diagnosis->count > 0;
}

typedef enum { EVERYWHERE, IN_EACH_REGION, IN_OWN_DOMAIN } Extent;

typedef struct {
    bool (*explain)(Constraints *constraints, Diagnosis *diagnosis);
    Extent extent;
    SlackKind slack_kind;
} Attempt;

static bool try_scope(Evidence *evidence, Diagnosis *diagnosis, const Attempt *attempt,
                      const Region *region) {
    g_auto(Constraints) constraints = constraints_select(
        evidence, (Scope){attempt->slack_kind, region, attempt->extent == IN_OWN_DOMAIN});
    return !evidence->is_broken && attempt->explain(&constraints, diagnosis);
}

static bool try_attempts(Evidence *evidence, Diagnosis *diagnosis, const Attempt *attempt) {
    const Problem *problem = &evidence->setup.problem;
    for (; attempt->explain; attempt++) {
        if (attempt->slack_kind > problem->kernel->causes->greatest_slack(problem) ||
            (attempt->extent == IN_OWN_DOMAIN && evidence->setup.domain.kind != DOMAIN_GRID)) {
            continue;
        }
        if (attempt->extent != IN_EACH_REGION && try_scope(evidence, diagnosis, attempt, NULL)) {
            return true;
        }
        for (const Region *region = problem->kernel->causes->regions;
             attempt->extent == IN_EACH_REGION && region->id; region++) {
            if (try_scope(evidence, diagnosis, attempt, region)) {
                return true;
            }
        }
    }
    return false;
}

bool explain_exact_geometry(Evidence *evidence, Diagnosis *diagnosis) {
    static const Attempt ATTEMPTS[] = {
        {explain_model, EVERYWHERE, SLACK_TIGHT},
        {explain_region, IN_EACH_REGION, SLACK_ALLOWED},
        {explain_model, EVERYWHERE, SLACK_ALLOWED},
        {explain_model, IN_EACH_REGION, SLACK_ALLOWED},
        {0},
    };
    return try_attempts(evidence, diagnosis, ATTEMPTS);
}

bool explain_rough_geometry(Evidence *evidence, Diagnosis *diagnosis) {
    static const Attempt ATTEMPTS[] = {
        {explain_region, IN_EACH_REGION, SLACK_FRACTIONS},
        {explain_model, EVERYWHERE, SLACK_FRACTIONS},
        {explain_region, IN_EACH_REGION, SLACK_PIXELS},
        {explain_model, EVERYWHERE, SLACK_PIXELS},
        {explain_model, IN_EACH_REGION, SLACK_FRACTIONS},
        {explain_model, IN_EACH_REGION, SLACK_PIXELS},
        {explain_model, IN_OWN_DOMAIN, SLACK_ALLOWED},
        {0},
    };
    return try_attempts(evidence, diagnosis, ATTEMPTS);
}
