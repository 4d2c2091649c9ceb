/* The parts of a check, in JSON. */
#ifndef HEXHIT_RESULTS_CHECK_JSON_H
#define HEXHIT_RESULTS_CHECK_JSON_H

#include "results/check.h"
#include "results/codec.h"

/* The kernels are needed only for decoding. */
void code_check(Codec *codec, Check *check, const Kernel *const kernels[]);

void code_domain(Codec *parent, Domain *domain);
void code_tally_counts(Codec *codec, Tally *tally, CountKind first, CountKind end);

#endif
