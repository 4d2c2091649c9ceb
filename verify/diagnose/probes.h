/* Inputs beyond the check's own, to tell mistakes apart and to find a small example. */
#ifndef HEXHIT_DIAGNOSE_PROBES_H
#define HEXHIT_DIAGNOSE_PROBES_H

#include "diagnose/evidence.h"
#include "model/rng.h"

typedef struct {
    const Evidence *evidence;
    Box area; /* for each point and centre */
    Inputs list;
    Rng rng;
} ProbeList;

/* Asks one batch, unless the subject is recorded. */
void probe_widely(Evidence *evidence);

/* Adds the nearest whole input, unless it is invalid, off the map or out of the area. */
void probes_add_whole(ProbeList *probes, Input input);

/* Adds whole points near the middle, a third of them on an axis through it. */
void probes_add_small(ProbeList *probes, Vector2 middle);

/* The nearest input that the subject may be sent. */
Input probe_snapped(const Evidence *evidence, Input input);

#endif
