/* One implementation's result on one domain. Its texts are interned, so it is copied by value. */
#ifndef HEXHIT_RESULTS_CHECK_H
#define HEXHIT_RESULTS_CHECK_H

#include "model/domain.h"
#include "model/subject_info.h"
#include "model/tally.h"

/* In rising gravity: a whole has the gravest status of its parts. */
typedef enum { STATUS_SKIP, STATUS_PASS, STATUS_SPECIMEN, STATUS_FAIL, STATUS_ERROR } Status;

#define STATUS_NAMES ((const char *const[]){"skip", "pass", "specimen", "fail", "error", NULL})
#define PROMISE_NAMES                                                                              \
    ((const char *const[]){"exact", "bound", "specimen", "tolerance", "rounding", NULL})

enum { MAX_CAUSES = 8 };

typedef struct {
    const char *id;
    const char *message; /* what the mistake is */
    const char *fix;     /* how to mend it */
    Example example;     /* a small input that fails */

    /* For a convention: the words to add and to leave out, and the command that then passes. */
    const char *flags, *without, *command;
} Cause;

typedef struct {
    const Kernel *kernel;
    const Precision *precision;
    const char *layout; /* the kernel's parameters, as the text of a JSON object */
    Domain domain;
    const char *command;
    SubjectInfo info; /* a skipped check has a skip_reason */

    Status status;
    Tally tally;
    const char *broken_contract; /* what went wrong, in place of the tally's breach */
    SubjectError error;
    Example error_example; /* its input, if the error has an index */
    Cause causes[MAX_CAUSES];
    size_t cause_count;
    Example answer; /* the one answer of --at, right or wrong */
    bool has_answer;

    uint64_t sweep; /* the number that the checks on one domain share; or NO_INDEX */
    IndexRange range;
    bool has_range; /* a shard has one, since release 0.2 */

    /* What a verdict on the user's code rests on, since release 0.2. */
    bool has_coverage, has_extent;
    double extent[4]; /* of a battery: its least x and y, then its greatest */
    uint64_t map_cells;
    bool has_only_answer; /* one answer was due, and given, at every point */
    Answer only_answer;

    /* From its section of a project file. */
    const char *name; /* or NULL */
    uint64_t known_failures;
    bool has_known_failures;

    double seconds; /* not stored, so that results repeat */
} Check;

Check check_new(const Problem *problem, const Domain *domain, const SubjectInfo *info,
                const Tally *tally, SubjectError error);

/* Adds the next shard of the same check. */
void check_merge(Check *check, const Check *next);

static inline bool status_is_failure(Status status) {
    return status >= STATUS_FAIL;
}

/* The answers that were judged. */
static inline uint64_t tally_judged(const Tally *tally) {
    return tally->counts[COUNT_POINTS] - tally->counts[COUNT_SKIPPED];
}

/* The answers that fail it: those beyond the tolerance and, with --strict-ties, the other ties. */
uint64_t check_failures(const Check *check);

/* Lets it pass with up to so many failures. Code that gave no answers stays an error. */
void check_allow_failures(Check *check, uint64_t known_failures);

/* Whether it passes only because its failures are known. */
static inline bool check_is_excused(const Check *check) {
    return check->status == STATUS_PASS && check->tally.has_breach;
}

/* Such as "hex grid.c", after its "[name]" if it has one. It is interned. */
const char *check_title(const Check *check);

/* Of one that ran without an error. */
Status tally_status(const Tally *tally, const Promise *promise);

#endif
