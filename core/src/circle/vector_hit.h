/* `simd` and `exact` for circles, over the instruction set that was included before. Included once
 * per precision. */
#include "last_tier.h"
#include "margin.h"

#include "judge.h"

/* The pairs (a[i], b[i]), or in a list (one, b[i]). */
typedef struct {
    bool is_list;
    P(circle) one;
    P(circles) a, b;
} P(pairs);

static ALWAYS_INLINE P(pairs) P(pairs_from)(P(pairs) all, size_t first) {
    all.a = all.is_list ? all.a : P(circles_from)(all.a, first);
    all.b = P(circles_from)(all.b, first);
    return all;
}

/* The second and third tiers, for the block that starts at `first`. Returns a bit per hit.
 * On doubles, the second repeats the first, to learn which pairs were in doubt. */
static OUT_OF_LINE uint64_t P(settle_hits)(const P(pairs) *all, size_t first) {
    COUNT_FALLBACKS(BLOCK);
    const P(pairs) block = P(pairs_from)(*all, first);
    uint64_t hits = 0;
    uint64_t sure = 0;
    UNROLLED
    for (size_t i = 0; i < BLOCK; i += F64_LANES) {
        f64_circle_vector a = block.is_list
                                  ? f64_splat_circle(block.one.x, block.one.y, block.one.r)
                                  : P(load_circles_as_f64)(block.a, i);
        f64_verdict verdict = f64_judge(true, a, P(load_circles_as_f64)(block.b, i),
                                        BY_PRECISION(WIDENED_HIT_FLOOR, DOUBLE_HIT_FLOOR));
        hits |= (uint64_t)f64_mask_bits(verdict.hit) << i;
        sure |= (uint64_t)f64_mask_bits(verdict.sure) << i;
    }
    hits &= sure;
    for (uint64_t left = sure ^ low_bits(BLOCK); RARELY(left); left &= left - 1) {
        size_t i = lowest_bit(left);
        P(circle) a = block.is_list ? block.one : P(circle_at)(block.a, i);
        hits |= (uint64_t)BY_PRECISION(hexhit_f32_hit_last_tier,
                                       hexhit_f64_hit_last_tier)(a, P(circle_at)(block.b, i))
                << i;
    }
    return hits;
}

/* The first tier. Returns whether it is sure of the whole block. */
static ALWAYS_INLINE bool P(filter_block)(bool exact, P(pairs) block, P(block_mask) *hits) {
    P(block_mask) sure;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        size_t i = v * LANES;
        P(circle_vector) a = block.is_list ? P(splat_circle)(block.one.x, block.one.y, block.one.r)
                                           : P(load_circles)(block.a, i);
        P(verdict) verdict = P(judge)(exact, a, P(load_circles)(block.b, i),
                                      BY_PRECISION(FLOAT_HIT_FLOOR, DOUBLE_HIT_FLOOR));
        hits->of[v] = verdict.hit;
        sure.of[v] = verdict.sure;
    }
    return P(block_is_full)(sure);
}

typedef struct {
    REAL xs[BLOCK], ys[BLOCK], rs[BLOCK];
} P(padded_circles);

/* The padding is a unit circle at 0. Two of them are a sure hit, and so cause no fallback. */
static ALWAYS_INLINE P(circles) P(pad_circles)(P(padded_circles) *room, P(circles) from, size_t n) {
    for (size_t i = 0; i < BLOCK; i++) {
        room->xs[i] = room->ys[i] = 0;
        room->rs[i] = 1;
    }
    memcpy(room->xs, from.xs, n * sizeof(REAL));
    memcpy(room->ys, from.ys, n * sizeof(REAL));
    memcpy(room->rs, from.rs, n * sizeof(REAL));
    return (P(circles)){room->xs, room->ys, room->rs};
}

