/* Finds a problem's parameters, such as a layout, from the answers of the user's code. */
#ifndef HEXHIT_DIAGNOSE_FINDER_H
#define HEXHIT_DIAGNOSE_FINDER_H

#include "subject/subject.h"
#include "support/flags.h"

enum { MAX_FOUND_FLAGS = 16 };

/* Its texts are interned. */
typedef struct {
    GivenFlag flags[MAX_FOUND_FLAGS]; /* those to add to the ones that were given */
    size_t count;
    const char *remark; /* on the flags, as a sentence; or NULL */
    bool is_stand_in;   /* the answers are wrong under any flags, and these only serve to show it */

    /* At most one of these is set, and then there are no flags. */
    const char *refusal; /* why nothing was found, and what to do */
    const char *failure; /* why the code gave no answers */
} Finding;

typedef struct KernelFinder {
    /* The problem is partial, and was read from `given`. The subject is asked as thread 0, for
     * multiples of the quantum unless that is 0. The same answers give the same finding. */
    Finding (*find)(const Problem *problem, const Flags *given, double quantum, Subject *subject);

    /* The ids of the causes that compare code with the parameters found. The list ends in NULL. */
    const char *const *guessed_causes;
} KernelFinder;

#endif
