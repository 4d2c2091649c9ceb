/* The steps of a kernel's command, so that many requests can go into one run. */
#ifndef HEXHIT_CLI_COMMAND_CHECK_H
#define HEXHIT_CLI_COMMAND_CHECK_H

#include "options/request.h"
#include "sweep/run.h"

/* All that can be refused is, before any code is built. Returns the files of --answers, in a new
 * array even after an error. */
GPtrArray *check_subjects(const Request *request, GError **error);

/* Builds and runs the request's subjects, and appends their checks. That is one unit of the run's
 * work. */
bool run_request(Run *run, const Request *request, const GPtrArray *files, GError **error);

void print_file_notices(const GPtrArray *files);

#endif
