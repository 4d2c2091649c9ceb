/* Describes the functions of a compiled file. */
#ifndef HEXHIT_SUBJECT_DEBUG_INFO_FUNCTIONS_H
#define HEXHIT_SUBJECT_DEBUG_INFO_FUNCTIONS_H

#include "subject/debug_info/debug_info.h"
#include "subject/language.h"

/* Adds those of the user's own file, and any other of the name that was asked for, which
 * hexhit_probe may point to. Returns whether there was one of that name. */
bool describe_functions(const DebugInfo *info, const UserFunction *asked, Description *description);

#endif
