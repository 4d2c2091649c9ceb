/* Whether a log of answers is one of floats or of doubles. */
#ifndef HEXHIT_CLI_LOG_PRECISION_H
#define HEXHIT_CLI_LOG_PRECISION_H

#include "import/answers_csv.h"
#include "model/subject_info.h"

typedef struct {
    Inputs floats;      /* its inputs, rounded; none if one is too great */
    bool is_of_doubles; /* its answers fit them better */

    /* If it passes only as floats, and does not look like floats: the answers that fail as doubles.
     */
    uint64_t doubtful;
} LogReading;

/* The recording is of doubles. */
LogReading choose_log_precision(const Recording *recording, const Problem *problem, Promise promise,
                                int threads);

#endif
