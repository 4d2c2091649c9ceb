/* One invocation's checks, from the first sweep to the verdict. They are gathered in the JSON
 * document, which is the one source of every table and file. */
#ifndef HEXHIT_CLI_RUN_H
#define HEXHIT_CLI_RUN_H

#include "cli/progress.h"
#include "cli/subjects.h"
#include "io/json.h"
#include "sweep/sweep.h"

enum { MAX_SHARDS = 1 << 20 };

typedef struct {
    const arguments *given;
    json_t *document;
    json_t *checks;  /* within the document */
    json_t *seconds; /* that each check took. They are not stored, so that results repeat */
    double clock;    /* up to which they are accounted for */
    int threads;
    shard shard; /* this rank's */
    progress bar;
    double work_per_point; /* of the next sweep, in the bar's units */
    size_t sweeps;
} run;

/* `work` is the progress bar's total, over all shards. */
run run_begin(const arguments *given, double work);

/* Likewise, for checks that are already made. Takes over the document. */
run run_resume(const arguments *given, json_t *document);

/* Takes over a check of these indices. It shares the time since the last with `sharing` in all. */
void run_add_check(run *current, json_t *entry, index_range range, size_t sharing);

/* Appends a check per subject, and writes their plot data if the run has a folder. */
void run_sweep(run *current, const scene *in, const domain *over, const subject_list *subjects);

/* Ends a sweep. Writes its plot data, unless that is NULL, and takes it over. */
void run_add_plot(run *current, json_t *data);

/* Concludes, writes and prints. Returns the exit status. */
int run_finish(run *current);

#endif
