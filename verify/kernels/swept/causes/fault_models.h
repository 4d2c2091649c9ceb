/* What faulty swept tests would answer. */
#ifndef HEXHIT_KERNELS_SWEPT_CAUSES_FAULT_MODELS_H
#define HEXHIT_KERNELS_SWEPT_CAUSES_FAULT_MODELS_H

#include "kernels/circle_models.h"
#include "kernels/swept/causes/paths.h"

bool find_swept_model(Constraints *constraints, FaultModel *model);
void describe_swept_model(Diagnosis *diagnosis, Constraints *constraints, const FaultModel *model);

/* How deep an error the quadratic's discriminant can cause here, in a type of so many digits. */
double cancellation_depth(const Input *pair, int digits);

/* kinds.c: mistakes that are known by what all their failures share, whatever their details. */
Hypothesis explain_cancellation;
Hypothesis explain_ignored_motion;
Hypothesis explain_tunnelling;

#endif
