/* Says why a C or C++ file that compiles has no function that can be called. */
#ifndef HEXHIT_SUBJECT_LANGUAGES_C_MISSING_FUNCTION_H
#define HEXHIT_SUBJECT_LANGUAGES_C_MISSING_FUNCTION_H

#include "subject/languages/c/compile.h"

/* The error gives the signature that is due, and the functions that `text` seems to define. */
bool fail_on_missing_function(GError **error, const Dialect *dialect, const UserFunction *function,
                              const char *text);

#endif
