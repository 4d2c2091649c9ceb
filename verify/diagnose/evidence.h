/* The answers on which a diagnosis rests: few, and the same on every run. */
#ifndef HEXHIT_DIAGNOSE_EVIDENCE_H
#define HEXHIT_DIAGNOSE_EVIDENCE_H

#include "diagnose/diagnose.h"
#include "oracle/oracle.h"

enum { MAX_OBSERVATIONS = 40000, MAX_BATCH = 8192 };

typedef struct {
    example is;      /* `index` is not kept; the depth of a right answer is 0 */
    input point;     /* as judged */
    double rounding; /* the default tolerance */
    bool fails;      /* it breaks the promise */
    bool is_whole;   /* every number sent was */
    bool is_own;     /* from the check's own domain, and no probe */
    bool is_extreme; /* invalid, or as huge as only --hostile sends */
} observation;

typedef struct {
    terms under;
    subject *asked;
    const tally *found; /* NULL if these terms were never swept */
    oracle *judge;
    double quantum; /* probes are multiples of it; 0 for any float */
    observation *seen;
    size_t count;
    bool is_broken; /* the subject failed when it was asked again */
} evidence;

/* Takes the tally's examples, and a sample of the domain. */
evidence *evidence_gather(const terms *under, subject *asked, const tally *found);
void evidence_free(evidence *all);

/* Asks about more inputs, in one batch. False if they find no room or no answer. */
bool evidence_probe(evidence *all, const inputs *probes);

/* Reads a recorded subject's rows, and keeps some of those that are wanted. */
typedef bool row_filter(void *context, input point, answer got);
void evidence_search_record(evidence *all, row_filter *is_wanted, void *context);

/* An observation of which only the point, its rounding and its allowance are known. */
observation unanswered(const evidence *all, input point);

/* The greatest magnitude among an input's numbers. */
double input_magnitude(input point);

/* The length over which answers change: a hexagon's longer axis, or the stated radii's sum. */
double feature_size(const scene *in);

#endif
