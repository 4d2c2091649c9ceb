/* `simd` and `exact` for hexagons, over the instruction set that was included before. Included once
 * per precision. */
#include "locate.h"
#include "pick_arrays.h"
#include "pick_mode.h"
#include "second_tier.h"
#include "single_filter.h"
#include "whole_points.h"

static ALWAYS_INLINE void P(store_answers)(bool streams, int32_t *to, i32_vector values) {
#ifdef ISA_STREAMS
    if (streams) {
        P(stream_i32)(to, values);
        return;
    }
#endif
    (void)streams;
    P(store_i32)(to, values);
}

/* Stores every lane's answer, sure or not, and returns its residual. */
static ALWAYS_INLINE P(vector)
    P(store_cells)(pick_mode mode, P(location) found, P(pick_arrays) at) {
    P(find_cell)(&found);
    i32_vector r = P(to_i32)(found.r);
    P(store_answers)(mode.streams, at.rows, r);
    P(store_answers)(mode.streams, at.cols, name_columns(mode.naming, P(to_i32)(found.q), r));
    return P(greatest_residual)(&found);
}

/* Returns the lanes that it is sure of. */
static ALWAYS_INLINE uint64_t P(pick_vector)(bool exact, const P(filter) *filter, coords naming,
                                             P(pick_arrays) at) {
    P(location) found;
    P(find_row)(exact, &found, filter, P(load)(at.xs), P(load)(at.ys));
    P(vector) residual = P(store_cells)((pick_mode){.naming = naming}, found, at);
    return P(mask_bits)(P(is_sure)(filter, residual, found.magnitude));
}

/* A block whose rows are found. The loop stays one block ahead with these: a pick is a chain of
 * some 40 cycles, and a processor does not look far enough by itself to overlap them. */
typedef struct {
    P(location) of[BLOCK_VECTORS];
    P(vector) magnitude; /* the greatest in each lane, which can only widen a point's margin */
} P(begun_block);

static ALWAYS_INLINE void P(begin_vector)(bool exact, P(begun_block) *begun, size_t v,
                                          const P(filter) *filter, P(pick_arrays) block) {
    const P(pick_arrays) at = P(pick_arrays_from)(block, v * LANES);
    P(find_row)(exact, &begun->of[v], filter, P(load)(at.xs), P(load)(at.ys));
    P(vector) magnitude = begun->of[v].magnitude;
    begun->magnitude = v == 0 ? magnitude : P(max_or_nan)(begun->magnitude, magnitude);
}

typedef struct {
    P(vector) residuals[BLOCK_VECTORS];
    P(vector) magnitude;
} P(block_evidence);

/* Finishes the block that was begun, and begins `next` in its place. */
static ALWAYS_INLINE P(block_evidence)
    P(pick_block)(pick_mode mode, const P(filter) *filter, P(begun_block) *begun,
                  P(pick_arrays) block, P(pick_arrays) next) {
    P(block_evidence) evidence;
    evidence.magnitude = begun->magnitude;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        evidence.residuals[v] =
            P(store_cells)(mode, begun->of[v], P(pick_arrays_from)(block, v * LANES));
        P(begin_vector)(mode.exact, begun, v, filter, next);
    }
    return evidence;
}

static ALWAYS_INLINE bool P(stride_is_sure)(const P(filter) *filter,
                                            const P(block_evidence) evidence[STRIDE_BLOCKS]) {
    P(vector) residual = evidence[0].residuals[0];
    P(vector) magnitude = evidence[0].magnitude;
    UNROLLED
    for (size_t v = 1; v < STRIDE / LANES; v++) {
        const P(block_evidence) *block = &evidence[v / BLOCK_VECTORS];
        residual = P(max_or_nan)(residual, block->residuals[v % BLOCK_VECTORS]);
        magnitude = v % BLOCK_VECTORS ? magnitude : P(max_or_nan)(magnitude, block->magnitude);
    }
    return P(mask_bits)(P(is_sure)(filter, residual, magnitude)) == low_bits(LANES);
}

