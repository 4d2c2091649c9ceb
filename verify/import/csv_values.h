/* The values in the fields of a CSV file, as programs and spreadsheets of any locale write them. */
#ifndef HEXHIT_IMPORT_CSV_VALUES_H
#define HEXHIT_IMPORT_CSV_VALUES_H

#include "support/error.h"

/* A number, with a point or a comma as its decimal mark. */
bool field_number(const char *field, double *value);

/* A word such as true or miss, or the number 1 or 0. */
bool field_boolean(const char *field, int *value);

/* Empty, or a word such as null. */
bool field_is_null(const char *field);

/* What a file's numbers show of its decimal mark. Alone, 1,250 may be a fraction or a whole number.
 * It is a fraction if some other number, such as 0,5, has the same mark and cannot be whole. */
typedef struct {
    char symbol; /* 0 until a number has one */
    bool is_certain;
    size_t first_line;
    char first_number[32];
} DecimalMark;

/* Fails if the number has the other mark. */
bool decimal_mark_add(DecimalMark *mark, const char *number, size_t line_number, GError **error);

/* Fails if it may mark thousands, unless it is the usual decimal mark with that delimiter. */
bool decimal_mark_check(const DecimalMark *mark, char delimiter, GError **error);

#endif
