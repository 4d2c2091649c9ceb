/* Files of inputs with their answers: what --answers reads, and `vectors` writes. */
#ifndef HEXHIT_IMPORT_ANSWERS_CSV_H
#define HEXHIT_IMPORT_ANSWERS_CSV_H

#include "model/problem.h"

#include <stdio.h>

typedef struct {
    Inputs inputs;
    Answers answers;
    const char *passed_over; /* interned, such as "1 title line, 2 blank rows"; or NULL */
} Recording;

/* "-" is standard input. It gives a row or more, or an error with the line and the cause. */
bool recording_read(const char *path, const Problem *problem, Recording *recording, GError **error);
void recording_clear(Recording *recording);

void write_answers_header(FILE *file, const Kernel *kernel);
void write_answers_row(FILE *file, const Kernel *kernel, Input input, Answer answer);

#endif
