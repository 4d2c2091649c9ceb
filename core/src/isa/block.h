/* A block is four vectors, the unit that the kernels branch on. Its lanes fit the bits of a word.
 * Included once per precision. */
#include "bits.h"
#include "sizes.h"

typedef struct {
    P(mask) of[BLOCK_VECTORS];
} P(block_mask);

/* A filter's answers for one vector, and which of them it has proved. */
typedef struct {
    P(mask) hit, sure;
} P(verdict);

static ALWAYS_INLINE void P(fetch_block)(const REAL *block) {
    UNROLLED
    for (size_t i = 0; i < BLOCK; i += CACHE_LINE / sizeof(REAL)) {
        __builtin_prefetch(block + i);
    }
}

static ALWAYS_INLINE bool P(block_is_full)(P(block_mask) mask) {
    P(mask) all =
        P(mask_and)(P(mask_and)(mask.of[0], mask.of[1]), P(mask_and)(mask.of[2], mask.of[3]));
    return P(mask_bits)(all) == low_bits(LANES);
}

static ALWAYS_INLINE uint64_t P(block_bits)(P(block_mask) mask) {
    uint64_t bits = 0;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        bits |= (uint64_t)P(mask_bits)(mask.of[v]) << (v * LANES);
    }
    return bits;
}
