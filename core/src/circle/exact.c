/* Three tiers, each of which passes on what it cannot prove: a filter in the inputs' precision
 * (vector_hit.h), the same filter in double, then exact arithmetic (last_tier.c). */
#include "../impl.h"

static const char PROMISE[] = "never wrong, and ties hit";

#define VECTOR_FIELDS                                                                              \
    .kernel = HEXHIT_CIRCLE, .grade = HEXHIT_EXACT,                                                \
    .summary = "a SIMD filter with an exact fallback", .f32.promise = PROMISE,                     \
    .f64.promise = PROMISE, .same_bits = "exact"

const hexhit_impl hexhit_circle_exact[1 + ISA_COUNT] = {VECTOR_FAMILY("exact")};
