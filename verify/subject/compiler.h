/* Runs the compiler of any language, and leaves no file behind. */
#ifndef HEXHIT_SUBJECT_COMPILER_H
#define HEXHIT_SUBJECT_COMPILER_H

#include "support/launch.h"

typedef enum { COMPILER_SUCCEEDED, COMPILER_REJECTED, COMPILER_FAILED } CompilerResult;

/* A new string, without a byte order mark; or NULL. */
char *read_source(const char *path, GError **error);

/* A launch with the name of a temporary folder. Its supervisor makes the folder, so that there is
 * no moment at which kill -9 would leave it. */
Launch compiler_launch_new(void);

/* `output` is the file that the compiler writes in that folder, and *output_fd becomes a nameless
 * copy. It is NULL if the compiler only checks. `advice` is for when it cannot be run. */
CompilerResult run_compiler(const Launch *launch, const char *advice, const char *output,
                            int *output_fd, GError **error);

#endif
