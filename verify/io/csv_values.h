/* The values in the fields of a CSV file, as programs and spreadsheets of any locale write them. */
#ifndef HEXHIT_IO_CSV_VALUES_H
#define HEXHIT_IO_CSV_VALUES_H

#include "io/text_source.h"

#include <stdbool.h>
#include <stddef.h>

/* A number, with a point or a comma as its decimal mark. */
bool field_number(const char *field, double *value);

bool field_truth(const char *field, bool *value);

/* Empty, or a word such as null. */
bool field_is_nothing(const char *field);

/* Whether a line holds data, however it is dressed, and so cannot be taken for a title. */
bool is_line_of_numbers(span line);

/* What a file's numbers show of its decimal mark. Alone, 1,250 may be a fraction or a whole number.
 * It is a fraction if some other number, such as 0,5, has the same mark and cannot be whole. */
typedef struct {
    char mark; /* 0 until a number has one */
    bool is_certain;
    size_t first_line;
    char first_number[32];
} mark_evidence;

/* These two return a new message, or NULL. */

/* Takes a field that is a number. */
char *mark_evidence_add(mark_evidence *seen, const char *field, size_t line);

/* The delimiter settles the doubt if it goes with that mark. */
char *mark_evidence_doubt(const mark_evidence *seen, char delimiter);

#endif
