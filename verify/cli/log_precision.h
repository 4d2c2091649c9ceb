/* Whether a log of answers is one of floats or of doubles. */
#ifndef HEXHIT_CLI_LOG_PRECISION_H
#define HEXHIT_CLI_LOG_PRECISION_H

#include "import/answers_csv.h"
#include "model/subject_info.h"

/* Turns a recording of doubles into one of floats, unless its answers fit doubles better. */
void choose_log_precision(Recording *recording, const Problem *problem, Promise promise,
                          int threads);

#endif
