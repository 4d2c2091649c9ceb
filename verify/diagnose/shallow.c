/* Mistakes that reach no deeper than a tie, a rounding or a pixel. */
#include "diagnose/clues.h"
#include "diagnose/hypotheses.h"
#include "model/memory.h"

/* Coarse rounding shows all over. Fewer failures than this could be anything. */
enum { LEAST_FAILURES = 16 };

typedef struct {
    const observation *simplest; /* NULL if one of the failures is not of this kind */
    size_t places;               /* how often a failure lies a pixel or more from the one before */
    double max_depth;
} survey;

typedef bool failure_test(const scene *in, const observation *one);

static survey survey_failures(const evidence *all, bool own_only, failure_test *is_of_kind) {
    const scene *in = &all->under.scene;
    const int x = moving_x(in->kernel);
    const double apart = fmin(2, feature_size(in) / 8);
    survey found = {0};
    const observation *last = NULL;
    for (size_t i = 0; i < all->count; i++) {
        const observation *one = &all->seen[i];
        if (!one->fails || one->is_extreme) {
            continue;
        }
        if (is_of_kind(in, one)) {
            found.simplest = simpler_failure(in, found.simplest, one);
            found.max_depth = fmax(found.max_depth, one->is.depth);
            found.places += !last || hypotf(one->point.of[x] - last->point.of[x],
                                            one->point.of[x + 1] - last->point.of[x + 1]) > apart;
            last = one;
        } else if (one->is_own || !own_only) {
            return (survey){0};
        }
    }
    return found;
}

static bool is_tie(const scene *in, const observation *one) {
    (void)in;
    return one->is.depth == 0;
}

bool blame_ties(evidence *all, diagnosis *to) {
    const observation *shown = survey_failures(all, true, is_tie).simplest;
    if (!shown) {
        return false;
    }
    if (all->under.scene.kernel == KERNEL_CIRCLE) {
        add_cause(to, "ties", format_text("It answers miss for circles that just touch."),
                  "Compare with <=, not with <.", shown);
    } else {
        add_cause(to, "ties",
                  format_text("It gives points that lie exactly on an edge to another of the "
                              "hexagons that meet there."),
                  "Give such a point to the hexagon on its +x side.", shown);
    }
    offer_terms(to, all, &all->under.scene);
    to->passes.promise.strict_ties = false;
    return true;
}

/* The sweep knows the greatest depth, so this tolerance is sure to pass. Among hostile inputs it
 * would be too great to mean anything. */
static void offer_tolerance(diagnosis *to, const evidence *all) {
    const tally *found = all->found;
    if (all->under.domain.hostile || found->examples[0].depth == NO_DEPTH ||
        all->under.promise.kind == PROMISE_SPECIMEN) {
        return;
    }
    const double digit = pow(10, floor(log10(found->max_depth)) - 1);
    const double tolerance = (floor(found->max_depth / digit + 0.01) + 1) * digit;
    for (size_t i = 0; i < all->count; i++) {
        if (all->seen[i].is_own &&
            tolerance > tolerance_cap(&all->under.scene, all->seen[i].point)) {
            offer_terms(to, all,
                        &all->under.scene); /* the default may do, which goes by each shape */
            return;
        }
    }
    to->is_convention = true;
    to->passes = all->under;
    to->passes.promise = promise_of_tolerance(tolerance, all->under.promise.strict_ties &&
                                                             found->counts[COUNT_TIES_OTHER] == 0);
}

static bool is_float_rounding(const scene *in, const observation *one) {
    (void)in;
    return one->is.depth <= one->rounding;
}

bool blame_float_rounding(evidence *all, diagnosis *to) {
    const survey found = survey_failures(all, true, is_float_rounding);
    if (!found.simplest) {
        return false;
    }
    add_cause(to, "precision",
              format_text("It is right up to float rounding, which is more than the tolerance "
                          "allows."),
              "Allow for rounding, or use exact arithmetic, as the hexhit library does.",
              found.simplest);
    offer_tolerance(to, all);
    return true;
}

