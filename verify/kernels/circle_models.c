#include "kernels/circle_models.h"

enum { LEAST_OF_EACH_ANSWER = 4 };

bool has_hits_and_misses(const Constraints *constraints) {
    size_t hits = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        hits += constraints->items[i].observation->example.got.hit == 1;
    }
    return hits >= LEAST_OF_EACH_ANSWER && constraints->count - hits >= LEAST_OF_EACH_ANSWER;
}

void start_constant(const CircleRule *rule, const Constraints *constraints, FaultModel *model) {
    if (rule->fitted == FITS_SMALL_INSET || rule->fitted == FITS_SMALL_LENGTH) {
        model->spread[0] = feature_size(&constraints->evidence->setup.problem) / 8;
        model->constants[0] = (rule->fitted == FITS_SMALL_INSET ? -1 : 1) * model->spread[0];
    } else if (rule->fitted != FITS_NOTHING) {
        model->spread[0] = 0x1p24;
    }
}

const char *rule_message(const CircleRule *rule, const FaultModel *model) {
    g_autoptr(GString) text = g_string_new(rule->message);
    g_string_replace(text, "$K", intern_printf("%.9g", model->constants[0] + 0.0), 1);
    g_string_replace(text, "$L", intern_printf("%.9g", model->constants[1] + 0.0), 1);
    return intern_printf(
        "%s%s", text->str,
        model->is_one_of_several ? " Other rules would give these radii the same answers." : "");
}

bool has_infinity(const Problem *problem, const Observation *observation) {
    (void)problem;
    return isinf(input_magnitude(&observation->point));
}

bool has_negative_radius(const Problem *problem, const Observation *observation) {
    return !input_is_valid(problem->kernel, &observation->point);
}
