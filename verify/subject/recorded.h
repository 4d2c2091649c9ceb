/* Answers from a file, as a subject. */
#ifndef HEXHIT_SUBJECT_RECORDED_H
#define HEXHIT_SUBJECT_RECORDED_H

#include "import/answers_csv.h"
#include "subject/subject.h"

/* Input `i` of its domain is row `first_row + i`. The recording must outlive it. */
Subject *recorded_open(const Recording *recording, size_t first_row, SubjectInfo info);

#endif
