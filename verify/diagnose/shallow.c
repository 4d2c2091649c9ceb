/* Mistakes that reach no deeper than a tie, a rounding or a pixel. */
#include "diagnose/hypotheses.h"

/* Coarse rounding shows all over. Fewer failures than this could be anything. */
enum { LEAST_FAILURES = 16 };

/* Up to this, a float holds the sum of two squared differences of whole numbers. */
enum { EXACT_SQUARES = 1024 };

typedef struct {
    const Observation *simplest; /* NULL if one of the failures is not of this kind */
    size_t places;               /* how often a failure lies a pixel or more from the one before */
    double max_depth;
} FailureSummary;

typedef bool FailureTest(const Problem *problem, const Observation *observation);

static FailureSummary survey_failures(const Evidence *evidence, bool own_only,
                                      FailureTest *is_of_kind) {
    const Problem *problem = &evidence->setup.problem;
    const double apart = fmin(2, feature_size(problem) / 8);
    FailureSummary summary = {0};
    const Observation *last = NULL;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (!observation->fails || observation->is_extreme) {
            continue;
        }
        if (is_of_kind(problem, observation)) {
            summary.simplest = simpler_failure(problem, summary.simplest, observation);
            summary.max_depth = fmax(summary.max_depth, observation->example.depth);
            summary.places += !last || distance_between(problem, observation, last) > apart;
            last = observation;
        } else if (observation->is_own || !own_only) {
            return (FailureSummary){0};
        }
    }
    return summary;
}

static bool is_tie(const Problem *problem, const Observation *observation) {
    (void)problem;
    return observation->example.depth == 0;
}

/* A test with < misses each tie whose squares it holds exactly. One with <= loses only ties that
 * need rounding, and only those that round the wrong way. */
static bool loses_ties_by_rounding(const Evidence *evidence) {
    size_t kept = 0;
    size_t lost = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (observation->is_tie && !observation->is_extreme) {
            if (observation->fails && observation->is_whole &&
                input_magnitude(&observation->point) <= EXACT_SQUARES) {
                return false;
            }
            *(observation->fails ? &lost : &kept) += 1;
        }
    }
    return evidence->setup.problem.kernel->answer_type == ANSWER_HIT && kept > lost;
}

bool explain_ties(Evidence *evidence, Diagnosis *diagnosis) {
    const Observation *shown = survey_failures(evidence, true, is_tie).simplest;
    if (!shown) {
        return false;
    }
    const KernelCauses *causes = evidence->setup.problem.kernel->causes;
    if (loses_ties_by_rounding(evidence)) {
        diagnosis_add(diagnosis, "precision",
                      "It counts touching as a hit, but its rounding loses some exact ties.",
                      "Use exact arithmetic, as the hexhit library does.", shown);
    } else {
        diagnosis_add(diagnosis, "ties", causes->tie_message, causes->tie_fix, shown);
    }
    suggest_setup(diagnosis, evidence, &evidence->setup.problem);
    diagnosis->passes.promise.strict_ties = false;
    return true;
}

static bool is_float_rounding(const Problem *problem, const Observation *observation) {
    (void)problem;
    return observation->example.depth <= observation->rounding;
}

bool explain_float_rounding(Evidence *evidence, Diagnosis *diagnosis) {
    const FailureSummary summary = survey_failures(evidence, true, is_float_rounding);
    if (!summary.simplest) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        intern_printf("It is right up to %s rounding, which is more than the tolerance allows.",
                      evidence->setup.problem.precision->type),
        "Allow for rounding, or use exact arithmetic, as the hexhit library does.",
        summary.simplest);
    suggest_tolerance(diagnosis, evidence);
    return true;
}

static bool is_unresolved(const Problem *problem, const Observation *observation) {
    return observation->example.depth <= rounding_depth(problem, &observation->point) / 4;
}

/* Rounding grows with the magnitude. Errors that set in all at once have another cause. */
static bool sets_in_at_once(const Evidence *evidence) {
    const Problem *problem = &evidence->setup.problem;
    double onset = INFINITY;
    for (const Observation *observation = evidence->observations;
         observation < evidence->observations + evidence->count; observation++) {
        onset =
            observation->fails ? fmin(onset, rounding_depth(problem, &observation->point)) : onset;
    }
    bool has_nearer = false;
    for (const Observation *observation = evidence->observations;
         observation < evidence->observations + evidence->count; observation++) {
        const double rounding = rounding_depth(problem, &observation->point);
        if (rounding < onset / 2 && rounding > observation->rounding) {
            if (observation->example.depth > 0x1p-9 * rounding) {
                return false;
            }
            has_nearer = true;
        }
    }
    return has_nearer;
}

