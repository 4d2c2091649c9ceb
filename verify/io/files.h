/* Result files in JSON. These return NULL, or a new message that names the path and the cause. */
#ifndef HEXHIT_IO_FILES_H
#define HEXHIT_IO_FILES_H

#include "io/json.h"

#include "io/out_folder.h"

char *write_json_file(const char *path, file_kind kind, const json_t *document,
                      size_t jansson_flags);

/* The error's message, which it takes over; or NULL. */
char *problem_of(GError *error);

#define MAX_RESULT_BYTES (INT64_C(256) << 20)

/* Reads an object whose "format" this release knows. */
char *read_result_file(const char *path, json_t **document);

#endif
