/* Writes the call of a function, as an expression in its own language. */
#ifndef HEXHIT_SUBJECT_SIGNATURE_CALL_H
#define HEXHIT_SUBJECT_SIGNATURE_CALL_H

#include "model/kernel.h"
#include "subject/signature/description.h"

/* What an expression calls the instance that was made for it. */
#define INSTANCE_NAME "hexhit_instance"

typedef struct {
    const Kernel *kernel;
    const char *real_suffix; /* makes a whole literal a real one, where that is needed; or NULL */
    const char *f32_suffix;  /* likewise makes any other literal a float */
    const char *size;        /* to suggest for a parameter of that name; or NULL */
    bool uses_xy_plane;      /* of a vector in space; else the plane is x and z */
    bool asks_for_unsure;    /* no parameter without a default is left out */
} CallStyle;

/* Its texts are interned. */
typedef struct {
    const Callable *function;
    const char *shown;      /* the whole call, for people and for --expr */
    const char *instance;   /* the part of it that need be evaluated only once; or NULL */
    const char *expression; /* the rest */

    bool places_inputs;  /* else `shown` only has them in their order */
    const char *missing; /* the parameters for which `shown` has made-up values; or NULL */
    bool takes_integers;
    bool narrows;     /* an input goes to an integer that cannot hold all of them */
    bool is_in_space; /* it has a vector with a z */
    bool is_guess;    /* something was left out, left 0, or stood in for */
    bool is_plain;    /* the inputs as they are, in their order, and no more */
    bool is_in_order; /* likewise, though further parameters may be left out */
    int cost;         /* the lower, the better an overload serves */
} Call;

Call write_call(const Description *description, const Callable *function, const CallStyle *style);

#endif
