/* `simd` and `exact` for moving circles, over the instruction set that was included before.
 * Included once, with PRECISION as f32. */
#include "swept_last_tier.h"

/* The second and third tiers, for the block that starts at `first`. Returns a bit per hit. */
static OUT_OF_LINE uint64_t settle_swept(const hexhit_moversf *a, const hexhit_moversf *b,
                                         size_t first) {
    COUNT_FALLBACKS(BLOCK);
    uint64_t hits = 0;
    uint64_t sure = 0;
    for (size_t i = 0; i < BLOCK; i += F64_LANES) {
        f64_verdict verdict =
            f64_judge_swept(f64_load_movers(*a, first + i), f64_load_movers(*b, first + i));
        hits |= (uint64_t)f64_mask_bits(verdict.hit) << i;
        sure |= (uint64_t)f64_mask_bits(verdict.sure) << i;
    }
    hits &= sure;
    for (uint64_t left = sure ^ low_bits(BLOCK); RARELY(left); left &= left - 1) {
        size_t i = lowest_bit(left);
        hits |= (uint64_t)hexhit_swept_last_tier(mover_at(*a, first + i), mover_at(*b, first + i))
                << i;
    }
    return hits;
}

/* The first tier, for the block that starts at `first`. Returns whether it is sure of it all. */
static ALWAYS_INLINE bool filter_swept(hexhit_moversf a, hexhit_moversf b, size_t first,
                                       f32_block_mask *hits) {
    f32_block_mask sure;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        size_t i = first + v * LANES;
        f32_verdict verdict = f32_judge_swept(f32_load_movers(a, i), f32_load_movers(b, i));
        hits->of[v] = verdict.hit;
        sure.of[v] = verdict.sure;
    }
    return f32_block_is_full(sure);
}

typedef struct {
    f32_padded_circles circles;
    float dxs[BLOCK], dys[BLOCK];
} padded_movers;

/* The padding is at rest. */
static ALWAYS_INLINE hexhit_moversf pad_movers(padded_movers *room, hexhit_moversf from, size_t n) {
    const f32_circles circles =
        f32_pad_circles(&room->circles, (f32_circles){from.xs, from.ys, from.rs}, n);
    memset(room->dxs, 0, sizeof room->dxs);
    memset(room->dys, 0, sizeof room->dys);
    memcpy(room->dxs, from.dxs, n * sizeof(float));
    memcpy(room->dys, from.dys, n * sizeof(float));
    return (hexhit_moversf){circles.xs, circles.ys, circles.rs, room->dxs, room->dys};
}

/* Fewer pairs than a block, from `first` on. Returns a bit per hit. */
static OUT_OF_LINE uint64_t swept_remainder(bool exact, const hexhit_moversf *a,
                                            const hexhit_moversf *b, size_t first, size_t n) {
    padded_movers rooms[2];
    const hexhit_moversf firsts = pad_movers(&rooms[0], movers_from(*a, first), n);
    const hexhit_moversf seconds = pad_movers(&rooms[1], movers_from(*b, first), n);
    f32_block_mask hits;
    bool sure = filter_swept(firsts, seconds, 0, &hits);
    return exact && !sure ? settle_swept(&firsts, &seconds, 0) : f32_block_bits(hits);
}

/* The loop keeps its own copy of the pointers in registers. */
static ALWAYS_INLINE void swept_batch(bool exact, size_t n, const hexhit_moversf *a,
                                      const hexhit_moversf *b, uint8_t *hits) {
    const hexhit_moversf firsts = *a;
    const hexhit_moversf seconds = *b;
    size_t i = 0;
    for (; i + BLOCK <= n; i += BLOCK) {
        f32_block_mask found;
        bool sure = filter_swept(firsts, seconds, i, &found);
        f32_store_flags(hits + i, found.of);
        if (exact && RARELY(!sure)) {
            store_bits_as_flags(hits + i, settle_swept(a, b, i), BLOCK);
        }
    }
    if (i < n) {
        store_bits_as_flags(hits + i, swept_remainder(exact, a, b, i, n - i), n - i);
    }
}

static void simd_swept_batch(size_t n, const hexhit_moversf *a, const hexhit_moversf *b,
                             uint8_t *hits) {
    swept_batch(false, n, a, b, hits);
}

static void exact_swept_batch(size_t n, const hexhit_moversf *a, const hexhit_moversf *b,
                              uint8_t *hits) {
    swept_batch(true, n, a, b, hits);
}
