/* What code takes its six inputs for. */
#ifndef HEXHIT_KERNELS_CIRCLE_CAUSES_READINGS_H
#define HEXHIT_KERNELS_CIRCLE_CAUSES_READINGS_H

#include "diagnose/hypotheses.h"
#include "kernels/circle/circle.h"
#include "kernels/circle_rules.h"

/* Which radii it takes for diameters. The last two are by integer division. */
typedef enum {
    HALVES_NONE,
    HALVES_BOTH,
    HALVES_A,
    HALVES_B,
    HALVES_SUM_DOWN,
    HALVES_EACH_DOWN,
    HALVINGS
} Halving;

/* A model holds it among its doubles. */
typedef struct __attribute__((may_alias)) {
    uint8_t from[CIRCLE_INPUTS];  /* the input that it uses where each is due */
    uint8_t again[CIRCLE_INPUTS]; /* likewise, in the second factor of each square */
    Halving halving;
    bool is_mistyped; /* it uses some input twice, so that no other call would mend it */
} Reading;

extern const Reading PLAIN_READING;

/* A new array of the others, the likeliest first. Of orders that give right code the same answers,
 * it has one. */
GArray *list_readings(void);

Pair read_pair(const Reading *reading, const Input *input);

/* Adds its cause, unless it is the plain one. */
void describe_reading(Diagnosis *diagnosis, const Problem *problem, const Reading *reading,
                      const Observation *shown);

/* Of one that is not mistyped: the call under which each input gets to where it is due. */
OtherCall call_for(const Reading *reading);

#endif
