/* The kernel `circle`: whether two circles touch. On a lattice, circle B moves. */
#ifndef HEXHIT_KERNELS_CIRCLE_CIRCLE_H
#define HEXHIT_KERNELS_CIRCLE_CIRCLE_H

#include "model/problem.h"

enum { IN_AX, IN_AY, IN_AR, IN_BX, IN_BY, IN_BR, CIRCLE_INPUTS };

extern const Kernel CIRCLE_KERNEL;

/* Circle A is at zero. */
Problem circle_problem(const Precision *precision, double a_radius, double b_radius);

static inline double radius_sum(const Input *pair) {
    return pair->values[IN_AR] + pair->values[IN_BR];
}

/* From A's centre to B's. */
static inline Vector2 centre_offset(const Input *pair) {
    return (Vector2){pair->values[IN_BX] - pair->values[IN_AX],
                     pair->values[IN_BY] - pair->values[IN_AY]};
}

/* The parts of its descriptor. */
extern const struct KernelOracle CIRCLE_ORACLE;
extern const struct KernelBattery CIRCLE_BATTERY;
extern const struct KernelGate CIRCLE_GATE;
extern const struct KernelFlags CIRCLE_FLAGS;
extern const struct KernelCalls CIRCLE_CALLS;
extern const struct KernelPlot CIRCLE_PLOT;
extern const struct KernelCauses CIRCLE_CAUSES;

#endif
