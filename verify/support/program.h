/* What main does around a command, in either program. Nothing else ends the process. */
#ifndef HEXHIT_SUPPORT_PROGRAM_H
#define HEXHIT_SUPPORT_PROGRAM_H

#include <glib.h>

/* Names the program, and makes a lack of memory or threads end it with EXIT_BAD_INPUT and a
 * message. `on_abort` may be NULL. It is told that message first. */
void program_begin(const char *argv0, void (*on_abort)(const char *message));

/* Prints the error, if there is one, and frees it. Returns the status for main to return. */
int program_end(int status, GError *error);

#endif
