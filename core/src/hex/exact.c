/* Three tiers, each of which passes on what it cannot prove: a float filter and a double filter
 * (vector_pick.h), then exact arithmetic (last_tier.c). */
#include "../impl.h"

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_HEX, .grade = HEXHIT_EXACT,                                                   \
    .summary = "a SIMD filter with an exact fallback",                                             \
    .promise = "never wrong, and the owner at ties", .same_bits = "exact"

const hexhit_impl hexhit_hex_exact[1 + ISA_COUNT] = {VECTOR_FAMILY("exact")};
