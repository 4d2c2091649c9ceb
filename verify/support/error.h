/* Errors travel up as a GError, and only main turns one into an exit status. */
#ifndef HEXHIT_SUPPORT_ERROR_H
#define HEXHIT_SUPPORT_ERROR_H

#include <glib.h>
#include <stdbool.h>

enum { EXIT_PASSED, EXIT_CHECK_FAILED, EXIT_BAD_INPUT, EXIT_SUBJECT_FAILED };

/* Sets the error, unless an earlier one is there already. Returns false. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Likewise, with "cannot ACTION PATH" and the text of errno. */
bool fail_on_file(GError **error, const char *action, const char *path);

#endif
