/* What goes wrong on invalid and huge inputs. These are accounts of what was seen, not fault
 * models. */
#include "diagnose/hypotheses.h"

bool has_nan(const Problem *problem, const Observation *observation) {
    bool found = false;
    for (int column = 0; column < problem->kernel->input_count; column++) {
        found |= isnan(observation->point.values[column]);
    }
    return found;
}

static size_t row_of(const Problem *problem, const Observation *observation) {
    const Extreme *extremes = problem->kernel->causes->extremes;
    size_t row = 0;
    while (extremes[row].applies && !extremes[row].applies(problem, observation)) {
        row++;
    }
    return row;
}

/* The stated input at the origin, with one number spoilt. */
static void probe_simply(Evidence *evidence) {
    static const double SPOILT[] = {NAN, INFINITY, -1};
    const Problem *problem = &evidence->setup.problem;
    g_auto(Inputs) probes = inputs_new(problem, G_N_ELEMENTS(SPOILT) * MAX_INPUTS);
    for (size_t i = 0; i < G_N_ELEMENTS(SPOILT); i++) {
        for (int column = 0; column < problem->kernel->input_count; column++) {
            Input probe = problem_input(problem, (Vector2){0, 0});
            probe.values[column] = SPOILT[i];
            set_input(&probes, probes.count++, probe);
        }
    }
    evidence_probe(evidence, &probes);
}

/* One account is enough: the next shows once this one is mended. */
bool explain_extremes(Evidence *evidence, Diagnosis *diagnosis) {
    const Problem *problem = &evidence->setup.problem;
    const Observation *simplest[MAX_EXTREMES] = {0};
    const bool is_hostile = evidence->setup.domain.hostile;
    if (is_hostile) {
        probe_simply(evidence);
    }
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        /* Code with an ordinary mistake makes it on huge inputs too. */
        if (observation->is_extreme && (observation->is_own || is_hostile) &&
            (diagnosis->count == 0 || observation->example.depth == NO_DEPTH)) {
            const size_t row = row_of(problem, observation);
            simplest[row] = simpler_failure(problem, simplest[row], observation);
        }
    }
    for (size_t row = 0; row < MAX_EXTREMES; row++) {
        if (simplest[row]) {
            static const Extreme ANY_OTHER = {NULL, "unknown", "It goes wrong on huge inputs.",
                                              HUGE_FIX};
            const Extreme *kind = &problem->kernel->causes->extremes[row];
            kind = kind->applies ? kind : &ANY_OTHER;
            diagnosis_add(diagnosis, kind->id, kind->message, kind->fix, simplest[row]);
            return true;
        }
    }
    return false;
}
