/* The true pairs of a scene that is too large for brute force. */
#ifndef HEXHIT_KERNELS_CIRCLE_PAIRS_REFERENCE_H
#define HEXHIT_KERNELS_CIRCLE_PAIRS_REFERENCE_H

#include "kernels/circle/pairs/scenes.h"
#include "model/pair_set.h"

PairSet true_pairs(const CircleScene *scene);

#endif
