/* A statement about one number that is true of every failure, and of few right answers. */
#ifndef HEXHIT_DIAGNOSE_CLAIMS_H
#define HEXHIT_DIAGNOSE_CLAIMS_H

#include <stdbool.h>
#include <stddef.h>

/* The number's values at some inputs, in rising order. There is at least one. */
typedef struct {
    const double *values;
    size_t count;
} Sorted;

typedef struct {
    double value;
    bool is_included;
} Bound;

typedef struct {
    Bound least, most;        /* infinite for none */
    double period, remainder; /* the period is 0 for none */
    double (*whole)(double);  /* how the number is first made whole; or NULL */
    int constants;            /* how many were taken from the failures; 0 if there is no claim */
} Claim;

/* That the number has one value, or one remainder. `whole` is floor, trunc or NULL. */
Claim claim_lines(Sorted failing, double (*whole)(double));

/* That it lies between round bounds. It has only those past which failures would be expected. */
Claim claim_range(Sorted failing, Sorted right);

bool claim_holds(const Claim *claim, double value);

/* Interned, such as "y is 4 more than a multiple of 48". */
const char *claim_text(const Claim *claim, const char *name);

#endif
