/* Numbers that can be read off an observation, to say where the failures lie. */
#ifndef HEXHIT_DIAGNOSE_QUANTITIES_H
#define HEXHIT_DIAGNOSE_QUANTITIES_H

#include "diagnose/evidence.h"

/* What may be said of one: that it lies in a range; that it has one value, or evenly spaced ones.
 */
enum { HAS_RANGES = 1, HAS_LINES = 2 };

typedef struct Quantity Quantity;

struct Quantity {
    const char *name;
    double (*of)(const Quantity *self, const Problem *problem, const Observation *observation);
    unsigned traits;
    int columns[2], weights[2]; /* for `of` to use as it likes */
};

/* A new array of those that suit the problem's kernel, the plainest first. */
GArray *list_quantities(const Problem *problem);

#endif
