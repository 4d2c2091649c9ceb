/* Three tiers, each of which passes on what it cannot prove: a filter in float (vector_swept.h),
 * the same filter in double, then exact arithmetic (swept_last_tier.c). */
#include "../impl.h"

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_SWEPT, .grade = HEXHIT_EXACT,                                                 \
    .summary = "a SIMD filter with an exact fallback", .f32.promise = "never wrong, and ties hit", \
    .same_bits = "exact"

const hexhit_impl hexhit_swept_exact[1 + ISA_COUNT] = {VECTOR_FAMILY("exact")};

#undef VECTOR_FIELDS
