/* Each hypothesis adds its causes and returns true, or leaves the diagnosis as it was. */
#ifndef HEXHIT_DIAGNOSE_HYPOTHESES_H
#define HEXHIT_DIAGNOSE_HYPOTHESES_H

#include "diagnose/findings.h"

typedef bool hypothesis(evidence *all, diagnosis *to);

/* shallow.c: the boundaries are in the right place, but blurred. */
hypothesis blame_ties;
hypothesis blame_float_rounding;
hypothesis blame_unresolved_floats;
hypothesis blame_coarse_rounding;
hypothesis blame_whole_numbers;
hypothesis blame_integer_division;

/* geometry.c: the boundaries are elsewhere, or right in one region alone. */
hypothesis blame_exact_geometry;
hypothesis blame_rough_geometry;

/* hex_axes.c, hex_bounds.c, hex_wrap.c */
hypothesis blame_hex_bounds;
hypothesis blame_hex_axes;
hypothesis blame_hex_wrap;

/* extremes.c: this one speaks of invalid and huge inputs, which the others pass over. */
hypothesis blame_extremes;

#endif
