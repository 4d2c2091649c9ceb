/* Names the mistakes behind a failed check, from a bounded sample of the subject's answers. */
#ifndef HEXHIT_DIAGNOSE_DIAGNOSE_H
#define HEXHIT_DIAGNOSE_DIAGNOSE_H

#include "results/check.h"
#include "subject/subject.h"

/* All that a check's flags say. */
typedef struct {
    Problem problem;
    Domain domain;
    Promise promise;
} Setup;

/* In the place of input i, the code is given input `source[i]`, doubled if need be. */
typedef struct {
    int source[MAX_INPUTS];
    bool is_doubled[MAX_INPUTS];
} OtherCall;

typedef struct {
    Cause causes[MAX_CAUSES]; /* at least one; its id is "unknown" if nothing explains it all */
    size_t count;
    bool is_convention;
    Setup passes; /* for a convention: that under which the answers are right */

    /* The code is right if it is called so. Only a real call can make that a convention. */
    bool has_other_call;
    OtherCall other_call;
} Diagnosis;

/* The tally holds at least one failing answer. The subject may be asked again, as thread 0. */
Diagnosis diagnose(const Problem *problem, const Domain *domain, Subject *subject,
                   const Tally *tally);

#endif
