/* Words with a bit per lane, and how they become the caller's flags and indices. */
#ifndef HEXHIT_ISA_BITS_H
#define HEXHIT_ISA_BITS_H

/* For 1 to 64 bits. */
static ALWAYS_INLINE uint64_t low_bits(size_t count) {
    return UINT64_MAX >> (64 - count);
}

static ALWAYS_INLINE size_t lowest_bit(uint64_t bits) {
    return (size_t)__builtin_ctzll(bits);
}

/* Writes each of the first n bits as a byte. */
static ALWAYS_INLINE void store_bits_as_flags(uint8_t *flags, uint64_t bits, size_t n) {
    size_t i = 0;
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    for (; i + 4 <= n; i += 4) {
        /* The product holds the four bits at 0, 7, 14 and 21, so bit j of one copy is at 8j. */
        uint32_t bytes = ((uint32_t)(bits >> i & 15) * 0x00204081U) & 0x01010101U;
        memcpy(flags + i, &bytes, sizeof bytes);
    }
#endif
    for (; i < n; i++) {
        flags[i] = bits >> i & 1;
    }
}

/* These two write first + j for each set bit j, in order, and return how many there are. Both
 * write spare slots, to save branches that could not be predicted. */

enum { SPARSE_OVERRUN = 4 };

static ALWAYS_INLINE size_t append_sparse(uint32_t *indices, size_t first, uint64_t bits) {
    const size_t count = (size_t)__builtin_popcountll(bits);
    do {
        UNROLLED
        for (int slot = 0; slot < SPARSE_OVERRUN; slot++) {
            *indices++ = (uint32_t)(first + lowest_bit(bits | UINT64_C(1) << 63));
            bits &= bits - 1;
        }
    } while (bits);
    return count;
}

/* For a block of n bits. Writes at most n slots. */
static ALWAYS_INLINE size_t append_dense(uint32_t *indices, size_t first, uint64_t bits, size_t n) {
    size_t count = 0;
#ifdef ISA_COMPRESSES
    UNROLLED
    for (size_t i = 0; i < n; i += F32_LANES) {
        count += store_set_lanes(indices + count, first + i, (f32_mask)(bits >> i));
    }
#else
    static const uint32_t POSITIONS[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
    };
    static const uint8_t COUNTS[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    UNROLLED
    for (size_t i = 0; i < n; i += 4) {
        uint32_t __attribute__((vector_size(16))) four;
        memcpy(&four, POSITIONS[bits >> i & 15], sizeof four);
        four += (uint32_t)(first + i);
        memcpy(indices + count, &four, sizeof four);
        count += COUNTS[bits >> i & 15];
    }
#endif
    return count;
}

#endif
