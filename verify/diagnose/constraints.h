/* The part of the evidence that a model has to explain, and how closely. */
#ifndef HEXHIT_DIAGNOSE_CONSTRAINTS_H
#define HEXHIT_DIAGNOSE_CONSTRAINTS_H

#include "diagnose/regions.h"

typedef enum {
    SLACK_TIGHT,     /* half of float rounding, so that fitted constants pass with room to spare */
    SLACK_ALLOWED,   /* float rounding, or the tolerance */
    SLACK_FRACTIONS, /* also what is lost when inputs are cut to whole numbers */
    SLACK_PIXELS     /* as much on whole inputs too, for integer division */
} SlackKind;

typedef struct {
    SlackKind slack_kind;
    const Region *region; /* NULL for everywhere */
    bool own_only;
} Scope;

typedef struct {
    const Observation *observation;
    double slack; /* how far from a model's boundary the answer may be on the wrong side */
} Constraint;

enum { HARD_CONSTRAINTS = 32 };

typedef struct {
    Evidence *evidence;
    Scope scope;
    Constraint *items;
    size_t count;
    size_t wrong;                  /* how many the truth does not explain */
    size_t taken;                  /* how many observations have been looked at */
    size_t hard[HARD_CONSTRAINTS]; /* those that refuted a model lately: the next one meets them
                                      first */
    size_t refutations;
} Constraints;

Constraints constraints_select(Evidence *evidence, Scope scope);

/* Takes in what has been observed since. */
void constraints_update(Constraints *constraints);

/* Meets each once in `count` turns, and in an order that mixes them: neighbours are much alike. */
static inline const Constraint *constraint_in_turn(const Constraints *constraints, size_t turn) {
    return &constraints->items[turn * 104729 % constraints->count]; /* a prime above any count */
}

/* The simplest answer that is wrong by more than its slack, or NULL. */
const Observation *simplest_constraint(const Constraints *constraints);

void constraints_clear(Constraints *constraints);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Constraints, constraints_clear)

bool scope_holds(const Scope *scope, const Problem *problem, Input point);
double scope_slack(const Scope *scope, const Problem *problem, const Observation *observation);

#endif
