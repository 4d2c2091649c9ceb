/* Other rules for when two circles touch. Each compares some distance with some reach. */
#ifndef HEXHIT_KERNELS_CIRCLE_CAUSES_FAULT_MODELS_H
#define HEXHIT_KERNELS_CIRCLE_CAUSES_FAULT_MODELS_H

#include "diagnose/hypotheses.h"
#include "kernels/circle/circle.h"

bool find_circle_model(Constraints *constraints, FaultModel *model);
void describe_circle_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model);

#endif
