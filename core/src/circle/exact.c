/* Three tiers, each of which passes on what it cannot prove: a float filter and a double filter
 * (vector_hit.h), then exact arithmetic (last_tier.c). */
#include "../impl.h"

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_CIRCLE, .grade = HEXHIT_EXACT,                                                \
    .summary = "a SIMD filter with an exact fallback", .promise = "never wrong, and ties hit",     \
    .same_bits = "exact"

const hexhit_impl hexhit_circle_exact[1 + ISA_COUNT] = {VECTOR_FAMILY("exact")};
