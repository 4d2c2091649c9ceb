/* What an implementation is held to. */
#ifndef HEXHIT_MODEL_PROMISE_H
#define HEXHIT_MODEL_PROMISE_H

#include "model/problem.h"

typedef enum {
    PROMISE_EXACT,
    PROMISE_BOUND,     /* relative * M + absolute, with M as in hexhit.h */
    PROMISE_SPECIMEN,  /* nothing */
    PROMISE_TOLERANCE, /* the depth in `absolute` */
    PROMISE_ROUNDING   /* the default for a user's code */
} PromiseKind;

typedef struct {
    PromiseKind kind;
    double relative, absolute;
    double reach; /* inputs beyond it are skipped; infinite for none */
    bool strict_ties;
    const char
        *text; /* NULL unless the implementation states its own, or it was read from a result */
} Promise;

/* For code that states no promise. */
Promise promise_of_rounding(const Precision *precision, bool strict_ties);
Promise promise_of_tolerance(double tolerance, bool strict_ties);

/* The default follows the precision. Any other promise stays as it is. */
static inline Promise promise_in_precision(Promise promise, const Precision *precision) {
    return promise.kind == PROMISE_ROUNDING ? promise_of_rounding(precision, promise.strict_ties)
                                            : promise;
}

/* The greatest depth that passes at this input. */
double promise_allowance(const Promise *promise, const Problem *problem, const Input *input);

/* The default tolerance is the lesser of these two: the depth that rounding can account for, and
 * 1/32 of the shape. */
double rounding_depth(const Problem *problem, const Input *input);
double tolerance_cap(const Problem *problem, const Input *input);

/* A power of two up to which rounding stays under the cap, for a shape of this size. */
double resolved_range(const Precision *precision, double size);

/* The least reach that covers this input. Infinite if the input is not valid. */
double reach_needed(const Problem *problem, const Input *input);

/* The greatest of reach_needed over the inputs, or more. */
double reach_needed_by_all(const Problem *problem, const Inputs *inputs);

#endif