/* Fewer pairs than a block, from `first` on. Returns a bit per hit. */
static OUT_OF_LINE uint64_t P(hit_remainder)(bool exact, const P(pairs) *all, size_t first,
                                             size_t n) {
    P(padded_circles) a;
    P(padded_circles) b;
    P(pairs) block = P(pairs_from)(*all, first);
    block.a = block.is_list ? block.a : P(pad_circles)(&a, block.a, n);
    block.b = P(pad_circles)(&b, block.b, n);
    P(block_mask) hits;
    bool sure = P(filter_block)(exact, block, &hits);
    return (exact && !sure ? P(settle_hits)(&block, 0) : P(block_bits)(hits)) & low_bits(n);
}

static ALWAYS_INLINE void P(fetch_circles)(P(circles) block) {
    P(fetch_block)(block.xs);
    P(fetch_block)(block.ys);
    P(fetch_block)(block.rs);
}

/* The loop keeps its own pointers in registers. `all` is a copy of them for the call out of line.
 */
static ALWAYS_INLINE void P(hit_block)(bool exact, P(circles) a, P(circles) b, const P(pairs) *all,
                                       size_t i, uint8_t *hits) {
    P(block_mask) found;
    bool sure = P(filter_block)(exact, P(pairs_from)((P(pairs)){.a = a, .b = b}, i), &found);
    P(store_flags)(hits + i, found.of);
    if (exact && RARELY(!sure)) {
        store_bits_as_flags(hits + i, P(settle_hits)(all, i), BLOCK);
    }
}

static ALWAYS_INLINE void P(hit_batch)(bool exact, size_t n, P(circles) a, P(circles) b,
                                       uint8_t *hits) {
    const P(pairs) all = {.a = a, .b = b};
    size_t i = 0;
    for (; RARELY(n >= LONG_BATCH) && i + PAIRS_AHEAD + BLOCK <= n; i += BLOCK) {
        P(fetch_circles)(P(circles_from)(a, i + PAIRS_AHEAD));
        P(fetch_circles)(P(circles_from)(b, i + PAIRS_AHEAD));
        P(hit_block)(exact, a, b, &all, i, hits);
    }
    for (; i + BLOCK <= n; i += BLOCK) {
        P(hit_block)(exact, a, b, &all, i, hits);
    }
    if (i < n) {
        store_bits_as_flags(hits + i, P(hit_remainder)(exact, &all, i, n - i), n - i);
    }
}

static ALWAYS_INLINE size_t P(hit_list)(bool exact, P(circle) one, size_t n, P(circles) b,
                                        uint32_t *indices) {
    const P(pairs) all = {.is_list = true, .one = one, .b = b};
    size_t count = 0;
    size_t i = 0;
    for (; i + BLOCK <= n; i += BLOCK) {
        P(block_mask) found;
        bool sure = P(filter_block)(
            exact, P(pairs_from)((P(pairs)){.is_list = true, .one = one, .b = b}, i), &found);
        uint64_t hits = exact && RARELY(!sure) ? P(settle_hits)(&all, i) : P(block_bits)(found);
        /* count <= i, so a block's worth of slots from there on are the caller's. */
        count += hits ? append_dense(indices + count, i, hits, BLOCK) : 0;
    }
    if (i < n) {
        for (uint64_t hits = P(hit_remainder)(exact, &all, i, n - i); hits; hits &= hits - 1) {
            indices[count++] = (uint32_t)(i + lowest_bit(hits));
        }
    }
    return count;
}

static void P(simd_hit_batch)(size_t n, const P(circles) *a, const P(circles) *b, uint8_t *hits) {
    P(hit_batch)(false, n, *a, *b, hits);
}

static void P(exact_hit_batch)(size_t n, const P(circles) *a, const P(circles) *b, uint8_t *hits) {
    P(hit_batch)(true, n, *a, *b, hits);
}

static size_t P(simd_hit_list)(P(circle) a, size_t n, const P(circles) *b, uint32_t *indices) {
    return P(hit_list)(false, a, n, *b, indices);
}

static size_t P(exact_hit_list)(P(circle) a, size_t n, const P(circles) *b, uint32_t *indices) {
    return P(hit_list)(true, a, n, *b, indices);
}
