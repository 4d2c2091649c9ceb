/* Files of inputs with their answers: what --answers reads, and `vectors` writes. */
#ifndef HEXHIT_IO_ANSWERS_CSV_H
#define HEXHIT_IO_ANSWERS_CSV_H

#include "model/scene.h"

#include <stdio.h>

/* The kinds of line that are passed over. */
typedef enum { LINE_SEP, LINE_TITLE, LINE_COMMENT, LINE_HEADER, LINE_BLANK, LINE_KINDS } line_kind;

typedef struct {
    inputs sent;
    answers given;
    size_t passed_over[LINE_KINDS];
} recording;

/* Returns NULL, with a row or more in *rows. Or else a new message with the line and the cause. */
char *read_answers(FILE *file, const scene *in, recording *rows);
void recording_free(recording *rows);

void write_answers_header(FILE *to, kernel_kind kernel);
void write_answers_row(FILE *to, kernel_kind kernel, input point, answer given);

#endif
