#include "kernels/circle/causes/fault_models.h"

#include "kernels/circle/causes/readings.h"
#include "kernels/circle_models.h"

static const Reading *reading_of(const FaultModel *model) {
    return (const Reading *)model->parameters;
}

static double excess(const FaultModel *model, Input point, Answer got) {
    const CircleRule *rule = model->rule;
    if (got.hit != 0 && got.hit != 1) {
        return INFINITY;
    }
    Pair pair = read_pair(reading_of(model), &point);
    pair.k = model->constants[0];
    pair.l = model->constants[1];
    const double gap = rule->gap(pair);
    return got.hit ? gap : -gap;
}

static void settle(FaultModel *model, Constraints *constraints) {
    for (int constant = 0; constant < 2; constant++) {
        if (!model_try(model, constraints, constant, 0)) {
            model_round(model, constraints, constant, &(Measure){1, 0}, 1);
        }
    }
}

/* A miss confines a shift to the outside of a disc, which is not convex. The middle of the hits is
 * close enough to the answer for that not to matter. */
static void start_shift(FaultModel *model, const Constraints *constraints) {
    const bool by_radii = ((const CircleRule *)model->rule)->fitted == FITS_SHIFT_BY_RADII;
    double total = 0;
    Vector2 sum = {0, 0};
    for (size_t i = 0; i < constraints->count; i++) {
        const double *values = constraints->items[i].observation->point.values;
        const double unit = by_radii ? values[IN_BR] - values[IN_AR] : 1;
        const double reach = values[IN_AR] + values[IN_BR];
        if (constraints->items[i].observation->example.got.hit == 1 && reach > 0) {
            const double weight = unit / ((1 + reach) * (1 + reach));
            total += weight * unit;
            sum.x -= weight * (values[IN_BX] - values[IN_AX]);
            sum.y -= weight * (values[IN_BY] - values[IN_AY]);
        }
    }
    model->constants[0] = total > 0 ? sum.x / total : 0;
    model->constants[1] = total > 0 ? sum.y / total : 0;
    model->spread[0] = model->spread[1] =
        by_radii ? 2 : feature_size(&constraints->evidence->setup.problem);
}

static bool fit_rule(const CircleRule *rule, const Reading *reading, Constraints *constraints,
                     FaultModel *model) {
    *model = (FaultModel){.excess = excess, .settle = settle, .rule = rule};
    *(Reading *)model->parameters = *reading;
    if (rule->fitted >= FITS_SHIFT) {
        start_shift(model, constraints);
    } else {
        start_constant(rule, constraints, model);
    }
    return model_fit(model, constraints);
}

/* Sets *is_alike if a later rule fits too: with one pair of radii, many rules are the same. */
static bool has_rival(const CircleRule *chosen, Constraints *constraints, bool *is_alike) {
    for (const CircleRule *rule = chosen + 1; rule->gap; rule++) {
        FaultModel rival;
        if (fit_rule(rule, &PLAIN_READING, constraints, &rival)) {
            if (strcmp(rule->id, chosen->id) != 0) {
                return true;
            }
            /* These only restate earlier rules. */
            *is_alike |= rule->fitted != FITS_SHIFT_BY_RADII && rule->fitted != FITS_SMALL_INSET &&
                         strcmp(rule->id, "contained") != 0;
        }
    }
    return false;
}

/* An input that never changes, as in a log of one grid, could stand for any constant. */
static bool varies_each_input(const Constraints *constraints) {
    unsigned varied = 0;
    for (size_t i = 1; i < constraints->count; i++) {
        for (int column = 0; column < CIRCLE_INPUTS; column++) {
            const bool differs = constraints->items[i].observation->point.values[column] !=
                                 constraints->items[0].observation->point.values[column];
            varied |= (unsigned)differs << column;
        }
    }
    return varied == (1U << CIRCLE_INPUTS) - 1;
}

/* Tries the rules that have no more to fit than `most`. */
static bool find_rule(const CircleRule *rule, Fitted most, const Reading *reading,
                      Constraints *constraints, FaultModel *model) {
    for (; rule->gap && rule->fitted <= most; rule++) {
        if (fit_rule(rule, reading, constraints, model) && model_survives(model, constraints)) {
            return true;
        }
    }
    return false;
}

/* Right code that reads its inputs in another way; or else code with one mistake besides. */
static bool find_reading(Constraints *constraints, FaultModel *model) {
    g_autoptr(GArray) list = list_readings();
    const Reading *first = &g_array_index(list, Reading, 0);
    const Reading *end = first + list->len;
    for (const Reading *reading = first; reading < end; reading++) {
        if (find_rule(RIGHT_RULES, FITS_NOTHING, reading, constraints, model)) {
            return true;
        }
    }
    for (const Reading *reading = first; !constraints->scope.region && reading < end; reading++) {
        if (!reading->is_mistyped && reading->halving <= HALVES_BOTH &&
            find_rule(WRONG_RULES, FITS_NOTHING, reading, constraints, model)) {
            return true;
        }
    }
    return false;
}

bool find_circle_model(Constraints *constraints, FaultModel *model) {
    if (!has_hits_and_misses(constraints)) {
        return false;
    }
    const bool can_tell_inputs = varies_each_input(constraints);
    if (!find_rule(WRONG_RULES, FITS_SHIFT_BY_RADII, &PLAIN_READING, constraints, model)) {
        return can_tell_inputs && find_reading(constraints, model);
    }
    const CircleRule *rule = model->rule;
    if (can_tell_inputs && rule->fitted == FITS_FACTOR && model->constants[0] == 0.5) {
        return find_reading(constraints, model);
    }
    return !has_rival(rule, constraints, &model->is_one_of_several);
}

static const char *fix_for(const CircleRule *rule) {
    if (strcmp(rule->id, "origin") == 0) {
        return "Take the coordinates as centres: dx = bx - ax and dy = by - ay.";
    }
    return intern_printf(
        "Test dx * dx + dy * dy <= (ar + br) * (ar + br)%s.",
        strcmp(rule->id, "contained") == 0 ? " alone: no distance is too short for a hit" : "");
}

void describe_circle_model(Diagnosis *diagnosis, Constraints *constraints,
                           const FaultModel *model) {
    const CircleRule *rule = model->rule;
    const Reading *reading = reading_of(model);
    const Observation *shown = simplest_constraint(constraints);
    if (rule->id) {
        diagnosis_add(diagnosis, rule->id, rule_message(rule, model), fix_for(rule), shown);
    }
    describe_reading(diagnosis, &constraints->evidence->setup.problem, reading, shown);
    if (!rule->id && !reading->is_mistyped && !constraints->scope.region) {
        diagnosis->has_other_call = true;
        diagnosis->other_call = call_for(reading);
    }
}
