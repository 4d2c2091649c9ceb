/* --against: times this build of the library in turn with another. */
#ifndef HEXHIT_BENCH_AGAINST_AGAINST_H
#define HEXHIT_BENCH_AGAINST_AGAINST_H

#include "against/build.h"
#include "plan.h"

enum { EXIT_CANNOT_TELL = EXIT_SUBJECT_FAILED + 1 };

enum { OURS, THEIRS, BUILD_COUNT };
enum { MAX_ROUNDS = 768 };

typedef enum {
    FINDING_UNDECIDED,
    FINDING_PASSED,
    FINDING_SLOWER,
    FINDING_WRONG, /* this build's answers */
    FINDING_ABSENT,
    FINDING_COUNT
} Finding;

/* One case, in both builds. A ratio is this build's time over the other's. */
typedef struct {
    BenchCase *bench_case;
    Finding finding;
    const char *reason;  /* why it is not timed; or NULL */
    uint64_t iterations; /* in one turn */

    size_t rounds;
    double ratios[MAX_ROUNDS], times[BUILD_COUNT][MAX_ROUNDS]; /* each round's median */
    Interval interval;                                         /* of the ratio */
} CaseComparison;

typedef struct {
    const char *names[BUILD_COUNT];
    GBytes *files[BUILD_COUNT];
    Build builds[BUILD_COUNT];
    double max_slowdown; /* in percent */
    CaseComparison *cases;
    size_t count;
    Conditions conditions;
} Comparison;

/* Checks the plan's cases in both builds, times them, and prints. Returns the exit status. */
int compare_builds(const Plan *plan, Machine machine, GError **error);

/* rounds.c: times the cases that have no `reason`, until each is decided or time is up. */
bool time_rounds(Comparison *comparison, GError **error);

/* Sets its interval and finding from its rounds so far. It is one of `count` cases. */
void judge_rounds(CaseComparison *compared, size_t count, double max_slowdown);

/* verdict.c: returns the exit status. */
int print_comparison(Comparison *comparison, Machine machine, bool as_json);

#endif
