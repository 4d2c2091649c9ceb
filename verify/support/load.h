/* What else the machine is doing, and how it sets its clock. */
#ifndef HEXHIT_SUPPORT_LOAD_H
#define HEXHIT_SUPPORT_LOAD_H

typedef struct {
    double seconds;
    double others_seconds; /* of CPU time, on all cores, less this process's. NaN if unknown */
} LoadSample;

LoadSample load_sample(void);

/* The first core's frequency governor, interned. NULL if the system does not say. */
const char *frequency_governor(void);

#endif
