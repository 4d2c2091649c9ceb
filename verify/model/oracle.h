/* The truth. An oracle shares no code with the library, and cannot link it. */
#ifndef HEXHIT_MODEL_ORACLE_H
#define HEXHIT_MODEL_ORACLE_H

#include "model/problem.h"

#include <math.h>

/* The depth of a wrong answer that has none: no cell, or a hit by an invalid circle. */
#define NO_DEPTH INFINITY

typedef struct {
    Answer want;
    bool tie;
    bool off_map;
    bool skipped; /* any answer will do */
} Truth;

typedef enum {
    OUTCOME_RIGHT,
    OUTCOME_OTHER_TIE, /* another convention */
    OUTCOME_WRONG,
    OUTCOME_SKIPPED
} Outcome;

/* What an answer to a point off the map is: no cell of the map, one near the point, or another. */
typedef enum { OFF_MAP_OUTSIDE, OFF_MAP_CLAMPED, OFF_MAP_ELSEWHERE } OffMapAnswer;

/* Consecutive points of a row that are on the map, are no ties, and have one answer. */
typedef struct {
    size_t length;
    Answer want;
} TruthRun;

/* Each kernel's has this as its first member. It holds scratch space, so each thread needs its own.
 */
typedef struct {
    const Problem *problem;
} Oracle;

/* There are three tiers: a filter in double, 128-bit integers for small dyadic inputs, and GMP. */
typedef enum { ORACLE_ALL_TIERS, ORACLE_GMP_ALONE } OracleTiers;

/* Inputs here are the points as judged: see problem_judged. */
typedef struct KernelOracle {
    Oracle *(*create)(const Problem *problem, OracleTiers tiers);
    void (*destroy)(Oracle *oracle);
    Truth (*truth)(Oracle *oracle, const Input *input);

    /* Judges an answer that is not the one wanted. *depth is how far the input is from where that
     * answer would be right: good to six digits unless it is subnormal, 0 only at a tie, or
     * NO_DEPTH. */
    Outcome (*judge)(Oracle *oracle, const Input *input, Truth truth, Answer got, double *depth);

    /* The least depth of any other answer: the input's distance from a boundary. */
    double (*clearance)(Oracle *oracle, const Input *input, Truth truth);

    /* Along a row of a lattice only x changes, and it never falls. The first guesses the greatest x
     * that shares the truth of `first`, which is no tie. The second is sure whether all the row up
     * to `later` does. */
    double (*run_end_hint)(Oracle *oracle, const Input *first, Truth truth);
    bool (*run_continues)(Oracle *oracle, const Input *first, Truth truth, const Input *later);

    /* NULL for a kernel that has no maps. */
    OffMapAnswer (*classify_off_map)(Oracle *oracle, const Input *input, Answer got);

    /* A quicker way along a row of two or more points, for a kernel that answers cells; or NULL.
     * Returns how many runs it is sure of, from the first point on. That may be none. */
    size_t (*clear_runs)(Oracle *oracle, const Inputs *row, TruthRun runs[], size_t capacity);
} KernelOracle;

/* The problem must outlive it. */
static inline Oracle *oracle_new(const Problem *problem) {
    return problem->kernel->oracle->create(problem, ORACLE_ALL_TIERS);
}

static inline void oracle_free(Oracle *oracle) {
    oracle->problem->kernel->oracle->destroy(oracle);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Oracle, oracle_free)

static inline Truth oracle_truth(Oracle *oracle, const Input *input) {
    return oracle->problem->kernel->oracle->truth(oracle, input);
}

static inline Outcome oracle_judge(Oracle *oracle, const Input *input, Truth truth, Answer got,
                                   double *depth) {
    *depth = 0;
    if (truth.skipped || answers_equal(got, truth.want)) {
        return truth.skipped ? OUTCOME_SKIPPED : OUTCOME_RIGHT;
    }
    return oracle->problem->kernel->oracle->judge(oracle, input, truth, got, depth);
}

#endif
