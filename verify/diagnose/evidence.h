/* The answers on which a diagnosis rests: few, and the same on every run. */
#ifndef HEXHIT_DIAGNOSE_EVIDENCE_H
#define HEXHIT_DIAGNOSE_EVIDENCE_H

#include "diagnose/diagnose.h"
#include "model/oracle.h"

enum { MAX_OBSERVATIONS = 40000, MAX_BATCH = 8192 };

typedef struct {
    Example example;       /* `index` is not kept; the depth of a right answer is 0 */
    Input point;           /* as judged */
    double rounding;       /* the default tolerance */
    double float_rounding; /* that for floats: code that takes doubles may compute in less */
    double printing_error; /* how far a log's rounding may have moved it */
    bool is_tie;
    bool fails;      /* it breaks the promise */
    bool is_whole;   /* every number sent was */
    bool is_own;     /* from the check's own domain, and no probe */
    bool is_extreme; /* invalid, or as huge as only --hostile sends */
} Observation;

/* The most that any input of a log has. All are 0 if it is no log, or one of whole numbers. */
typedef struct {
    int significant, decimals;
    int columns;
} PrintedDigits;

typedef struct {
    Setup setup;
    Subject *subject;
    const Tally *tally; /* NULL if this setup was never swept */
    Oracle *oracle;
    double quantum; /* probes are multiples of it; 0 for any number */
    PrintedDigits digits;
    Observation *observations;
    size_t count;
    bool is_broken; /* the subject failed when it was asked again */
} Evidence;

/* Takes the tally's examples, and a sample of the domain. */
Evidence *evidence_gather(const Setup *setup, Subject *subject, const Tally *tally);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

/* Asks about more inputs, in one batch. False if they find no room or no answer. */
bool evidence_probe(Evidence *evidence, const Inputs *probes);

/* Asks again about the tally's sample of failures. Returns how many fail again. */
size_t evidence_recall_failures(Evidence *evidence);

/* Reads a recorded subject's rows, and keeps some of those that are wanted. */
typedef bool RowFilter(void *context, Input point, Answer got);
void evidence_search_record(Evidence *evidence, RowFilter *is_wanted, void *context);

/* An observation of which only the point, its rounding and its allowance are known. */
Observation unanswered(const Evidence *evidence, Input point);

/* Between the points that a lattice would vary. */
static inline double distance_between(const Problem *problem, const Observation *a,
                                      const Observation *b) {
    const Vector2 start = input_point(problem, &a->point);
    const Vector2 end = input_point(problem, &b->point);
    return hypot(end.x - start.x, end.y - start.y);
}

#endif
