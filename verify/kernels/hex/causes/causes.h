/* The parts of the hexagons' KernelCauses. */
#ifndef HEXHIT_KERNELS_HEX_CAUSES_CAUSES_H
#define HEXHIT_KERNELS_HEX_CAUSES_CAUSES_H

#include "diagnose/hypotheses.h"
#include "kernels/hex/hex.h"

/* axes.c, bounds.c, wrap.c */
Hypothesis explain_hex_axes;
Hypothesis explain_hex_bounds;
Hypothesis explain_hex_map_and_bounds;
Hypothesis explain_hex_wrap;

/* search.c */
bool find_hex_model(Constraints *constraints, FaultModel *model);
void seek_small_example(const FaultModel *model, Constraints *constraints);

/* slip_grid.c. The misfit is from 0 to 1. The guess has its origin and size left free to be fitted,
 * and each round refines it by the likeliest slip. */
double slipped_grid_misfit(const Layout *naming, const Constraints *constraints);
FaultModel guess_slipped_grid(const Layout *naming, const Constraints *constraints, int rounds);

/* slip_search.c. The first naming is the stated one. */
bool find_cube_slip(const Layout namings[], size_t count, Constraints *constraints,
                    FaultModel *model);

/* messages.c */
void describe_hex_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model);
bool hex_model_problem(const Evidence *evidence, const FaultModel *model, Problem *other);

#endif
