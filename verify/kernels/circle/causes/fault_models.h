/* A model of a faulty hit test: a reading of the inputs, and a rule for when circles touch. */
#ifndef HEXHIT_KERNELS_CIRCLE_CAUSES_FAULT_MODELS_H
#define HEXHIT_KERNELS_CIRCLE_CAUSES_FAULT_MODELS_H

#include "diagnose/hypotheses.h"
#include "kernels/circle/circle.h"

bool find_circle_model(Constraints *constraints, FaultModel *model);
void describe_circle_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model);

#endif
