/* Output for a person: colour, aligned tables, and refusals. */
#ifndef HEXHIT_CLI_TERMINAL_H
#define HEXHIT_CLI_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

enum { EXIT_PASSED, EXIT_CHECK_FAILED, EXIT_BAD_INPUT, EXIT_SUBJECT_FAILED };

/* Prints one line to standard error, and exits with EXIT_BAD_INPUT. */
_Noreturn void refuse(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* If set, it is told the message first. */
extern void (*on_refusal)(const char *message);

/* Prints such a line, and goes on. */
void print_notice(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Refuses with the message, unless it is NULL. */
void refuse_if(char *problem);

/* This program as it was typed, quoted for a shell. */
const char *program_word(void);

/* Returns `status`, unless standard output could not be written. */
int close_output(int status);

typedef enum { TINT_NONE, TINT_GOOD, TINT_BAD, TINT_NOTE, TINT_FAINT } tint;

/* In colour on a terminal, unless NO_COLOR is set. */
void print_tinted(tint shade, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Prints the text and a newline, then frees the text. */
void print_new_line(char *text);

typedef struct table table;

/* The headings are separated by '|'. One that begins with '>' is aligned right. */
table *table_create(const char *headings);

/* Adds the next cell, row by row. */
void table_add(table *to, tint shade, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Prints it, and frees it. */
void table_print(table *whole);

#endif
