/* What may have disturbed a run. */
#ifndef HEXHIT_BENCH_CONDITIONS_H
#define HEXHIT_BENCH_CONDITIONS_H

#include "results/json.h"
#include "support/load.h"

#include <stdio.h>

typedef struct {
    double load; /* the cores that other programs kept busy, on average. NaN if it is unknown */
    const char *governor; /* NULL if it is unknown */
} Conditions;

/* The CPU time of the user's code, which has processes of its own, is no load. */
Conditions conditions_since(LoadSample start, double workers_seconds);

json_t *conditions_json(Conditions conditions);

/* A line for a loaded machine, and one for frequency scaling. */
void print_warnings(Conditions conditions, FILE *stream);

#endif
