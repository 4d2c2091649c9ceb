/* Reads what an --exec command prints: a line for each answer. */
#ifndef HEXHIT_SUBJECT_ANSWER_LINES_H
#define HEXHIT_SUBJECT_ANSWER_LINES_H

#include "model/answer.h"

enum { LONGEST_ANSWER_LINE = 1000 };

/* Set the first four members, and leave the rest zero. */
typedef struct {
    AnswerType answer_type;
    const char *prefix; /* or NULL */
    Answers answers;
    size_t due;

    size_t answered;
    size_t passed_over; /* lines without the prefix */
    char nonsense[320]; /* empty, or a message after which nothing more is read */

    size_t length; /* of the line so far, though no more is kept than fits */
    char line[LONGEST_ANSWER_LINE + 1];
} AnswerLines;

/* Takes the next bytes, wherever they are cut. */
void answer_lines_add(AnswerLines *reader, const char *bytes, size_t count);

/* Takes a last line that has no newline. */
void answer_lines_finish(AnswerLines *reader);

#endif
