/* Turns the setup under which a subject passes into changes to the flags that were typed. */
#ifndef HEXHIT_OPTIONS_ADVICE_H
#define HEXHIT_OPTIONS_ADVICE_H

#include "diagnose/diagnose.h"
#include "options/request.h"

/* Sets the cause's flags, without and command. */
void advise_flags(Cause *cause, const Request *request, const SubjectInfo *info,
                  const Setup *failed, const Setup *passes);

#endif
