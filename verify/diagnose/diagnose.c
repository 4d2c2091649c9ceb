#include "diagnose/hypotheses.h"
#include "diagnose/locate.h"

enum { LEAST_OTHER_ANSWERS = 16 };

static const Observation *simplest_own_failure(const Evidence *evidence) {
    const Observation *simplest = NULL;
    for (size_t i = 0; i < evidence->count; i++) {
        if (evidence->observations[i].is_own && !evidence->observations[i].is_extreme) {
            simplest =
                simpler_failure(&evidence->setup.problem, simplest, &evidence->observations[i]);
        }
    }
    return simplest;
}

/* Whether it gave one answer throughout, although several were due. */
static bool is_constant(const Evidence *evidence) {
    size_t others = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        if (!answers_equal(evidence->observations[i].example.got,
                           evidence->observations[0].example.got)) {
            return false;
        }
        others += !answers_equal(evidence->observations[i].example.want,
                                 evidence->observations[0].example.want);
    }
    return others >= LEAST_OTHER_ANSWERS;
}

static void add_unknown(Diagnosis *diagnosis, Evidence *evidence, const Observation *shown) {
    const char *message = "No known mistake explains all of these answers.";
    const char *fix = "Step through the code at this input.";
    if (evidence->is_broken) {
        message = "It failed when it was asked for more answers.";
    } else if (is_constant(evidence)) {
        message = "It gives the same answer for every input that was looked at.";
        fix = "See that it hands its answer back, and that its constants are set when the file is "
              "loaded: its main is not run.";
    } else {
        message = intern_printf("%s%s", message, locate_failures(evidence));
    }
    diagnosis_add(diagnosis, "unknown", message, fix, shown);
}

/* Code that only follows another convention may be right, and then needs no change. */
static void make_fixes_conditional(Diagnosis *diagnosis) {
    for (Cause *cause = diagnosis->causes; cause < diagnosis->causes + diagnosis->count; cause++) {
        cause->fix = intern_printf("None, if that is intended. Otherwise, %c%s",
                                   g_ascii_tolower(cause->fix[0]), cause->fix + 1);
    }
}

Diagnosis diagnose(const Problem *problem, const Domain *domain, Subject *subject,
                   const Tally *tally) {
    g_autoptr(Evidence) evidence =
        evidence_gather(&(Setup){*problem, *domain, subject->info.promise}, subject, tally);
    const Observation *failure = simplest_own_failure(evidence);
    Diagnosis diagnosis = {.count = 0};
    if (failure) {
        probe_widely(evidence);
        Hypothesis *const *hypothesis = problem->kernel->causes->hypotheses;
        const bool is_one_cell =
            problem->kernel->answer_type == ANSWER_CELL && is_constant(evidence);
        while (*hypothesis && !is_one_cell && !evidence->is_broken &&
               !(*hypothesis)(evidence, &diagnosis)) {
            hypothesis++;
        }
        if (diagnosis.count == 0) {
            add_unknown(&diagnosis, evidence, failure);
        } else if (diagnosis.is_convention) {
            make_fixes_conditional(&diagnosis);
        }
    }
    if (!explain_extremes(evidence, &diagnosis) && !failure) {
        /* A specimen is wrong here by no more than rounding. */
        add_unknown(&diagnosis, evidence, &evidence->observations[0]);
    }
    return diagnosis;
}
