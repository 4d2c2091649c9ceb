/* Completes a partial problem, for each subject from its own answers. */
#ifndef HEXHIT_CLI_FOUND_PROBLEM_H
#define HEXHIT_CLI_FOUND_PROBLEM_H

#include "options/request.h"
#include "results/check.h"

/* Returns a request for each subject, with the flags that were found, and notes them in its info. A
 * subject that gives no answers is replaced by one that reports why, and its request stays partial.
 * It is an error if nothing can be found for one; the array is then shorter. */
GPtrArray *requests_for_subjects(const Request *request, GPtrArray *subjects, GError **error);

/* Cells of a wrong shape leave their size and origin in doubt. Beside such a mistake, the code is
 * not blamed for differing from what was only guessed. */
void drop_guessed_causes(Check *check);

/* Code whose failure has no known cause may be right for other flags altogether. If it is, that
 * becomes the cause. */
void try_found_flags(Check *check, const Request *request, Subject *subject);

#endif
