/* What the fault models of all kernels that test circles share. */
#ifndef HEXHIT_KERNELS_CIRCLE_MODELS_H
#define HEXHIT_KERNELS_CIRCLE_MODELS_H

#include "diagnose/hypotheses.h"
#include "kernels/circle_rules.h"

/* Code that always answers alike has no rule to find. */
bool has_hits_and_misses(const Constraints *constraints);

/* Frees the model's first constant, if the rule fits one number. */
void start_constant(const CircleRule *rule, const Constraints *constraints, FaultModel *model);

/* With the model's constants filled in. It is interned. */
const char *rule_message(const CircleRule *rule, const FaultModel *model);

bool has_infinity(const Problem *problem, const Observation *observation);
bool has_negative_radius(const Problem *problem, const Observation *observation);

/* The first rows of a KernelCauses' extremes. `count` is the number of inputs, as a word. */
// clang-format off
#define INVALID_CIRCLE_EXTREMES(count)                                                             \
    {has_nan, "unknown",                                                                           \
     "It answers hit when an input is NaN. Every comparison with NaN is false, so code that "      \
     "misses only if the distance is greater lets it through.",                                    \
     "Test for the hit, with distance <= sum, and not for the miss."},                             \
    {has_infinity, "unknown", "It answers hit when an input is infinite.",                         \
     "Answer miss unless all " count " inputs are finite."},                                       \
    {has_negative_radius, "unknown", "It answers hit when a radius is negative.",                  \
     "Answer miss unless both radii are 0 or more."}
// clang-format on

#endif
