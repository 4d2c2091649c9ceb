#include "diagnose/causes.h"

void diagnosis_add(Diagnosis *diagnosis, const char *id, const char *message, const char *fix,
                   const Observation *shown) {
    diagnosis->causes[diagnosis->count++] = (Cause){id, message, fix, .example = shown->example};
}

static double complexity(const Problem *problem, const Observation *observation) {
    const Input sent = observation->example.sent;
    const int x = problem->kernel->x_column;
    double size = 1;
    for (int column = 0; column < MAX_INPUTS; column++) {
        const double number = sent.values[column];
        size += isfinite(number) ? fabs(number) * (number < 0 ? 1.25 : 1) : feature_size(problem);
    }
    size += observation->example.want.col < 0 || observation->example.want.row < 0
                ? 2 * feature_size(problem)
                : 0;
    bool is_as_stated = true;
    for (int column = 0; column < MAX_INPUTS; column++) {
        is_as_stated &=
            sent.values[column] == problem->fixed.values[column] || column == x || column == x + 1;
    }
    /* A mistake that is too shallow to see could be taken for rounding. */
    const bool is_plain = observation->example.depth >= fmin(0.25, feature_size(problem) / 64);
    const bool is_minute = input_magnitude(&sent) < feature_size(problem) / 64;
    size = observation->is_whole ? size : (is_minute ? 1e9 : 1e6) * (feature_size(problem) + size);
    return size * (is_as_stated ? 1 : 1e3) * (is_plain ? 1 : 4) *
           (sent.values[x] == 0 || sent.values[x + 1] == 0 ? 1 : 1.25);
}

const Observation *simpler_failure(const Problem *problem, const Observation *a,
                                   const Observation *b) {
    a = a && a->fails ? a : NULL;
    return b && b->fails && (!a || complexity(problem, b) < complexity(problem, a)) ? b : a;
}

/* Loosens the setup until the answer passes. False if that would take more than a convention. */
static bool relax_setup(Setup *setup, const Observation *observation) {
    const bool is_battery = setup->domain.kind == DOMAIN_BATTERY;
    if (observation->is_extreme) {
        setup->domain.hostile = false;
        return is_battery;
    }
    if (observation->example.depth == 0) {
        setup->promise.strict_ties = false;
    } else if (observation->example.depth <= observation->rounding) {
        setup->promise = promise_of_rounding(setup->problem.precision, setup->promise.strict_ties);
    } else {
        setup->domain.quantum = 1;
        return is_battery && !observation->is_whole &&
               observation->example.depth > observation->float_rounding;
    }
    return true;
}

void try_setup(Diagnosis *diagnosis, Setup setup, Subject *subject) {
    if (setup.problem.pixel_centres && setup.domain.kind == DOMAIN_BATTERY) {
        setup.domain.quantum = fmax(1, ceil(setup.domain.quantum));
        setup.domain.hostile = false;
    }
    g_autoptr(Evidence) trial = evidence_gather(&setup, subject, NULL);
    bool passes = !trial->is_broken && trial->count > 0;
    for (size_t i = 0; passes && i < trial->count; i++) {
        passes = !trial->observations[i].fails || relax_setup(&setup, &trial->observations[i]);
    }
    diagnosis->is_convention = passes;
    diagnosis->passes = setup;
}

void suggest_setup(Diagnosis *diagnosis, const Evidence *evidence, const Problem *other) {
    Setup setup = evidence->setup;
    setup.problem = *other;
    try_setup(diagnosis, setup, evidence->subject);
}

void suggest_tolerance(Diagnosis *diagnosis, const Evidence *evidence) {
    const Tally *tally = evidence->tally;
    if (evidence->setup.domain.hostile || tally->examples[0].depth == NO_DEPTH ||
        evidence->setup.promise.kind == PROMISE_SPECIMEN) {
        return;
    }
    const double digit = pow(10, floor(log10(tally->max_depth)) - 1);
    const double tolerance = (floor(tally->max_depth / digit + 0.01) + 1) * digit;
    for (size_t i = 0; i < evidence->count; i++) {
        if (evidence->observations[i].is_own &&
            tolerance > tolerance_cap(&evidence->setup.problem, &evidence->observations[i].point)) {
            suggest_setup(
                diagnosis, evidence,
                &evidence->setup.problem); /* the default may do, which goes by each shape */
            return;
        }
    }
    diagnosis->is_convention = true;
    diagnosis->passes = evidence->setup;
    diagnosis->passes.promise = promise_of_tolerance(
        tolerance, evidence->setup.promise.strict_ties && tally->counts[COUNT_TIES_OTHER] == 0);
}
