/* `simd` and `exact` for circles, over the instruction set that was included before. */
#ifndef HEXHIT_CIRCLE_VECTOR_HIT_H
#define HEXHIT_CIRCLE_VECTOR_HIT_H

#include "../isa/block.h"
#include "last_tier.h"
#include "margin.h"

#define P(name) f32_##name
#define MARGIN FLOAT_HIT_MARGIN
#define FLOOR FLOAT_HIT_FLOOR
#include "judge.h"

#define P(name) f64_##name
#define MARGIN DOUBLE_HIT_MARGIN
#define FLOOR WIDENED_HIT_FLOOR
#include "judge.h"

/* The pairs (a[i], b[i]), or in a list (one, b[i]). */
typedef struct {
    bool is_list;
    circle one;
    circles a, b;
} pairs;

static ALWAYS_INLINE pairs pairs_from(pairs all, size_t first) {
    all.a = all.is_list ? all.a : circles_from(all.a, first);
    all.b = circles_from(all.b, first);
    return all;
}

/* The second and third tiers, for the block that starts at `first`. Returns a bit per hit. */
static OUT_OF_LINE uint64_t settle_hits(const pairs *all, size_t first) {
    COUNT_FALLBACKS(BLOCK);
    const pairs block = pairs_from(*all, first);
    uint64_t hits = 0;
    uint64_t sure = 0;
    UNROLLED
    for (size_t i = 0; i < BLOCK; i += F64_LANES) {
        f64_circles a = block.is_list ? f64_splat_circle(block.one) : f64_load_circles(block.a, i);
        f64_verdict verdict = f64_judge(a, f64_load_circles(block.b, i));
        hits |= (uint64_t)f64_mask_bits(verdict.hit) << i;
        sure |= (uint64_t)f64_mask_bits(verdict.sure) << i;
    }
    hits &= sure;
    for (uint64_t left = sure ^ low_bits(BLOCK); RARELY(left); left &= left - 1) {
        size_t i = lowest_bit(left);
        circle a = block.is_list ? block.one : circle_at(block.a, i);
        hits |= (uint64_t)f32_hit_last_tier(a, circle_at(block.b, i)) << i;
    }
    return hits;
}

/* The first tier. Returns whether it is sure of the whole block. */
static ALWAYS_INLINE bool filter_block(pairs block, block_mask *hits) {
    block_mask sure;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        size_t i = v * F32_LANES;
        f32_circles a = block.is_list ? f32_splat_circle(block.one) : f32_load_circles(block.a, i);
        f32_verdict verdict = f32_judge(a, f32_load_circles(block.b, i));
        hits->of[v] = verdict.hit;
        sure.of[v] = verdict.sure;
    }
    return block_is_full(sure);
}

typedef struct {
    float xs[BLOCK], ys[BLOCK], rs[BLOCK];
} padded_circles;

/* The padding is a unit circle at 0. Two of them are a sure hit, and so cause no fallback. */
static ALWAYS_INLINE circles pad_circles(padded_circles *room, circles from, size_t n) {
    for (size_t i = 0; i < BLOCK; i++) {
        room->xs[i] = room->ys[i] = 0;
        room->rs[i] = 1;
    }
    memcpy(room->xs, from.xs, n * sizeof(float));
    memcpy(room->ys, from.ys, n * sizeof(float));
    memcpy(room->rs, from.rs, n * sizeof(float));
    return (circles){room->xs, room->ys, room->rs};
}

/* Fewer pairs than a block, from `first` on. Returns a bit per hit. */
static OUT_OF_LINE uint64_t hit_remainder(bool exact, const pairs *all, size_t first, size_t n) {
    padded_circles a;
    padded_circles b;
    pairs block = pairs_from(*all, first);
    block.a = block.is_list ? block.a : pad_circles(&a, block.a, n);
    block.b = pad_circles(&b, block.b, n);
    block_mask hits;
    bool sure = filter_block(block, &hits);
    return (exact && !sure ? settle_hits(&block, 0) : block_bits(hits)) & low_bits(n);
}

static ALWAYS_INLINE void fetch_circles(circles block) {
    fetch_block(block.xs);
    fetch_block(block.ys);
    fetch_block(block.rs);
}

/* The loop keeps its own pointers in registers. `all` is a copy of them for the call out of line.
 */
static ALWAYS_INLINE void hit_block(bool exact, circles a, circles b, const pairs *all, size_t i,
                                    uint8_t *hits) {
    block_mask found;
    bool sure = filter_block(pairs_from((pairs){.a = a, .b = b}, i), &found);
    store_flags(hits + i, found.of);
    if (exact && RARELY(!sure)) {
        store_bits_as_flags(hits + i, settle_hits(all, i), BLOCK);
    }
}

static ALWAYS_INLINE void hit_batch(bool exact, size_t n, circles a, circles b, uint8_t *hits) {
    const pairs all = {.a = a, .b = b};
    size_t i = 0;
    for (; RARELY(n >= LONG_BATCH) && i + PAIRS_AHEAD + BLOCK <= n; i += BLOCK) {
        fetch_circles(circles_from(a, i + PAIRS_AHEAD));
        fetch_circles(circles_from(b, i + PAIRS_AHEAD));
        hit_block(exact, a, b, &all, i, hits);
    }
    for (; i + BLOCK <= n; i += BLOCK) {
        hit_block(exact, a, b, &all, i, hits);
    }
    if (i < n) {
        store_bits_as_flags(hits + i, hit_remainder(exact, &all, i, n - i), n - i);
    }
}

static ALWAYS_INLINE size_t hit_list(bool exact, circle one, size_t n, circles b,
                                     uint32_t *indices) {
    const pairs all = {.is_list = true, .one = one, .b = b};
    size_t count = 0;
    size_t i = 0;
    for (; i + BLOCK <= n; i += BLOCK) {
        block_mask found;
        bool sure =
            filter_block(pairs_from((pairs){.is_list = true, .one = one, .b = b}, i), &found);
        uint64_t hits = exact && RARELY(!sure) ? settle_hits(&all, i) : block_bits(found);
        /* count <= i, so a block's worth of slots from there on are the caller's. */
        count += hits ? append_dense(indices + count, i, hits) : 0;
    }
    if (i < n) {
        for (uint64_t hits = hit_remainder(exact, &all, i, n - i); hits; hits &= hits - 1) {
            indices[count++] = (uint32_t)(i + lowest_bit(hits));
        }
    }
    return count;
}

static void simd_hit_batch(size_t n, const circles *a, const circles *b, uint8_t *hits) {
    hit_batch(false, n, *a, *b, hits);
}

static void exact_hit_batch(size_t n, const circles *a, const circles *b, uint8_t *hits) {
    hit_batch(true, n, *a, *b, hits);
}

static size_t simd_hit_list(circle a, size_t n, const circles *b, uint32_t *indices) {
    return hit_list(false, a, n, *b, indices);
}

static size_t exact_hit_list(circle a, size_t n, const circles *b, uint32_t *indices) {
    return hit_list(true, a, n, *b, indices);
}

#endif
