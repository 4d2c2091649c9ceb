/* Three tiers, each of which passes on what it cannot prove: a filter in the inputs' precision
 * (vector_pick.h), the same filter in double with ties nudged (second_tier.h), then exact
 * arithmetic (last_tier.c). */
#include "../impl.h"

static const char PROMISE[] = "never wrong, and the owner at ties";

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_HEX, .grade = HEXHIT_EXACT,                                                   \
    .summary = "a SIMD filter with an exact fallback", .f32.promise = PROMISE,                     \
    .f64.promise = PROMISE, .same_bits = "exact"

const hexhit_impl hexhit_hex_exact[1 + ISA_COUNT] = {VECTOR_FAMILY("exact")};
