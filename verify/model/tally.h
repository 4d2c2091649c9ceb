/* What a sweep found of one implementation. Sums and maxima only, so tallies merge in any order. */
#ifndef HEXHIT_MODEL_TALLY_H
#define HEXHIT_MODEL_TALLY_H

#include "model/promise.h"

enum { MAX_EXAMPLES = 5 };

/* The depth of a wrong answer that has none: no cell, or a hit by an invalid circle. */
#define NO_DEPTH INFINITY

typedef enum {
    OUTCOME_RIGHT,
    OUTCOME_OTHER_TIE, /* another convention */
    OUTCOME_WRONG,
    OUTCOME_SKIPPED
} outcome;

typedef struct {
    uint64_t index;
    input sent;
    answer got, want;
    double depth;   /* 0 for another convention at a tie */
    double allowed; /* the greatest depth that passes there */
} example;

typedef enum {
    COUNT_POINTS,
    COUNT_SKIPPED,
    COUNT_WRONG,
    COUNT_BEYOND,
    COUNT_TIES,
    COUNT_TIES_OTHER,
    COUNT_HITS, /* these three are for circles */
    COUNT_FALSE_HITS,
    COUNT_FALSE_MISSES,
    COUNT_SCREEN_POINTS, /* this one and the rest are for the user's code */
    COUNT_SCREEN_FAILED,
    COUNT_CELLS_VISITED, /* this one and the rest are for maps */
    COUNT_OFF_MAP_OUTSIDE,
    COUNT_OFF_MAP_CLAMPED,
    COUNT_OFF_MAP_ELSEWHERE,
    COUNT_KINDS
} count_kind;

typedef struct {
    uint64_t counts[COUNT_KINDS];
    uint64_t digest;
    double max_depth;
    double max_share;               /* of the allowance, where that is positive and finite */
    example examples[MAX_EXAMPLES]; /* wrong answers: the deepest, then the lowest index */
    size_t example_count;
    example breach; /* the deepest answer that broke the promise */
    bool has_breach;
    bool is_decisive; /* some point is farther from a boundary than the tolerance */
} tally;

/* The positive screen: every number of the input lies from 0 to this. */
enum { SCREEN_SIDE = 4096 };
bool is_on_screen(input sent);

/* Counts an answer that is wrong, or that follows another convention. */
void tally_add(tally *into, kernel_kind kernel, const promise *made, outcome found,
               const example *one);

void tally_merge(tally *into, const tally *other);

typedef enum { STATUS_PASS, STATUS_FAIL, STATUS_SKIP, STATUS_SPECIMEN, STATUS_ERROR } status_kind;

status_kind tally_status(const tally *of, bool specimen);

const char *status_name(status_kind status);

#endif
