/* For code that is right when it is called in another way: the --expr that calls it so. */
#ifndef HEXHIT_OPTIONS_OTHER_CALL_H
#define HEXHIT_OPTIONS_OTHER_CALL_H

#include "diagnose/diagnose.h"
#include "options/request.h"

/* Makes the call that the diagnosis asks for, if any. If a sample of the domain then passes, marks
 * the diagnosis as a convention and returns true, with the new expression in *source. */
bool try_other_call(Diagnosis *diagnosis, const Request *request, const SubjectInfo *info,
                    const Setup *failed, Source *source);

#endif
