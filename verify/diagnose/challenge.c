/* Tries to refute a model, with questions along its own boundaries. */
#include "diagnose/fault_model.h"
#include "diagnose/probes.h"

enum {
    MOST_ROUNDS = 6,
    PROBES_PER_ROUND = 1536,
    TRIES_PER_PROBE = 6,
    HALVINGS = 36,
    SLIDE_STEPS = 5,
    LEAST_SUPPORT = 6, /* wrong answers explained, with 3 more for each fitted constant */
};

/* From an input where the model gives `got` to one where it does not. */
typedef struct {
    Input start, end;
    Answer got;
} Crossing;

static Input point_along(const Crossing *path, double share) {
    Input point = path->start;
    for (int column = 0; column < MAX_INPUTS; column++) {
        point.values[column] += share * (path->end.values[column] - point.values[column]);
    }
    return point;
}

static double share_at_boundary(const FaultModel *model, const Problem *problem,
                                const Crossing *path) {
    double inside = 0;
    double outside = 1;
    for (int i = 0; i < HALVINGS && outside - inside > 0x1p-22 * outside; i++) {
        const double middle = (inside + outside) / 2;
        const Input sent = input_rounded(problem, point_along(path, middle));
        const bool is_inside = model->excess(model, problem_judged(problem, sent), path->got) <= 0;
        *(is_inside ? &inside : &outside) = middle;
    }
    return outside;
}

/* Of whole numbers, only those that happen to lie very close to the boundary tell much. Moves the
 * probe to the closest one nearby, away from zero, and returns how close that is. */
static double slide_along(const FaultModel *model, const Evidence *evidence, const Crossing *path,
                          Input *probe) {
    const int x = evidence->setup.problem.kernel->x_column;
    const Input start = *probe;
    double closest = INFINITY;
    for (int row = 0; row < SLIDE_STEPS; row++) {
        for (int col = 0; col < SLIDE_STEPS; col++) {
            Input next = start;
            next.values[x] += copysign(col * evidence->quantum, start.values[x]);
            next.values[x + 1] += copysign(row * evidence->quantum, start.values[x + 1]);
            next = input_rounded(&evidence->setup.problem, next);
            const double off = fabs(
                model->excess(model, problem_judged(&evidence->setup.problem, next), path->got));
            if (off < closest) {
                closest = off;
                *probe = next;
            }
        }
    }
    return closest;
}

/* A probe lies between two constraints, so it strays nowhere that the subject has not been near. */
static bool make_probe(const FaultModel *model, const Constraints *constraints, Rng *rng,
                       Input *probe) {
    const Evidence *evidence = constraints->evidence;
    const Problem *problem = &evidence->setup.problem;
    const Observation *observation =
        constraints->items[rng_bits(rng) % constraints->count].observation;
    const Observation *other = constraints->items[rng_bits(rng) % constraints->count].observation;
    const Crossing path = {observation->example.sent, other->example.sent,
                           observation->example.got};
    if (model->excess(model, observation->point, path.got) > 0 ||
        model->excess(model, other->point, path.got) <= 0) {
        return false;
    }
    const double share = share_at_boundary(model, problem, &path) *
                         (1 + rng_signed_log_uniform(rng, 0x1p-20, 0x1p-4));
    *probe = probe_snapped(evidence, point_along(&path, fmin(share, 1)));
    const bool is_choosy = evidence->quantum > 0 && !rng_one_in(rng, 16);
    return (!is_choosy || slide_along(model, evidence, &path, probe) < evidence->quantum / 64) &&
           scope_holds(&constraints->scope, problem, problem_judged(problem, *probe));
}

static bool probe_boundaries(const FaultModel *model, const Constraints *constraints) {
    g_auto(Inputs) probes = inputs_new(&constraints->evidence->setup.problem, PROBES_PER_ROUND);
    Rng rng = rng_seeded(constraints->evidence->count);
    for (int i = 0; i < TRIES_PER_PROBE * PROBES_PER_ROUND && probes.count < PROBES_PER_ROUND;
         i++) {
        Input probe;
        if (make_probe(model, constraints, &rng, &probe)) {
            set_input(&probes, probes.count++, probe);
        }
    }
    return evidence_probe(constraints->evidence, &probes);
}

typedef struct {
    const FaultModel *model;
    const Constraints *constraints;
} ModelUnderTest;

static bool is_against(void *context, Input point, Answer got) {
    const ModelUnderTest *test = context;
    const double excess = test->model->excess(test->model, point, got);
    if (excess <= 0) {
        return false;
    }
    const Setup *setup = &test->constraints->evidence->setup;
    const Observation observation = unanswered(test->constraints->evidence, point);
    return scope_holds(&test->constraints->scope, &setup->problem, point) &&
           excess > scope_slack(&test->constraints->scope, &setup->problem, &observation);
}

static bool challenge(const FaultModel *model, Constraints *constraints) {
    bool answered = true;
    if (constraints->evidence->subject->is_recorded) {
        evidence_search_record(constraints->evidence, is_against,
                               &(ModelUnderTest){model, constraints});
    } else if (!constraints->scope.own_only) {
        answered = probe_boundaries(model, constraints);
    }
    constraints_update(constraints);
    return answered;
}

bool model_is_possible(const Constraints *constraints) {
    const Evidence *evidence = constraints->evidence;
    const bool is_too_short = evidence->subject->is_recorded && evidence->tally &&
                              evidence->tally->counts[COUNT_BEYOND] < LEAST_SUPPORT;
    return constraints->wrong > 0 && !is_too_short;
}

bool model_survives(FaultModel *model, Constraints *constraints) {
    size_t support = LEAST_SUPPORT;
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        support += model->spread[constant] > 0 ? 3 : 0;
    }
    for (int round = 0; round < MOST_ROUNDS && constraints->count > 0; round++) {
        FaultModel settled = *model;
        settled.settle(&settled, constraints);
        if (!challenge(&settled, constraints)) {
            return false;
        }
        if (model_fit(&settled, constraints)) {
            *model = settled;
            return constraints->wrong >= support;
        }
        if (!model_fit(model, constraints)) {
            return false;
        }
    }
    return false;
}
