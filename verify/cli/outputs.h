/* The outputs of a run, from its first moment to a refusal. */
#ifndef HEXHIT_CLI_OUTPUTS_H
#define HEXHIT_CLI_OUTPUTS_H

#include "cli/arguments.h"

/* Moves earlier results aside, and has any later refusal written into the JUnit file. Returns NULL,
 * or a new message if an output cannot be had. */
char *claim_outputs(const arguments *given);

#endif
