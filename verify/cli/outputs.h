/* Where a run's results go: --out, --junit and standard output. */
#ifndef HEXHIT_CLI_OUTPUTS_H
#define HEXHIT_CLI_OUTPUTS_H

#include "options/request.h"
#include "sweep/run.h"

/* Moves earlier results aside, so that none reads as current whatever happens next. */
bool claim_outputs(const Request *request, GError **error);

/* Writes the message to the JUnit file, unless results are there already. */
void record_refusal(const char *message);

/* A run as the request asks for it, yet to begin. It takes over the results. */
Run run_of(const Request *request, Results *results);

static inline void run_clear(Run *run) {
    results_free(run->results);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* Gathers the results of a run, stores and prints them, and returns the exit status. */
int publish_results(Run *run, const Request *request, GError **error);

#endif
