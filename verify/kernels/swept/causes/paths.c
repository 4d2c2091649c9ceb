#include "kernels/swept/causes/paths.h"

static double gap_at(const Movers *movers, double time) {
    Pair circles = movers->circles;
    circles.dx = distance_at(movers->flight, time);
    return movers->radii ? movers->radii->gap(circles) : circles.dx - movers->flight.reach;
}

static double segment(const Movers *movers) {
    return gap_at(movers, closest_time(movers->flight));
}

/* ---- Some moments only ---- */

static double start_alone(const Movers *movers) {
    return gap_at(movers, 0);
}

static double end_alone(const Movers *movers) {
    return gap_at(movers, 1);
}

static double both_ends(const Movers *movers) {
    return fmin(start_alone(movers), end_alone(movers));
}

/* At t = i / steps, for i from `first` to `last`. */
static double nearest_substep(const Movers *movers, int first, int last) {
    const double nearest = round(unclamped_time(movers->flight) * movers->steps);
    return gap_at(movers, fmin(fmax(nearest, first), last) / movers->steps);
}

static double all_substeps(const Movers *movers) {
    return nearest_substep(movers, 0, movers->steps);
}

static double substeps_after_start(const Movers *movers) {
    return nearest_substep(movers, 1, movers->steps);
}

static double substeps_before_end(const Movers *movers) {
    return nearest_substep(movers, 0, movers->steps - 1);
}

/* ---- Moments outside the step ---- */

static double whole_line(const Movers *movers) {
    return gap_at(movers, unclamped_time(movers->flight));
}

static double ray_ahead(const Movers *movers) {
    return gap_at(movers, fmax(unclamped_time(movers->flight), 0));
}

static double ray_behind(const Movers *movers) {
    return gap_at(movers, fmin(unclamped_time(movers->flight), 1));
}

/* How far A would move until that time, which may be negative. */
static double length_until(const Movers *movers, double time) {
    return time * vector_length(movers->flight.move);
}

static double between_ends(const Movers *movers) {
    const double time = unclamped_time(movers->flight);
    return fmax(whole_line(movers), length_until(movers, fmax(-time, time - 1)));
}

/* ---- Circles that start in contact ---- */

static double entering(const Movers *movers) {
    return fmax(segment(movers), -start_alone(movers));
}

static double entering_or_leaving(const Movers *movers) {
    return fmax(segment(movers), -fmax(start_alone(movers), end_alone(movers)));
}

static double closing(const Movers *movers) {
    return fmax(segment(movers), length_until(movers, -unclamped_time(movers->flight)));
}

static double entering_ray(const Movers *movers) {
    return fmax(ray_ahead(movers), -start_alone(movers));
}

/* ---- Other motions ---- */

/* B sees A move by a_share of A's motion, less b_share of its own. */
static double with_shares(const Movers *movers, double a_share, double b_share) {
    const Vector2 move = movers->flight.move;
    const Vector2 b = movers->b_move;
    Movers other = *movers;
    other.flight.move = (Vector2){a_share * (move.x + b.x) - b_share * b.x,
                                  a_share * (move.y + b.y) - b_share * b.y};
    return segment(&other);
}

#define MOTION_RULE(name, a_share, b_share)                                                        \
    static double name(const Movers *movers) {                                                     \
        return with_shares(movers, a_share, b_share);                                              \
    }

MOTION_RULE(a_moves_alone, 1, 0)
MOTION_RULE(b_moves_alone, 0, 1)
MOTION_RULE(backwards, -1, -1)
MOTION_RULE(b_backwards, 1, -1)
MOTION_RULE(a_backwards, -1, 1)

#define CLAMP_FIX                                                                                  \
    "Clamp the time of the closest approach to [0, 1]. With the quadratic, the first root must "   \
    "be at most 1, and the second at least 0."
#define START_FIX "Answer hit at once if the circles touch at t = 0."
#define MOTION_FIX                                                                                 \
    "Subtract the motions as you do the centres: p = (bx - ax, by - ay) and v = (bdx - adx, bdy "  \
    "- ady)."
#define PASSES_THROUGH ", so a fast circle passes through the other."

const PathRule PATH_RULES[] = {
    {.gap = segment},
    {"tunnelling", both_ends, "It tests only the start and the end of the step" PASSES_THROUGH,
     CLOSEST_APPROACH_FIX},
    {"tunnelling", end_alone, "It tests only the end of the step" PASSES_THROUGH,
     CLOSEST_APPROACH_FIX},
    {"tunnelling", start_alone, "It tests only the start of the step" PASSES_THROUGH,
     CLOSEST_APPROACH_FIX},
    {"unclamped", whole_line,
     "It follows the whole line of the motion, before the step and after it.", CLAMP_FIX},
    {"unclamped", ray_ahead, "It follows the motion on past the end of the step, as a ray.",
     CLAMP_FIX},
    {"unclamped", ray_behind, "It follows the motion back before the start of the step.",
     CLAMP_FIX},
    {"unclamped", between_ends,
     "It answers miss whenever the closest approach of the whole line is outside the step, and "
     "so loses contacts at either end.",
     CLAMP_FIX},
    {"unclamped", entering_ray,
     "It follows the motion on past the end of the step, and misses circles that overlap from the "
     "start.",
     CLAMP_FIX},
    {"contained", entering,
     "It misses circles that overlap from the start, as if it asked for a first root of 0 or more.",
     START_FIX},
    {"contained", entering_or_leaving,
     "It misses circles that overlap for the whole step, as if it asked for a root within it.",
     START_FIX},
    {"contained", closing, "It misses circles that overlap at the start, but are moving apart.",
     START_FIX},
    {"arguments", a_moves_alone, "It leaves B's motion out.", MOTION_FIX},
    {"arguments", b_moves_alone, "It leaves A's motion out.", MOTION_FIX},
    {"arguments", backwards, "It moves both circles backwards.", MOTION_FIX},
    {"arguments", b_backwards, "It moves B backwards, as if it added the two motions.", MOTION_FIX},
    {"arguments", a_backwards, "It moves A backwards, as if it added the two motions.", MOTION_FIX},
    {0},
};

#define SUBSTEPS "It tests only the ends of $N substeps"

const PathRule SUBSTEP_RULES[] = {
    {"tunnelling", all_substeps, SUBSTEPS " and the start" PASSES_THROUGH, CLOSEST_APPROACH_FIX},
    {"tunnelling", substeps_after_start, SUBSTEPS PASSES_THROUGH, CLOSEST_APPROACH_FIX},
    {"tunnelling", substeps_before_end, "It tests only the starts of $N substeps" PASSES_THROUGH,
     CLOSEST_APPROACH_FIX},
    {0},
};
