/* The commands. Each returns the exit status, which an error overrides. */
#ifndef HEXHIT_CLI_COMMANDS_H
#define HEXHIT_CLI_COMMANDS_H

#include "options/request.h"

typedef int Command(const Request *request, GError **error);

Command command_gate;
Command command_contract;
Command command_check;
Command command_run;
Command command_vectors;
Command command_list;
Command command_compare;
Command command_merge;

#endif