bool explain_unresolved_floats(Evidence *evidence, Diagnosis *diagnosis) {
    const Observation *shown = survey_failures(evidence, false, is_unresolved).simplest;
    if (!shown || sets_in_at_once(evidence)) {
        return false;
    }
    const Problem *problem = &evidence->setup.problem;
    const double magnitude = reach_needed(problem, &shown->point);
    const double cap = tolerance_cap(problem, &shown->point);
    const Precision *precision = problem->precision;
    const char *type = precision->type;
    const char *reason =
        cap < precision->rounding_floor
            ? intern_printf("the squares of such small lengths underflow a %s.", type)
            : intern_printf(
                  "%ss are too coarse for shapes of this size so far out. Near %.3g they lie %.2g "
                  "apart, and an error of more than 1/32 of the shape, %.2g, never passes.",
                  type, magnitude, ldexp(1, ilogb(magnitude) + 1 - precision->digits), cap);
    diagnosis_add(diagnosis, "precision",
                  intern_printf("It is right up to %s rounding, but %s", type, reason),
                  "Subtract a nearby origin before anything else, or compute in a wider type.",
                  shown);
    return true;
}

/* As of fixed point, or of a formula that cancels a few bits. */
static bool is_coarse_rounding(const Problem *problem, const Observation *observation) {
    return observation->example.depth <=
           fmax(4 * observation->float_rounding, fmin(0x1p-7, feature_size(problem) / 4096));
}

bool explain_coarse_rounding(Evidence *evidence, Diagnosis *diagnosis) {
    const FailureSummary summary = survey_failures(evidence, false, is_coarse_rounding);
    if (summary.places < LEAST_FAILURES) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        intern_printf("It is right up to a rounding that is coarser than a %s's: the answers that "
                      "fail are up to %.2g deep.",
                      evidence->setup.problem.precision->type, summary.max_depth),
        "Keep more bits in its constants and intermediate results, or allow for the rounding.",
        summary.simplest);
    suggest_tolerance(diagnosis, evidence);
    return true;
}

/* How deep an error can be if each input is rounded to this step, and then each square. */
static double fixed_point_loss(const Problem *problem, const Observation *observation,
                               double step) {
    const double size = problem->kernel->shape_size(problem, &observation->point);
    return observation->rounding + problem->kernel->causes->whole_number_loss * step +
           fmin(sqrt(3 * step), 2 * step / size);
}

/* The least power of two that accounts for every failure; infinite if it would be a large one. */
static double fixed_point_step(const Evidence *evidence) {
    double step = 0x1p-64;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        while (observation->fails && !observation->is_extreme &&
               observation->example.depth >
                   fixed_point_loss(&evidence->setup.problem, observation, step)) {
            step *= 2;
            if (step > 0x1p-3) {
                return INFINITY;
            }
        }
    }
    return step;
}

/* Fixed point holds them exactly, though not their square roots. */
static bool spares_whole_numbers(const Problem *problem, const Observation *observation) {
    (void)problem;
    return !observation->is_whole || observation->example.depth <= observation->rounding + 0x1p-7;
}

/* Fixed point blurs boundaries by the same length at every scale, and so on shapes that are
 * larger than its errors. */
bool explain_fixed_point(Evidence *evidence, Diagnosis *diagnosis) {
    const Problem *problem = &evidence->setup.problem;
    const double step = fixed_point_step(evidence);
    const FailureSummary summary = survey_failures(evidence, false, spares_whole_numbers);
    size_t whole = 0;
    size_t places = 0;
    const Observation *last = NULL;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        const double size = problem->kernel->shape_size(problem, &observation->point);
        whole += observation->is_whole;
        if (observation->fails && observation->example.depth > step / 16 &&
            size > 1.5 * summary.max_depth &&
            (!last || distance_between(problem, observation, last) > size / 8)) {
            places++;
            last = observation;
        }
    }
    if (!summary.simplest || places < LEAST_FAILURES / 2 || whole < evidence->count / 16) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        intern_printf(
            "It is right up to a rounding that is as coarse for small numbers as for large, "
            "as in fixed point: the answers that fail are up to %.2g deep.",
            summary.max_depth),
        "Keep more bits of fraction, or compute in floating point.", summary.simplest);
    suggest_tolerance(diagnosis, evidence);
    return true;
}

static bool is_lost_fraction(const Problem *problem, const Observation *observation) {
    return !observation->is_whole &&
           observation->example.depth <=
               problem->kernel->causes->whole_number_loss + observation->rounding;
}

bool explain_whole_numbers(Evidence *evidence, Diagnosis *diagnosis) {
    const FailureSummary summary = survey_failures(evidence, false, is_lost_fraction);
    size_t whole = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        whole += evidence->observations[i].is_whole;
    }
    if (summary.places < LEAST_FAILURES || summary.max_depth < 0.25 ||
        whole < evidence->count / 16) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        "It is right for whole numbers only, as if it dropped the fractions of its inputs.",
        "Keep the inputs in floating point, or check it on whole numbers alone.", summary.simplest);
    suggest_setup(diagnosis, evidence, &evidence->setup.problem);
    return true;
}

static bool is_within_a_pixel(const Problem *problem, const Observation *observation) {
    return observation->example.depth <= fmin(1.5, feature_size(problem) / 12);
}

bool explain_integer_division(Evidence *evidence, Diagnosis *diagnosis) {
    const FailureSummary summary = survey_failures(evidence, false, is_within_a_pixel);
    if (!evidence->subject->needs_integers || summary.places < LEAST_FAILURES) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        "It is right to within a pixel or so, as when integer division drops a remainder.",
        "Multiply out both sides of each comparison, so that nothing is divided.",
        summary.simplest);
    suggest_tolerance(diagnosis, evidence);
    return true;
}
