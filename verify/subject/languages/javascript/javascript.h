/* Starts the harness that JavaScript and TypeScript share. */
#ifndef HEXHIT_SUBJECT_LANGUAGES_JAVASCRIPT_JAVASCRIPT_H
#define HEXHIT_SUBJECT_LANGUAGES_JAVASCRIPT_JAVASCRIPT_H

#include "subject/language.h"

#define NODE_ADVICE "Install Node.js (in Debian, the package nodejs), or name it in NODE"

/* `esbuild` is the command that compiles the file, with newlines between its words; or "". */
void add_node_command(const UserFunction *function, const char *esbuild, Launch *launch);

#endif
