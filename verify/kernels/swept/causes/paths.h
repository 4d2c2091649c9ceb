/* Other rules for which moments of a step count. Each applies some rule for circles at rest. */
#ifndef HEXHIT_KERNELS_SWEPT_CAUSES_PATHS_H
#define HEXHIT_KERNELS_SWEPT_CAUSES_PATHS_H

#include "kernels/circle_rules.h"
#include "kernels/swept/swept.h"

typedef struct {
    Flight flight;
    Vector2 b_move;
    const CircleRule *radii; /* NULL for the right one */
    Pair circles;            /* for that rule; all but the offset is set */
    int steps;               /* for a rule of substeps */
} Movers;

typedef struct {
    const char *id; /* NULL for the rule that is right */

    /* How far apart the rule takes the circles to stay. It answers hit unless that is positive. */
    double (*gap)(const Movers *movers);

    const char *message, *fix; /* N after a dollar sign stands for the steps */
} PathRule;

/* Each list ends with one whose gap is NULL. The first starts with the rule that is right. */
extern const PathRule PATH_RULES[], SUBSTEP_RULES[];

#define CLOSEST_APPROACH_FIX                                                                       \
    "Test the closest approach: with p and v as B's start and motion less A's, it is at "          \
    "t = -p.v / v.v, clamped to [0, 1], or at t = 0 if v.v is 0."

#endif
