/* Settles the picks that the float filter doubted: by the same filter in double, and then exactly.
 */
#ifndef HEXHIT_HEX_SECOND_TIER_H
#define HEXHIT_HEX_SECOND_TIER_H

#include "../subnormal.h"
#include "last_tier.h"
#include "pick_arrays.h"

#define P(name) f64_##name
#define PRECISION f64
#include "locate.h"

/* Answers F64_LANES points into arrays of F32_LANES, and returns the lanes that it is sure of. */
static ALWAYS_INLINE unsigned pick_in_double(const hex_grid *grid, f64_filter filter,
                                             pick_arrays at) {
    f64_vector x = f64_load(at.xs);
    f64_vector y = f64_load(at.ys);
    if (grid->nudge.per_quantum != 0) {
        f64_vector per_quantum = f64_splat(grid->nudge.per_quantum);
        f64_vector leftover =
            f64_max_abs(f64_residual(x * per_quantum), f64_residual(y * per_quantum));
        f64_mask on_lattice = f64_less(leftover, f64_splat(DBL_MIN));
        filter.u_shift += f64_keep(on_lattice, f64_splat(grid->nudge.u));
        filter.s_shift += f64_keep(on_lattice, f64_splat(grid->nudge.s));
    }
    f64_location found;
    f64_find_row(&found, &filter, x, y);
    f64_find_cell(&found);
    i32_vector r = f64_to_i32(found.r);
    i32_store(at.cols, name_columns(grid->coords, f64_to_i32(found.q), r));
    i32_store(at.rows, r);
    /* |q| <= 1.5 magnitude + 1, so this leaves every HEXHIT_NO_CELL to the last tier. */
    f64_mask in_range = f64_less(found.magnitude, f64_splat(0.5 * MAX_AXIAL));
    f64_mask sure = f64_is_sure(&filter, f64_greatest_residual(&found), found.magnitude);
    return f64_mask_bits(sure) & f64_mask_bits(in_range);
}

static ALWAYS_INLINE void pick_exactly(const hex_grid *grid, pick_arrays span, size_t i) {
    hexhit_cell cell = hexhit_pick_last_tier(grid, f32_widen(span.xs[i]), f32_widen(span.ys[i]));
    span.cols[i] = cell.col;
    span.rows[i] = cell.row;
}

static OUT_OF_LINE void settle_picks(const hex_grid *grid, pick_arrays span, uint32_t *doubtful,
                                     size_t count) {
    COUNT_FALLBACKS(count);
    /* The last point fills the last vector: answering it twice does no harm. */
    while (count % F64_LANES != 0) {
        doubtful[count] = doubtful[count - 1];
        count++;
    }
    const f64_filter filter = f64_filter_of(grid);
    for (size_t first = 0; first < count; first += F64_LANES) {
        const uint32_t *index = doubtful + first;
        int32_t cols[F32_LANES];
        int32_t rows[F32_LANES];
        float xs[F64_LANES];
        float ys[F64_LANES];
        UNROLLED
        for (int lane = 0; lane < F64_LANES; lane++) {
            xs[lane] = span.xs[index[lane]];
            ys[lane] = span.ys[index[lane]];
        }
        unsigned sure = pick_in_double(grid, filter, (pick_arrays){xs, ys, cols, rows});
        UNROLLED
        for (int lane = 0; lane < F64_LANES; lane++) {
            span.cols[index[lane]] = cols[lane];
            span.rows[index[lane]] = rows[lane];
        }
        for (uint64_t left = sure ^ low_bits(F64_LANES); RARELY(left); left &= left - 1) {
            pick_exactly(grid, span, index[lowest_bit(left)]);
        }
    }
    /* A subnormal that is read as 0 seems to lie on the lattice, so it may have been nudged. */
    if (grid->nudge.per_quantum != 0 && RARELY(flushes_inputs())) {
        for (const uint32_t *i = doubtful; i < doubtful + count; i++) {
            if (is_subnormal(span.xs[*i]) || is_subnormal(span.ys[*i])) {
                pick_exactly(grid, span, *i);
            }
        }
    }
}

#endif
