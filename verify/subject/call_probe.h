/* Tells from a few answers whether a call that was worked out reaches the code at all. The
 * oracle is not asked, so no call is chosen because it passes. */
#ifndef HEXHIT_SUBJECT_CALL_PROBE_H
#define HEXHIT_SUBJECT_CALL_PROBE_H

#include "subject/subject.h"
#include "subject/worker.h"

/* It gives next to the same answer everywhere, as when a size was left 0. With `may_be_off_map`,
 * "no cell" everywhere does not count. */
bool answers_hardly_vary(Subject *subject, const Problem *problem, bool may_be_off_map);

/* Whether it answers "hit" at all. */
bool ever_hits(Subject *subject, const Problem *problem);

/* No answer changes with the first y, as when a vector in space has it on the wrong axis. */
bool ignores_y(Subject *subject, const Problem *problem);

typedef enum {
    ROWS_UNKNOWN, /* it gave no cell */
    ROWS_ZERO,    /* as in (col, 0, row) */
    ROWS_MIRROR,  /* each is minus its column */
    ROWS_VARY
} RowPattern;

/* It asks no more than it must. A worker that fails is left stopped. */
RowPattern row_pattern(Worker *worker, const Problem *problem);

#endif
