/* A file of --answers: a subject and its domain in one. */
#ifndef HEXHIT_CLI_ANSWERS_FILE_H
#define HEXHIT_CLI_ANSWERS_FILE_H

#include "options/request.h"
#include "subject/recorded.h"

typedef struct {
    Recording recording;
    Problem problem;
    Domain domain; /* its rows or, with --at, one of them */
    Subject *subject;
} AnswersFile;

AnswersFile *answers_file_open(const Request *request, const SubjectRequest *asked, GError **error);
void answers_file_free(void *file);

#endif
