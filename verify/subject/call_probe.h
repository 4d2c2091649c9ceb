/* Tells from a few answers whether a call that was worked out reaches the code at all. The
 * oracle is not asked, so no call is chosen because it passes. */
#ifndef HEXHIT_SUBJECT_CALL_PROBE_H
#define HEXHIT_SUBJECT_CALL_PROBE_H

#include "subject/subject.h"

/* It gives next to the same answer everywhere, as when a size was left 0. */
bool answers_hardly_vary(Subject *subject, const Problem *problem);

/* No answer changes with the first y, as when a vector in space has it on the wrong axis. */
bool ignores_y(Subject *subject, const Problem *problem);

#endif
