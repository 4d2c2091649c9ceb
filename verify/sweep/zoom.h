#ifndef HEXHIT_SWEEP_ZOOM_H
#define HEXHIT_SWEEP_ZOOM_H

#include "results/json.h"
#include "sweep/sweep.h"

/* Asks a subject again, over up to three windows around an input. Returns a plot's "zooms". */
json_t *zoom_on(const Sweep *sweep, Subject *subject, Input worst);

#endif