static ALWAYS_INLINE uint64_t P(stride_doubts)(const P(filter) *filter,
                                               const P(block_evidence) evidence[STRIDE_BLOCKS]) {
    uint64_t sure = 0;
    UNROLLED
    for (size_t v = 0; v < STRIDE / LANES; v++) {
        const P(block_evidence) *block = &evidence[v / BLOCK_VECTORS];
        P(mask) lanes = P(is_sure)(filter, block->residuals[v % BLOCK_VECTORS], block->magnitude);
        sure |= (uint64_t)P(mask_bits)(lanes) << (v * LANES);
    }
    return sure ^ low_bits(STRIDE);
}

/* At most a stride of points. Returns the doubtful ones. The last few go through a padded copy, so
 * that a point meets the same arithmetic wherever it stands. */
static ALWAYS_INLINE uint64_t P(pick_remainder)(bool exact, const hex_grid *grid, size_t n,
                                                P(pick_arrays) at) {
    const P(filter) filter = P(filter_of)(grid);
    uint64_t sure = 0;
    size_t i = 0;
    for (; i + LANES <= n; i += LANES) {
        sure |= P(pick_vector)(exact, &filter, grid->coords, P(pick_arrays_from)(at, i)) << i;
    }
    if (i < n) {
        REAL xs[LANES] = {0};
        REAL ys[LANES] = {0};
        int32_t cols[LANES];
        int32_t rows[LANES];
        memcpy(xs, at.xs + i, (n - i) * sizeof *xs);
        memcpy(ys, at.ys + i, (n - i) * sizeof *ys);
        sure |= P(pick_vector)(exact, &filter, grid->coords, (P(pick_arrays)){xs, ys, cols, rows})
                << i;
        memcpy(at.cols + i, cols, (n - i) * sizeof *cols);
        memcpy(at.rows + i, rows, (n - i) * sizeof *rows);
    }
    return ~sure & low_bits(n);
}

static OUT_OF_LINE void P(pick_few)(bool exact, const hex_grid *grid, size_t n, P(pick_arrays) at) {
    uint32_t doubtful[STRIDE + F64_LANES + SPARSE_OVERRUN];
    const uint64_t doubts = P(pick_remainder)(exact, grid, n, at);
    if (exact && RARELY(doubts)) {
        P(settle_picks)(grid, at, doubtful, append_sparse(doubtful, 0, doubts));
    }
}

/* Answers the first whole strides of n >= STRIDE points, and returns how many points that was. */
static ALWAYS_INLINE size_t P(pick_span)(pick_mode mode, const hex_grid *grid, size_t n,
                                         P(pick_arrays) span) {
    P(filter) filter = P(filter_of)(grid);
    uint32_t doubtful[ENOUGH_DOUBTS + STRIDE + F64_LANES + SPARSE_OVERRUN];
    size_t count = 0;
    size_t done = 0;
    size_t end = n < LONGEST_SPAN ? n - n % STRIDE : LONGEST_SPAN;
    const bool is_nudged = mode.exact && P(nudge_if_whole)(&filter, grid, span);
    P(begun_block) begun;
    UNROLLED
    for (size_t v = 0; v < BLOCK_VECTORS; v++) {
        P(begin_vector)(mode.exact, &begun, v, &filter, span);
    }
    for (P(pick_arrays) at = span; done < end; done += STRIDE) {
        if (is_nudged && !P(stride_is_whole)(at)) {
            break;
        }
        P(block_evidence) evidence[STRIDE_BLOCKS];
        UNROLLED
        for (size_t b = 0; b < STRIDE_BLOCKS; b++, at = P(pick_arrays_from)(at, BLOCK)) {
            if (mode.streams && done + STRIDE + POINTS_AHEAD <= n) {
                P(fetch_block)(at.xs + POINTS_AHEAD);
                P(fetch_block)(at.ys + POINTS_AHEAD);
            }
            /* Nothing may be read past the last block, so that one is begun again, for nothing. */
            const bool is_last = b + 1 == STRIDE_BLOCKS && done + STRIDE >= end;
            evidence[b] = P(pick_block)(mode, &filter, &begun, at,
                                        is_last ? at : P(pick_arrays_from)(at, BLOCK));
        }
        if (mode.exact && RARELY(!P(stride_is_sure)(&filter, evidence))) {
            count += append_sparse(doubtful + count, done, P(stride_doubts)(&filter, evidence));
            end = count < ENOUGH_DOUBTS ? end : 0;
        }
    }
    if (count > 0) {
        P(settle_picks)(grid, span, doubtful, count);
    }
    return done;
}

