/* The files that hexhit writes, known by how they begin. No other file is replaced or removed. */
#ifndef HEXHIT_IO_OWN_FILES_H
#define HEXHIT_IO_OWN_FILES_H

#include <glib.h>
#include <stdbool.h>

typedef enum {
    FILE_VERIFY,
    FILE_PLOT,
    FILE_BENCH,
    FILE_TIMINGS, /* from --benchmark_out, in any format */
    FILE_JUNIT,
    FILE_JUNIT_REFUSAL, /* a JUnit file with no check in it */
    FILE_PAGE,
    FILE_FIGURE
} file_kind;

bool is_own_file(const char *path, file_kind kind);

/* Whether the file can be written, and is absent, empty, a device or ours. */
bool own_file_check(const char *path, file_kind kind, GError **error);

/* A plain file is written whole or not at all. */
bool own_file_write(const char *path, file_kind kind, const char *text, GError **error);

/* Moves the file if it is ours, or removes it if `target` is NULL. Any other is left alone. */
bool own_file_move(const char *path, file_kind kind, const char *target, GError **error);

/* Sets the error from errno, and returns false. */
bool fail_on_file(GError **error, const char *action, const char *path);

#endif
