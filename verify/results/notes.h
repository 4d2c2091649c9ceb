#ifndef HEXHIT_RESULTS_NOTES_H
#define HEXHIT_RESULTS_NOTES_H

#include "results/check.h"

/* Sentences on what a verdict on the user's code does and does not say. They are interned. */
GPtrArray *check_notes(const Check *check);

/* The one among them that sets its failures against those that are known; or NULL. */
const char *known_failures_note(const Check *check);

/* One of them, such as "It passes with --swap", with no stop; NULL unless other flags would do. */
const char *convention_note(const Check *check);

/* Some of them, a line each: the flags that were found, and what that cannot show. Or "". */
const char *found_notes(const Check *check);

#endif
