/* Settles the picks that the first filter doubted: by that filter in double with ties nudged into
 * their owners (filter_setup.c), and then exactly. Included once per precision. */
#include "../subnormal.h"
#include "last_tier.h"

/* Whether F64_LANES coordinates are multiples of the nudge's p. Above 2^52 p it may miss some. */
static ALWAYS_INLINE f64_mask P(is_on_lattice)(const REAL *values, f64_vector rounder) {
    f64_vector magnitude = f64_abs(P(load_as_f64)(values));
    return f64_equal((magnitude + rounder) - rounder, magnitude);
}

/* Answers F64_LANES points, and returns the lanes that it is sure of. */
static ALWAYS_INLINE unsigned P(pick_in_double)(tie_nudge nudge, coords naming, f64_filter filter,
                                                P(pick_arrays) at) {
    if (nudge.rounder != 0) {
        f64_vector rounder = f64_splat(nudge.rounder);
        f64_mask on_lattice =
            f64_mask_and(P(is_on_lattice)(at.xs, rounder), P(is_on_lattice)(at.ys, rounder));
        filter.u_shift += f64_keep(on_lattice, f64_splat(nudge.u));
        filter.s_shift += f64_keep(on_lattice, f64_splat(nudge.s));
    }
    f64_location found;
    f64_find_row(true, &found, &filter, P(load_as_f64)(at.xs), P(load_as_f64)(at.ys));
    f64_find_cell(&found);
    i32_vector r = f64_to_i32(found.r);
    f64_store_i32(at.cols, name_columns(naming, f64_to_i32(found.q), r));
    f64_store_i32(at.rows, r);
    return f64_mask_bits(f64_is_sure(&filter, f64_greatest_residual(&found), found.magnitude));
}

static OUT_OF_LINE void P(pick_exactly)(const hex_grid *grid, const P(pick_arrays) *span,
                                        size_t i) {
    hexhit_cell cell =
        hexhit_pick_last_tier(grid, P(to_double)(span->xs[i]), P(to_double)(span->ys[i]));
    span->cols[i] = cell.col;
    span->rows[i] = cell.row;
}

static OUT_OF_LINE void P(settle_picks)(const hex_grid *grid, P(pick_arrays) span,
                                        uint32_t *doubtful, size_t count) {
    COUNT_FALLBACKS(count);
    /* The last point fills the last vector: answering it twice does no harm. */
    while (count % F64_LANES != 0) {
        doubtful[count] = doubtful[count - 1];
        count++;
    }
    const f64_filter filter = f64_filter_of(grid);
    const tie_nudge nudge = grid->nudge;
    for (size_t first = 0; first < count; first += F64_LANES) {
        const uint32_t *index = doubtful + first;
        int32_t cols[F64_LANES];
        int32_t rows[F64_LANES];
        REAL xs[F64_LANES];
        REAL ys[F64_LANES];
        UNROLLED
        for (int lane = 0; lane < F64_LANES; lane++) {
            xs[lane] = span.xs[index[lane]];
            ys[lane] = span.ys[index[lane]];
        }
        unsigned sure =
            P(pick_in_double)(nudge, grid->coords, filter, (P(pick_arrays)){xs, ys, cols, rows});
        UNROLLED
        for (int lane = 0; lane < F64_LANES; lane++) {
            span.cols[index[lane]] = cols[lane];
            span.rows[index[lane]] = rows[lane];
        }
        for (uint64_t left = sure ^ low_bits(F64_LANES); RARELY(left); left &= left - 1) {
            P(pick_exactly)(grid, &span, index[lowest_bit(left)]);
        }
    }
    /* A subnormal that is read as 0 seems to lie on the lattice, so it may have been nudged. */
    if (nudge.rounder != 0 && RARELY(flushes_inputs())) {
        for (const uint32_t *i = doubtful; i < doubtful + count; i++) {
            if (P(is_subnormal)(span.xs[*i]) || P(is_subnormal)(span.ys[*i])) {
                P(pick_exactly)(grid, &span, *i);
            }
        }
    }
}
