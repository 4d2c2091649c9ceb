/* Turns the setup under which a subject passes into changes to the flags that were typed. */
#ifndef HEXHIT_OPTIONS_ADVICE_H
#define HEXHIT_OPTIONS_ADVICE_H

#include "diagnose/diagnose.h"
#include "options/request.h"

/* Sets the cause's flags, without and command. `other_call` is NULL unless it takes one. */
void advise_flags(Cause *cause, const Request *request, const SubjectInfo *info,
                  const Setup *failed, const Setup *passes, const Source *other_call);

/* Likewise, for the problem that another request states. */
void advise_problem(Cause *cause, const Request *request, const SubjectInfo *info,
                    const Request *other);

/* On a sample of the domain, and on the examples of a tally unless that is NULL. */
bool passes_sample(const Setup *setup, Subject *subject, const Tally *tally);

/* Flags that suit code would fail the log on whose rows it was checked. So the advice does without
 * the log, if the code passes the battery too. */
void leave_out_log(Setup *passes, const Problem *failed, Subject *subject);

#endif
