/* Cube rounding with one slip in it, in each of the ways that the routine is commonly written. */
#ifndef HEXHIT_KERNELS_HEX_CAUSES_CUBE_SLIPS_H
#define HEXHIT_KERNELS_HEX_CAUSES_CUBE_SLIPS_H

#include "kernels/hex/causes/cell_shapes.h"

/* A rule for each kind of slip, the likeliest first. The list ends with one whose excess is NULL.
 */
extern const CellRule CUBE_SLIPS[];

/* A model's variant is below this. It says where the slip is, and how the rest is written. */
unsigned cube_slip_variants(const CellRule *rule);

#endif
