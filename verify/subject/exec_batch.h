/* One run of an --exec command: inputs in, end of input, answers out, and a clean exit. */
#ifndef HEXHIT_SUBJECT_EXEC_BATCH_H
#define HEXHIT_SUBJECT_EXEC_BATCH_H

#include "model/answer.h"
#include "model/input.h"

/* Its texts are interned, and so is a result's. */
typedef struct {
    const char *command;
    const char *prefix; /* or NULL */
    AnswerType answer_type;
    double timeout; /* as the user gave it, for messages */
} ExecConfig;

typedef struct {
    enum { EXEC_DONE, EXEC_NONSENSE, EXEC_ENDED, EXEC_HUNG } outcome;
    size_t answered;
    const char *message; /* unless it is done */
} ExecResult;

/* It gives up after `timeout` seconds in which the command neither reads nor answers. */
ExecResult exec_batch(const ExecConfig *config, const Inputs *inputs, Answers answers,
                      double timeout);

#endif
