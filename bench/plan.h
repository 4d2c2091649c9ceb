/* What a run times. */
#ifndef HEXHIT_BENCH_PLAN_H
#define HEXHIT_BENCH_PLAN_H

#include "case.h"
#include "conditions.h"
#include "timer_flags.h"

typedef struct {
    const Ratio *ratio;
    const BenchProblem *problem;
} PlannedRatio;

typedef struct {
    const Request *request;
    const TimerFlags *timer;
    bool times_only_named; /* --impl named a built-in or a peer */

    GPtrArray *problems, *targets;
    GArray *ratios;     /* of PlannedRatio, in the table's order */
    GPtrArray *cases;   /* without those that the filter leaves out; it may be empty */
    GPtrArray *skipped; /* the targets that cannot run here, then those with a skipped case */
} Plan;

/* Fails on a name that is unknown, or a file that cannot be timed. Clear the plan either way. */
bool plan_make(Plan *plan, const Request *request, const TimerFlags *timer, GError **error);
void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

/* plan_cases.c: the last step of plan_make. */
void plan_add_cases(Plan *plan);

/* Whether --impl leaves the target in. */
bool plan_chooses(const Plan *plan, const BenchTarget *target);

/* Adds the target to those skipped, once. The last reason is kept. */
void plan_note_skip(Plan *plan, BenchTarget *target, const char *reason);

/* The planned case with the key's target, problem, workload, points and threads; or NULL. */
const BenchCase *plan_find(const Plan *plan, BenchCase key);

/* The key of a term's case: that of the variant for the instruction set, if there is one, as there
 * is not of `textbook`. With a NULL `isa`, that of the target that dispatches. */
BenchCase ratio_case(const Plan *plan, PlannedRatio planned, RatioTerm term, const char *isa);

#endif
