/* Where code can be right although it is wrong elsewhere: on positive coordinates, or on numbers
 * too small to overflow. */
#ifndef HEXHIT_DIAGNOSE_REGIONS_H
#define HEXHIT_DIAGNOSE_REGIONS_H

#include "diagnose/evidence.h"

typedef struct {
    const char *id; /* of the mistake that shows outside */

    /* The region is where this stays below the limit. With a limit of 0, it is in cells. */
    double (*measure)(const Problem *problem, Input point);
    double limit;

    double coarseness; /* the depth that such code loses on fractions, even inside */
    const char *message, *fix;

    /* It is only of use beside another mistake. Its measure then has to bound what any such code
     * computes, and may be up to LOOSEST_MEASURE times that. */
    bool needs_model;
} Region;

#define LOOSEST_MEASURE 2.5

/* A measure: how far the most negative coordinate is below zero. */
double below_zero(const Problem *problem, Input point);

bool region_holds(const Region *region, const Problem *problem, Input point);

/* Whether the point is just outside. */
bool region_borders(const Region *region, const Problem *problem, Input point);

#endif
