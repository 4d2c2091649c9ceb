/* The truth. It shares no code with the kernels, and finds cells by another method.
 *
 * There are three tiers: a filter in double, 128-bit integers for small dyadic inputs, and GMP. */
#ifndef HEXHIT_ORACLE_ORACLE_H
#define HEXHIT_ORACLE_ORACLE_H

#include "model/tally.h"

/* Holds scratch space, so each thread needs its own. */
typedef struct oracle oracle;

typedef enum { ORACLE_ALL_TIERS, ORACLE_GMP_ALONE } oracle_tiers;

/* The scene must outlive it. */
oracle *oracle_create(const scene *in, oracle_tiers tiers);
void oracle_free(oracle *judge);

typedef struct {
    answer want;
    bool tie;
} truth;

/* Inputs here are the points as judged: see scene_judged. */
truth oracle_truth(oracle *judge, input point);

/* How far the point is from where `got` would be right. 0 if it is right there, or at a tie would
 * be under another convention. Otherwise good to six digits, or NO_DEPTH. */
double oracle_depth(oracle *judge, input point, answer got);

/* Judges `got` against the known truth, and sets *depth. Skips a point off the map if
 * anything is due there. */
outcome oracle_outcome(oracle *judge, input point, truth known, answer got, double *depth);

/* The least depth of any other answer: the point's distance from a boundary. */
double oracle_clearance(oracle *judge, input point, truth known);

/* Along a row of a lattice only x changes, and it never falls. Returns how many of the row's
 * `count` points, from the first on, share the truth `known` of `first`. That is at least one, and
 * may be fewer than all that do. */
size_t oracle_run_length(oracle *judge, input first, truth known, const float *xs, size_t count);

#endif
