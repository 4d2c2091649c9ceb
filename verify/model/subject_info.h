/* Who is checked, and against what. Texts here are interned. */
#ifndef HEXHIT_MODEL_SUBJECT_INFO_H
#define HEXHIT_MODEL_SUBJECT_INFO_H

#include "model/promise.h"

typedef struct {
    const char *name;
    const char *flags;      /* those that select it again, quoted for a shell, each after a space */
    const char *call;       /* how a built-in was called, unless by plain batches; else NULL */
    const char *expression; /* how the user's function was called, in its language; or NULL */
    const char *isa;        /* or NULL */
    const char *same_bits;  /* names those that must give equal answers; or NULL */
    const char *skip_reason; /* NULL if it can run */
    uint64_t fingerprint;    /* of the user's file and flags, or rows, or command */
    Promise promise;

    /* If its problem was found from its own answers: the flags, and a remark on them or NULL. */
    const char *found_flags, *found_remark;
    bool built_in;
} SubjectInfo;

#define NO_INDEX UINT64_MAX

/* Why a subject gave no answers. */
typedef struct {
    const char *message; /* NULL if it did give them */
    uint64_t index;      /* of the input that did it, in the domain; or NO_INDEX */
} SubjectError;

#endif