/* Answers the first points of a long batch, and returns how many. Storing past the caches saves
 * reading the outputs' old contents, which is a third of the traffic. Such stores must be aligned,
 * so it answers none if the two outputs are aligned differently. */
static ALWAYS_INLINE size_t P(pick_streaming)(bool exact, const hex_grid *grid, size_t n,
                                              P(pick_arrays) all) {
    size_t done = 0;
#ifdef ISA_STREAMS
    const size_t offset = (uintptr_t)all.cols % CACHE_LINE;
    if (RARELY(n >= LONG_BATCH) && offset == (uintptr_t)all.rows % CACHE_LINE) {
        done = (CACHE_LINE - offset) / sizeof(int32_t);
        P(pick_few)(exact, grid, done, all);
        while (n - done >= STRIDE) {
            const pick_mode mode = {exact, .streams = true, grid->coords};
            done += P(pick_span)(mode, grid, n - done, P(pick_arrays_from)(all, done));
        }
        finish_streams();
    }
#else
    (void)exact, (void)grid, (void)n, (void)all;
#endif
    return done;
}

static ALWAYS_INLINE void P(pick_spans)(bool exact, const hex_grid *grid, size_t n,
                                        P(pick_arrays) all) {
    size_t done = P(pick_streaming)(exact, grid, n, all);
    while (n - done >= STRIDE) {
        const P(pick_arrays) span = P(pick_arrays_from)(all, done);
        switch (grid->coords) {
        case COORDS_AXIAL:
            done += P(pick_span)((pick_mode){exact, false, COORDS_AXIAL}, grid, n - done, span);
            break;
        case COORDS_ODD:
            done += P(pick_span)((pick_mode){exact, false, COORDS_ODD}, grid, n - done, span);
            break;
        case COORDS_EVEN:
            done += P(pick_span)((pick_mode){exact, false, COORDS_EVEN}, grid, n - done, span);
            break;
        case COORDS_DOUBLED:
            done += P(pick_span)((pick_mode){exact, false, COORDS_DOUBLED}, grid, n - done, span);
            break;
        }
    }
    if (done < n) {
        P(pick_few)(exact, grid, n - done, P(pick_arrays_from)(all, done));
    }
}

/* With one lane, the single pick's filter is the faster. The grid is copied so that the stores do
 * not force it to be read again. */
static ALWAYS_INLINE void P(pick_one_by_one)(const hex_grid *grid, size_t n, P(pick_arrays) all) {
    const hex_grid unaliased = *grid;
    for (size_t i = 0; i < n; i++) {
        hexhit_cell cell;
        if (filter_single(IS_DOUBLE, &unaliased, all.xs[i], all.ys[i], &cell)) {
            all.cols[i] = cell.col;
            all.rows[i] = cell.row;
        } else {
            P(settle_picks)(grid, P(pick_arrays_from)(all, i), (uint32_t[F64_LANES]){0}, 1);
        }
    }
}

static void P(simd_pick_batch)(const hex_grid *grid, size_t n, const REAL *xs, const REAL *ys,
                               int32_t *cols, int32_t *rows) {
    P(pick_spans)(false, grid, n, (P(pick_arrays)){xs, ys, cols, rows});
}

static void P(exact_pick_batch)(const hex_grid *grid, size_t n, const REAL *xs, const REAL *ys,
                                int32_t *cols, int32_t *rows) {
    if (F32_LANES == 1) {
        P(pick_one_by_one)(grid, n, (P(pick_arrays)){xs, ys, cols, rows});
    } else {
        P(pick_spans)(true, grid, n, (P(pick_arrays)){xs, ys, cols, rows});
    }
}
