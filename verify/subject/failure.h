/* How the subjects that run the user's code say that it failed. */
#ifndef HEXHIT_SUBJECT_FAILURE_H
#define HEXHIT_SUBJECT_FAILURE_H

#include "model/subject_info.h"

/* While looking for the input at which code hangs, it is given at most this long for each. */
#define SEARCH_SECONDS 2.0

/* Sets the error, with the message made printable and cut to a page. Returns false. */
static inline bool subject_fail(SubjectError *error, const char *message, uint64_t index) {
    g_autofree char *printable = printable_text(message, "\n\t");
    *error = (SubjectError){intern_printf("%.4095s", printable), index};
    return false;
}

#endif
