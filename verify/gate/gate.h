/* The release gate. It adds to a run's results, and prints nothing. */
#ifndef HEXHIT_GATE_GATE_H
#define HEXHIT_GATE_GATE_H

#include "model/gate_plan.h"
#include "sweep/run.h"

/* Begins the run too. */
bool gate_run(Run *run, GateLevel level, GError **error);

/* Completes a gate's summary from its checks: each implementation's totals, and the failures that
 * no one check shows. */
void gate_conclude(Results *results);

#endif
