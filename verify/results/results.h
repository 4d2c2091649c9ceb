/* All that one run of the verifier found: the content of verify.json. docs/results.md has the keys.
 */
#ifndef HEXHIT_RESULTS_RESULTS_H
#define HEXHIT_RESULTS_RESULTS_H

#include "results/check.h"
#include "results/json.h"

/* One implementation in one precision, over all of the gate's checks. */
typedef struct {
    const Kernel *kernel;
    const Precision *precision;
    SubjectInfo info;
    Status status;
    uint64_t checks;
    Tally tally; /* without the calling contract, which compares an implementation with itself */
    bool has_exercise, is_unexercised; /* of a bound, over a whole gate */
} GateTotal;

/* A failure that no one check shows. */
typedef struct {
    const char *id, *kernel, *name, *message;
} GateFinding;

typedef struct {
    const char *level;   /* NULL if the run is no gate */
    const char *stopped; /* why it ended early; or NULL */

    /* These follow from the checks, and so are not read back. */
    uint64_t points;
    GArray *totals, *findings;
} GateSummary;

typedef struct {
    bool passed;
    const char *error; /* why the exit status is 2; or NULL. It is not read back */
    Machine machine;
    const char *date; /* YYYY-MM-DD in UTC, when it began. NULL in a result that has none */
    GArray *checks;
    Shard shard;
    bool lacks_plots;
    GateSummary gate;
} Results;

Results *results_new(void);
void results_free(Results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_free)

static inline Check *check_at(const Results *results, size_t index) {
    return &g_array_index(results->checks, Check, index);
}

/* The exit status that its checks and findings call for. */
int results_status(const Results *results);

/* Fails if every check from this one on was skipped. There must be some. */
bool require_checked(const Results *results, size_t first, GError **error);

/* Fails, and says how `other` differs, unless the two can be shards of one run. */
bool results_match(const Results *results, const Results *other, GError **error);

/* Likewise for machines alone. The built-ins' answers depend on more of a machine. */
bool machines_match(const Machine *machine, const Machine *other, bool runs_built_ins,
                    GError **error);

/* Adds the next shard. Fails unless they match, and its indices begin where these end. */
bool results_merge(Results *results, const Results *next, GError **error);

/* ---- results_json.c ---- */

json_t *results_encode(const Results *results);

/* `source` is named in an error. The list of kernels ends in NULL. */
Results *results_decode(json_t *document, const char *source, const Kernel *const kernels[],
                        GError **error);

/* Reads a folder's verify.json, or that file itself. */
Results *results_read(const char *place, const Kernel *const kernels[], GError **error);

/* A new object, with the keys that say what was asked of whom. */
json_t *check_question(const Check *check);

#endif
