/* A log whose inputs were printed with fewer digits than the code was given. */
#include "diagnose/hypotheses.h"

/* A log with more is exact enough. */
enum { MOST_SIGNIFICANT = 15, MOST_DECIMALS = 15 };

static int decimals_at(double value, int significant) {
    return significant - 1 - (int)floor(log10(fabs(value)) + 1e-7);
}

static bool has_no_more_decimals(const Precision *precision, double value, int decimals) {
    const double scaled = value * pow(10, decimals);
    return fabs(scaled - round(scaled)) <= ldexp(fabs(scaled), 2 - precision->digits);
}

PrintedDigits count_digits(const Evidence *evidence) {
    const Problem *problem = &evidence->setup.problem;
    PrintedDigits digits = {1, 0, problem->kernel->input_count};
    for (size_t i = 0; i < evidence->count; i++) {
        for (int column = 0; column < problem->kernel->input_count; column++) {
            const double value = evidence->observations[i].example.sent.values[column];
            const bool is_precise =
                isfinite(value) && fabs(value) >= problem->precision->least_normal;
            while (is_precise && digits.significant <= MOST_SIGNIFICANT &&
                   !has_no_more_decimals(problem->precision, value,
                                         decimals_at(value, digits.significant))) {
                digits.significant++;
            }
            while (is_precise && digits.decimals <= MOST_DECIMALS &&
                   !has_no_more_decimals(problem->precision, value, digits.decimals)) {
                digits.decimals++;
            }
        }
    }
    /* Whole numbers are far more often what the code was given. */
    return digits.decimals > 0 ? digits : (PrintedDigits){0};
}

static bool counts_decimals(PrintedDigits digits, double value) {
    return digits.decimals <= MOST_DECIMALS &&
           (value == 0 || digits.decimals <= decimals_at(value, digits.significant));
}

double printing_error(PrintedDigits digits, const Input *input) {
    double total = 0;
    for (int column = 0; digits.significant > 0 && column < digits.columns; column++) {
        const double value = input->values[column];
        if (counts_decimals(digits, value)) {
            total += pow(10, -digits.decimals) / 2;
        } else if (isnormal(value)) {
            total += pow(10, -decimals_at(value, digits.significant)) / 2;
        }
    }
    return total;
}

static bool is_beyond_printing(const Observation *observation, double depth) {
    return depth > observation->example.allowed + observation->printing_error;
}

static bool is_really_wrong(void *context, Input point, Answer got) {
    const Evidence *evidence = context;
    double depth;
    oracle_judge(evidence->oracle, &point, oracle_truth(evidence->oracle, &point), got, &depth);
    if (depth == 0 || depth == NO_DEPTH) {
        return false;
    }
    const Observation observation = unanswered(evidence, point);
    return is_beyond_printing(&observation, depth);
}

/* NULL if printing does not account for each. */
static const Observation *simplest_failure(const Evidence *evidence) {
    const Observation *simplest = NULL;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (observation->fails && !observation->is_extreme) {
            if (is_beyond_printing(observation, observation->example.depth)) {
                return NULL;
            }
            simplest = simpler_failure(&evidence->setup.problem, simplest, observation);
        }
    }
    return simplest;
}

/* Which of the two limits the log keeps to: %f leaves large numbers more digits than small ones. */
static const char *format_text(const Evidence *evidence) {
    const PrintedDigits digits = evidence->digits;
    size_t by_decimals = 0;
    size_t failures = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        if (evidence->observations[i].fails) {
            failures++;
            by_decimals +=
                counts_decimals(digits, input_magnitude(&evidence->observations[i].example.sent));
        }
    }
    return 2 * by_decimals > failures
               ? intern_printf("%d decimal%s", digits.decimals, plural((uint64_t)digits.decimals))
               : intern_printf("%d significant digits", digits.significant);
}

bool explain_few_digits(Evidence *evidence, Diagnosis *diagnosis) {
    if (evidence->digits.significant == 0 || !simplest_failure(evidence)) {
        return false;
    }
    evidence_search_record(evidence, is_really_wrong, evidence);
    const Observation *shown = simplest_failure(evidence);
    if (!shown) {
        return false;
    }
    diagnosis_add(
        diagnosis, "precision",
        intern_printf("The log has too few digits to tell: its inputs have at most %s, and "
                      "rounding them so accounts for every answer that fails.",
                      format_text(evidence)),
        "Log the inputs in full, with %.9g for floats or %.17g for doubles.", shown);
    suggest_tolerance(diagnosis, evidence);
    return true;
}
