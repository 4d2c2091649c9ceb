/* The commands that repeat a check. They are interned. */
#ifndef HEXHIT_RESULTS_COMMAND_H
#define HEXHIT_RESULTS_COMMAND_H

#include "model/domain.h"
#include "model/tally.h"

/* How every stored command begins. */
#define VERIFY_PROGRAM "hexhit-verify"

const char *check_command(const Problem *problem, const Domain *domain, const char *subject_flags);

/* Gives the example the command that asks for its input alone. */
void set_replay(Example *example, const Problem *problem, const char *subject_flags);

#endif
