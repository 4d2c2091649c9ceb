/* Builds a C or C++ file, with harness.h, into a shared object for the native worker. */
#ifndef HEXHIT_SUBJECT_LANGUAGES_C_COMPILE_H
#define HEXHIT_SUBJECT_LANGUAGES_C_COMPILE_H

#include "subject/language.h"

typedef struct {
    const char *name; /* as -x spells it */
    const char *compiler_variable, *usual_compiler;
    bool has_scopes;
} Dialect;

bool compile_dialect(const Dialect *dialect, const UserFunction *function, int *object_fd,
                     GError **error);

#endif
