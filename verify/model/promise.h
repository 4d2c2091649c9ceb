/* What an implementation is held to. */
#ifndef HEXHIT_MODEL_PROMISE_H
#define HEXHIT_MODEL_PROMISE_H

#include "model/scene.h"

typedef enum {
    PROMISE_EXACT,
    PROMISE_BOUND,     /* relative * M + absolute, with M as in hexhit.h */
    PROMISE_SPECIMEN,  /* nothing */
    PROMISE_TOLERANCE, /* the depth in `absolute` */
    PROMISE_ROUNDING   /* float rounding: the default for a user's code */
} promise_kind;

typedef struct {
    promise_kind kind;
    double relative, absolute;
    double reach; /* inputs beyond it are skipped; infinite for none */
    bool strict_ties;
    const char *text; /* NULL unless the implementation states its own */
} promise;

/* For code that states no promise. A negative tolerance stands for float rounding. */
promise promise_of_tolerance(double tolerance, bool strict_ties);

/* The default tolerance is the lesser of these two: the depth that float rounding can account for,
 * and 1/32 of the shape. */
double float_rounding(const scene *in, input point);
double tolerance_cap(const scene *in, input point);

/* A power of two up to which float rounding stays under the cap, for a shape of this size. */
double resolved_range(double size);

/* The greatest depth that passes at this input. */
double promise_allowance(const promise *made, const scene *in, input point);

/* The least reach that covers this input. Infinite for what is no point, or no pair of circles. */
double reach_needed(const scene *in, input point);

/* The greatest of reach_needed over the inputs, or more. */
double reach_needed_by_all(const scene *in, const inputs *points);

#endif