static bool is_unresolved(const scene *in, const observation *one) {
    return one->is.depth <= float_rounding(in, one->point) / 4;
}

/* Rounding grows with the magnitude. Errors that set in all at once have another cause. */
static bool sets_in_at_once(const evidence *all) {
    const scene *in = &all->under.scene;
    double onset = INFINITY;
    for (const observation *one = all->seen; one < all->seen + all->count; one++) {
        onset = one->fails ? fmin(onset, float_rounding(in, one->point)) : onset;
    }
    bool has_nearer = false;
    for (const observation *one = all->seen; one < all->seen + all->count; one++) {
        const double rounding = float_rounding(in, one->point);
        if (rounding < onset / 2 && rounding > one->rounding) {
            if (one->is.depth > 0x1p-9 * rounding) {
                return false;
            }
            has_nearer = true;
        }
    }
    return has_nearer;
}

bool blame_unresolved_floats(evidence *all, diagnosis *to) {
    const observation *shown = survey_failures(all, false, is_unresolved).simplest;
    if (!shown || sets_in_at_once(all)) {
        return false;
    }
    const scene *in = &all->under.scene;
    const double magnitude = reach_needed(in, shown->point);
    const double cap = tolerance_cap(in, shown->point);
    add_cause(to, "precision",
              cap < 0x1p-60 ? format_text("It is right up to float rounding, but the squares of "
                                          "such small lengths underflow a float.")
                            : format_text("It is right up to float rounding, but floats are too "
                                          "coarse for shapes of this size so far out. "
                                          "Near %.3g they lie %.2g apart, and an error of more "
                                          "than 1/32 of the shape, %.2g, never passes.",
                                          magnitude, ldexp(1, ilogb(magnitude) - 23), cap),
              "Subtract a nearby origin before anything else, or compute in double.", shown);
    return true;
}

/* As of fixed point, or of a formula that cancels a few bits. */
static bool is_coarse_rounding(const scene *in, const observation *one) {
    return one->is.depth <= fmax(4 * one->rounding, fmin(0x1p-7, feature_size(in) / 4096));
}

bool blame_coarse_rounding(evidence *all, diagnosis *to) {
    const survey found = survey_failures(all, false, is_coarse_rounding);
    if (found.places < LEAST_FAILURES) {
        return false;
    }
    add_cause(
        to, "precision",
        format_text("It is right up to a rounding that is coarser than a float's: the "
                    "answers that fail are up to %.2g deep.",
                    found.max_depth),
        "Keep more bits in its constants and intermediate results, or allow for the rounding.",
        found.simplest);
    offer_tolerance(to, all);
    return true;
}

static bool is_lost_fraction(const scene *in, const observation *one) {
    return !one->is_whole && one->is.depth <= whole_number_loss(in->kernel) + one->rounding;
}

bool blame_whole_numbers(evidence *all, diagnosis *to) {
    const survey found = survey_failures(all, false, is_lost_fraction);
    size_t whole = 0;
    for (size_t i = 0; i < all->count; i++) {
        whole += all->seen[i].is_whole;
    }
    if (found.places < LEAST_FAILURES || found.max_depth < 0.25 || whole < all->count / 16) {
        return false;
    }
    add_cause(to, "precision",
              format_text("It is right for whole numbers only, as if it dropped the fractions of "
                          "its inputs."),
              "Keep the inputs in floating point, or check it on whole numbers alone.",
              found.simplest);
    offer_terms(to, all, &all->under.scene);
    return true;
}

static bool is_within_a_pixel(const scene *in, const observation *one) {
    return one->is.depth <= fmin(1.5, feature_size(in) / 12);
}

bool blame_integer_division(evidence *all, diagnosis *to) {
    const survey found = survey_failures(all, false, is_within_a_pixel);
    if (!all->asked->needs_integers || found.places < LEAST_FAILURES) {
        return false;
    }
    add_cause(to, "precision",
              format_text("It is right to within a pixel or so, as when integer division drops a "
                          "remainder."),
              "Multiply out both sides of each comparison, so that nothing is divided.",
              found.simplest);
    offer_tolerance(to, all);
    return true;
}
