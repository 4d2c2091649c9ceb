/* What a sweep found of one implementation. Sums and maxima only, so tallies merge in any order. */
#ifndef HEXHIT_MODEL_TALLY_H
#define HEXHIT_MODEL_TALLY_H

#include "model/oracle.h"
#include "model/promise.h"

enum { MAX_EXAMPLES = 5, FAILURE_SAMPLE = 64 };

typedef struct {
    uint64_t index;
    Input sent;
    Answer got, want;
    double depth;   /* 0 for another convention at a tie */
    double allowed; /* the greatest depth that passes there */

    /* Interned, and set when it goes into a result. Only the gate's margin probes have a layout. */
    const char *replay, *layout;
} Example;

typedef enum {
    COUNT_POINTS,
    COUNT_SKIPPED,
    COUNT_WRONG,
    COUNT_BEYOND,
    COUNT_TIES,
    COUNT_TIES_OTHER,
    COUNT_HITS, /* these three are for ANSWER_HIT */
    COUNT_FALSE_HITS,
    COUNT_FALSE_MISSES,
    COUNT_SCREEN_POINTS, /* this one and the rest are for the user's code */
    COUNT_SCREEN_FAILED,
    COUNT_CELLS_VISITED, /* this one and the rest are for maps */
    COUNT_OFF_MAP,       /* plus an OffMapAnswer */
    COUNT_KINDS = COUNT_OFF_MAP + OFF_MAP_ELSEWHERE + 1
} CountKind;

typedef struct {
    uint64_t counts[COUNT_KINDS];
    uint64_t digest;
    double max_depth;
    double max_share;               /* of the allowance, where that is positive and finite */
    Example examples[MAX_EXAMPLES]; /* wrong answers: the deepest, then the lowest index */
    size_t example_count;
    Example breach; /* the deepest answer that broke the promise */
    bool has_breach;

    /* The indices of a fair sample of such answers: those of least hash. It is not stored. */
    uint64_t sample[FAILURE_SAMPLE];
    size_t sample_count;

    bool is_decisive; /* some point is farther from a boundary than the tolerance */
} Tally;

/* The positive screen: every value of the input lies from 0 to this. */
enum { SCREEN_SIDE = 4096 };
bool is_on_screen(const Input *input);

/* Deeper, or else at a lower index. */
bool example_ranks_before(const Example *a, const Example *b);

/* Counts an answer that is wrong, or that follows another convention. */
void tally_add(Tally *tally, AnswerType type, const Promise *promise, Outcome outcome,
               const Example *example);

/* The one merge of threads, shards and ranks. */
void tally_merge(Tally *tally, const Tally *other);

#endif
