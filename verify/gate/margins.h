/* Inputs at the margins of the finest filters. Each probe is a problem of its own. */
#ifndef HEXHIT_GATE_MARGINS_H
#define HEXHIT_GATE_MARGINS_H

#include "sweep/run.h"

/* Appends a check for each implementation that has a promise, of each kernel that has probes. */
void check_margins(Run *run, uint64_t probes);

#endif
