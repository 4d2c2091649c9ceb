/* Describes a C or C++ file, and builds it with harness.h into a shared object for the native
 * worker. */
#ifndef HEXHIT_SUBJECT_LANGUAGES_C_COMPILE_H
#define HEXHIT_SUBJECT_LANGUAGES_C_COMPILE_H

#include "subject/debug_info/debug_info.h"
#include "subject/language.h"

bool describe_dialect(Syntax syntax, const UserFunction *function, Description *description,
                      GError **error);
bool compile_dialect(Syntax syntax, const UserFunction *function, int *object_fd, GError **error);

bool compiles_as(Syntax syntax, const UserFunction *function);

#endif
