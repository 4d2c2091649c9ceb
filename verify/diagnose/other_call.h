/* Code that is right when it is called in another way. */
#ifndef HEXHIT_DIAGNOSE_OTHER_CALL_H
#define HEXHIT_DIAGNOSE_OTHER_CALL_H

#include "diagnose/evidence.h"

/* In the place of input i, the code is given input `source[i]`, doubled if need be. */
typedef struct {
    int source[MAX_INPUTS];
    bool is_doubled[MAX_INPUTS];
} OtherCall;

/* Marks the diagnosis as a convention, if the subject's call can be rewritten, and a sample of the
 * domain then passes. */
void suggest_call(Diagnosis *diagnosis, const Evidence *evidence, const OtherCall *call);

#endif
