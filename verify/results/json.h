/* What all result files share. */
#ifndef HEXHIT_RESULTS_JSON_H
#define HEXHIT_RESULTS_JSON_H

#include "support/error.h"
#include "support/machine.h"

#include <jansson.h>

enum { RESULT_FORMAT = 1 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A whole number as an integer, and one that JSON cannot hold as "nan", "inf" or "-inf". */
json_t *json_from_number(double value);

/* Bytes that are not UTF-8 become '?'. NULL becomes null. */
json_t *json_from_text(const char *text);

json_t *json_from_machine(Machine machine);

/* A new string, which ends in a newline. */
char *json_file_text(const json_t *value, size_t jansson_flags);

/* Reads an object whose "format" this release knows. */
json_t *json_read_result(const char *path, GError **error);

#endif
