/* Finds the function that was asked for, and the call to make of it. */
#ifndef HEXHIT_SUBJECT_SIGNATURE_CHOICE_H
#define HEXHIT_SUBJECT_SIGNATURE_CHOICE_H

#include "subject/signature/call.h"

/* Whether FUNCTION names it, in full or by its last parts. Dots and colons are alike. */
bool names_function(const char *asked, const char *full_name);

/* The errors read on from the file's name, which is `path`. They say what to type instead. */
bool choose_call(const Description *description, const char *path, const char *asked,
                 const CallStyle *style, Call *call, GError **error);

/* Says that its result is no answer, and gives an --expr to edit. Returns false. */
bool fail_on_result(const char *path, const CallStyle *style, const Call *call, GError **error);

/* For when that call went wrong: the signature, and an --expr to paste. */
const char *call_advice(const Description *description, const char *path, const CallStyle *style,
                        const Call *call);

#endif
