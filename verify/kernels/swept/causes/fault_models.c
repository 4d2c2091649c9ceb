/* A model joins three choices: which moments count, what the radii come to, and what happens when
 * neither circle moves against the other. */
#include "kernels/swept/causes/fault_models.h"

enum { MOST_SUBSTEPS = 1024 };

typedef enum { REST_BY_PATH, REST_RIGHT, REST_MISSES, REST_HITS, REST_COUNT } AtRest;

typedef struct __attribute__((may_alias)) {
    const PathRule *path;
    const CircleRule *radii; /* NULL if they are right */
    AtRest at_rest;
    int steps;
} Choices;

G_STATIC_ASSERT(sizeof(Choices) <= sizeof(double[PARAMETER_ROOM]));

static const Choices *choices_of(const FaultModel *model) {
    return (const Choices *)model->parameters;
}

static bool is_at_rest(const Input *pair) {
    const Vector2 move = flight_of(pair).move;
    return move.x == 0 && move.y == 0;
}

double cancellation_depth(const Input *pair, int digits) {
    const Flight flight = flight_of(pair);
    const double error = discriminant_error(flight, digits);
    return error > 0 ? fmin(sqrt(error), error / flight.reach) : 0;
}

static double model_gap(const FaultModel *model, const Input *pair) {
    const Choices *choices = choices_of(model);
    const double *b = pair->values + MOVER_B;
    const Movers movers = {
        flight_of(pair),
        {b[MOVER_DX], b[MOVER_DY]},
        choices->radii,
        {.a = pair->values[MOVER_A + MOVER_R], .b = b[MOVER_R], .k = model->constants[0]},
        choices->steps};
    if (choices->at_rest == REST_BY_PATH || !is_at_rest(pair)) {
        return choices->path->gap(&movers);
    }
    if (choices->at_rest == REST_RIGHT) {
        return PATH_RULES[0].gap(&movers);
    }
    return choices->at_rest == REST_MISSES ? INFINITY : -INFINITY;
}

/* Any of these mistakes may be made in code that solves the quadratic in float. */
static double excess(const FaultModel *model, Input point, Answer got) {
    if (got.hit != 0 && got.hit != 1) {
        return INFINITY;
    }
    const double gap = model_gap(model, &point);
    return (got.hit ? gap : -gap) - cancellation_depth(&point, F32.digits);
}

static void settle(FaultModel *model, Constraints *constraints) {
    model_round(model, constraints, 0, &(Measure){1, 0}, 1);
}

static bool fit(Choices choices, Constraints *constraints, FaultModel *model) {
    *model = (FaultModel){.excess = excess, .settle = settle};
    *(Choices *)model->parameters = choices;
    if (choices.radii) {
        start_constant(choices.radii, constraints, model);
    }
    return model_fit(model, constraints);
}

/* The simplest failure that the model would not explain with these other choices; or NULL. */
static const Observation *simplest_unexplained(const Constraints *constraints, FaultModel model,
                                               Choices choices) {
    *(Choices *)model.parameters = choices;
    const Observation *simplest = NULL;
    for (size_t i = 0; i < constraints->count; i++) {
        const Constraint *item = &constraints->items[i];
        if (excess(&model, item->observation->point, item->observation->example.got) >
            item->slack) {
            simplest =
                simpler_failure(&constraints->evidence->setup.problem, simplest, item->observation);
        }
    }
    return simplest;
}

static bool holds(Choices choices, Constraints *constraints, FaultModel *model) {
    for (; choices.at_rest < REST_COUNT; choices.at_rest++) {
        if (fit(choices, constraints, model) && model_survives(model, constraints)) {
            return true;
        }
    }
    return false;
}

static bool find_path(const CircleRule *radii, Constraints *constraints, FaultModel *model) {
    for (const PathRule *path = PATH_RULES; path->gap; path++) {
        if (holds((Choices){.path = path, .radii = radii}, constraints, model)) {
            return true;
        }
    }
    return false;
}

static bool find_substeps(Constraints *constraints, FaultModel *model) {
    for (int steps = 2; steps <= MOST_SUBSTEPS; steps++) {
        for (const PathRule *path = SUBSTEP_RULES; path->gap; path++) {
            if (fit((Choices){.path = path, .steps = steps}, constraints, model) &&
                model_survives(model, constraints)) {
                return true;
            }
        }
    }
    return false;
}

static const CircleRule *next_rule_of_radii(const CircleRule *rule) {
    while (rule->gap && strcmp(rule->id, "radius") != 0) {
        rule++;
    }
    return rule->gap ? rule : NULL;
}

/* With one pair of radii, many rules are the same. */
static bool has_rival(Choices choices, Constraints *constraints) {
    FaultModel rival;
    while ((choices.radii = next_rule_of_radii(choices.radii + 1))) {
        if (choices.radii->fitted != FITS_SMALL_INSET && fit(choices, constraints, &rival)) {
            return true;
        }
    }
    return false;
}

bool find_swept_model(Constraints *constraints, FaultModel *model) {
    if (!has_hits_and_misses(constraints)) {
        return false;
    }
    if (find_path(NULL, constraints, model) || find_substeps(constraints, model)) {
        return true;
    }
    for (const CircleRule *radii = next_rule_of_radii(WRONG_RULES); radii;
         radii = next_rule_of_radii(radii + 1)) {
        if (find_path(radii, constraints, model)) {
            model->is_one_of_several = has_rival(*choices_of(model), constraints);
            return true;
        }
    }
    return false;
}

static void describe_rest(Diagnosis *diagnosis, AtRest at_rest, const Observation *shown) {
    diagnosis_add(diagnosis, "unknown",
                  intern_printf("It answers %s whenever the circles are at rest or move alike, as "
                                "after a division by v.v, which is then 0.",
                                at_rest == REST_HITS ? "hit" : "miss"),
                  "If v.v is 0, test the circles where they start.", shown);
}

/* Each mistake is shown at a failure that the model would not explain without it. */
void describe_swept_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model) {
    const Choices made = *choices_of(model);
    const Observation *shown = simplest_unexplained(
        constraints, *model, (Choices){PATH_RULES, made.radii, made.at_rest, 0});
    if (shown && made.path->id) {
        g_autoptr(GString) message = g_string_new(made.path->message);
        g_string_replace(message, "$N", intern_printf("%d", made.steps), 1);
        diagnosis_add(diagnosis, made.path->id, intern(message->str), made.path->fix, shown);
    }
    shown = simplest_unexplained(constraints, *model,
                                 (Choices){made.path, NULL, made.at_rest, made.steps});
    if (shown && made.radii) {
        diagnosis_add(diagnosis, made.radii->id, rule_message(made.radii, model),
                      "Compare the squared distance with (ar + br) * (ar + br).", shown);
    }
    shown = simplest_unexplained(constraints, *model,
                                 (Choices){made.path, made.radii, REST_RIGHT, made.steps});
    if (shown && made.at_rest >= REST_MISSES) {
        describe_rest(diagnosis, made.at_rest, shown);
    }
}
