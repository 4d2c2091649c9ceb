/* Holds the search for all pairs to the oracle. */
#ifndef HEXHIT_KERNELS_CIRCLE_PAIRS_CHECK_H
#define HEXHIT_KERNELS_CIRCLE_PAIRS_CHECK_H

#include "kernels/circle/pairs/scenes.h"
#include "model/gate_plan.h"

/* Asks the oracle about every pair, so it takes time and memory as the square of the circles. Call
 * it while faults are caught (support/guard_pages.h). A check that has a breach is left alone. */
void check_pairs_in(const CircleScene *scene, const char *name, SceneCheck checks[], size_t count);

extern const SceneGate PAIRS_GATE;

#endif
