/* The files that hexhit writes, known by how they begin. No other file is replaced or removed. */
#ifndef HEXHIT_RESULTS_OWN_FILES_H
#define HEXHIT_RESULTS_OWN_FILES_H

#include "support/error.h"

typedef enum {
    FILE_VERIFY,
    FILE_PLOT,
    FILE_BENCH,
    FILE_TIMINGS, /* from --benchmark_out, in any format */
    FILE_JUNIT,
    FILE_JUNIT_REFUSAL, /* a JUnit file with no check in it */
    FILE_PAGE,
    FILE_FIGURE
} FileKind;

bool is_own_file(const char *path, FileKind kind);

/* Whether the file can be written, and is absent, empty, a device or ours. */
bool own_file_check(const char *path, FileKind kind, GError **error);

/* A plain file is written whole or not at all. */
bool own_file_write(const char *path, FileKind kind, const char *text, GError **error);

/* Moves the file if it is ours, or removes it if `target` is NULL. Any other is left alone. */
bool own_file_move(const char *path, FileKind kind, const char *target, GError **error);

#endif
