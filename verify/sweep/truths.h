/* The truth of many inputs, with the sums that every subject's tally shares. */
#ifndef HEXHIT_SWEEP_TRUTHS_H
#define HEXHIT_SWEEP_TRUTHS_H

#include "model/domain.h"
#include "model/oracle.h"

enum { MARK_TIE = 1, MARK_OFF_MAP = 2, MARK_SKIPPED = 4 };

typedef struct {
    Answers want;
    uint8_t *marks;
    uint64_t tie_count, hit_count;
    bool has_skipped;
    uint64_t digest; /* of `want` */
} Truths;

Truths truths_new(size_t capacity);
void truths_clear(Truths *truths);

/* On a lattice it works in runs between the boundaries that a row crosses, not point by point. */
void truths_find(Truths *truths, Oracle *oracle, const Domain *domain, const Inputs *judged);

static inline Truth truth_at(const Truths *truths, size_t i) {
    const uint8_t marks = truths->marks[i];
    return (Truth){answer_at(&truths->want, i), marks & MARK_TIE, marks & MARK_OFF_MAP,
                   marks & MARK_SKIPPED};
}

#endif
