#include "diagnose/hypotheses.h"
#include "diagnose/probes.h"
#include "model/memory.h"

#include <stdlib.h>

enum { LEAST_OTHER_ANSWERS = 16 };

/* The first that holds is taken, so one that claims less comes after those that claim more. */
static hypothesis *const HYPOTHESES[] = {
    blame_ties,           blame_float_rounding,    blame_hex_bounds,
    blame_exact_geometry, blame_hex_axes,          blame_hex_wrap,
    blame_whole_numbers,  blame_unresolved_floats, blame_coarse_rounding,
    blame_rough_geometry, blame_integer_division,
};

static const observation *simplest_own_failure(const evidence *all) {
    const observation *simplest = NULL;
    for (size_t i = 0; i < all->count; i++) {
        if (all->seen[i].is_own && !all->seen[i].is_extreme) {
            simplest = simpler_failure(&all->under.scene, simplest, &all->seen[i]);
        }
    }
    return simplest;
}

/* Whether it gave one answer throughout, although several were due. */
static bool is_constant(const evidence *all) {
    size_t others = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (!answers_equal(all->seen[i].is.got, all->seen[0].is.got)) {
            return false;
        }
        others += !answers_equal(all->seen[i].is.want, all->seen[0].is.want);
    }
    return others >= LEAST_OTHER_ANSWERS;
}

static void add_unknown(diagnosis *to, const evidence *all, const observation *shown) {
    const char *message = "No known mistake explains all of these answers.";
    const char *fix = "Step through the code at this input.";
    if (all->is_broken) {
        message = "It failed when it was asked for more answers.";
    } else if (is_constant(all)) {
        message = "It gives the same answer for every input that was looked at.";
        fix = "See that it hands its answer back, and that its constants are set when the file is "
              "loaded: its main is not run.";
    }
    add_cause(to, "unknown", format_text("%s", message), fix, shown);
}

diagnosis diagnose(const scene *in, const domain *over, subject *asked, const tally *found) {
    evidence *all = evidence_gather(&(terms){*in, *over, asked->who.promise}, asked, found);
    const observation *failure = simplest_own_failure(all);
    diagnosis made = {.count = 0};
    if (failure) {
        probe_widely(all);
        for (size_t i = 0; i < COUNT_OF(HYPOTHESES) && !all->is_broken; i++) {
            if (HYPOTHESES[i](all, &made)) {
                break;
            }
        }
        if (made.count == 0) {
            add_unknown(&made, all, failure);
        }
    }
    if (!blame_extremes(all, &made) && !failure) {
        /* A specimen is wrong here by no more than rounding. */
        add_unknown(&made, all, &all->seen[0]);
    }
    evidence_free(all);
    return made;
}

void diagnosis_free(diagnosis *made) {
    for (size_t i = 0; i < made->count; i++) {
        free(made->causes[i].message);
        free(made->causes[i].fix);
    }
}
