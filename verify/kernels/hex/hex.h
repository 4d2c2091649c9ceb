/* The kernel `hex`: which hexagon is under a point. */
#ifndef HEXHIT_KERNELS_HEX_HEX_H
#define HEXHIT_KERNELS_HEX_HEX_H

#include "kernels/hex/layout.h"
#include "model/problem.h"

enum { IN_X, IN_Y };

extern const Kernel HEX_KERNEL;

Problem hex_problem(const Precision *precision, Layout layout);

static inline const Layout *layout_of(const Problem *problem) {
    return (const Layout *)problem->parameters;
}

/* The parts of its descriptor. */
Problem hex_margin_probe(const Precision *precision, uint64_t index);
extern const struct KernelOracle HEX_ORACLE;
extern const struct KernelBattery HEX_BATTERY;
extern const struct KernelGate HEX_GATE;
extern const struct KernelFlags HEX_FLAGS;
extern const struct KernelCalls HEX_CALLS;
extern const struct KernelPlot HEX_PLOT;
extern const struct KernelCauses HEX_CAUSES;
extern const struct KernelFinder HEX_FINDER;

#endif
