/* A digest of a domain's answers that merges in any order: the sum, modulo 2^64, of
 * weight(index) * hash(answer).
 *
 * A weight is the difference of two neighbouring marks, so a run of equal answers takes one step.
 * Weights are odd and the hash is a bijection, so changing any one answer changes the digest. */
#ifndef HEXHIT_MODEL_DIGEST_H
#define HEXHIT_MODEL_DIGEST_H

#include "model/answer.h"
#include "model/rng.h"

/* What a skipped point counts as: its answer is unspecified, and may differ between CPUs. */
#define SKIPPED_ANSWER ((Answer){{NO_CELL, INT32_MAX}})

static inline uint64_t digest_mark(uint64_t index) {
    return mix_bits(index) << 1 | (index & 1);
}

/* The part for the indices in [first, end), which all have this answer. */
static inline uint64_t digest_of_run(uint64_t first, uint64_t end, Answer given) {
    uint64_t bits = (uint64_t)(uint32_t)given.outputs[0] << 32 | (uint32_t)given.outputs[1];
    return (digest_mark(end) - digest_mark(first)) * mix_bits(bits ^ UINT64_C(0x6865786869742121));
}

/* Tells one text from another: 64-bit FNV-1a, continued from `so_far`, which starts at 0. */
static inline uint64_t fingerprint_bytes(uint64_t so_far, const void *bytes, size_t size) {
    so_far ^= UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) {
        so_far = (so_far ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    }
    return so_far;
}

#endif
