/* Output for a person: colour, notices and aligned tables. */
#ifndef HEXHIT_SUPPORT_TERMINAL_H
#define HEXHIT_SUPPORT_TERMINAL_H

#include "support/error.h"

/* One line on standard error, after the program's name. */
void print_notice(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Fails if any of standard output could not be written. */
bool flush_output(GError **error);

typedef enum { TINT_NONE, TINT_GOOD, TINT_BAD, TINT_NOTE, TINT_FAINT } Tint;

/* In colour on a terminal, unless NO_COLOR is set. */
void print_tinted(Tint tint, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct Table Table;

/* The headings are separated by '|'. One that begins with '>' is aligned right. */
Table *table_new(const char *headings);

/* Adds the next cell, row by row. */
void table_add(Table *table, Tint tint, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Prints it, and frees it. */
void table_print(Table *table);

#endif
