/* A file of --answers: a subject and its domain in one. */
#ifndef HEXHIT_CLI_ANSWERS_FILE_H
#define HEXHIT_CLI_ANSWERS_FILE_H

#include "cli/log_precision.h"
#include "options/request.h"
#include "subject/recorded.h"

/* A file's rows in one precision or, with --at, one of them. */
typedef struct {
    Problem problem;
    Domain domain;
} Rows;

typedef struct {
    Recording stored, judged; /* the second owns nothing */
    LogReading reading;
    Subject *subject;
    Rows own_rows;
    Rows rows_for_code; /* in the request's precision, whichever the file was found to have */
} AnswersFile;

AnswersFile *answers_file_open(const Request *request, const SubjectRequest *asked, GError **error);

/* Says what was passed over or left in doubt. */
void answers_file_print_notices(const AnswersFile *file);

void answers_file_free(void *opened);

#endif
