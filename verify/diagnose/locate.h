/* Says how many failures there are and where they lie, when no mistake can be named. */
#ifndef HEXHIT_DIAGNOSE_LOCATE_H
#define HEXHIT_DIAGNOSE_LOCATE_H

#include "diagnose/evidence.h"

/* Interned sentences, each after a space. What they say of place is true of every failure in the
 * evidence, to which this first adds the tally's sample. */
const char *locate_failures(Evidence *evidence);

#endif
