/* Cube rounding without branches or divisions, for the compiler to
 * vectorise. */
#include "kernels/hex/arrays.h"

#include <tgmath.h>

static INLINE Working nearest(Working value) {
#if defined(__SSE2__) && !defined(__SSE4_1__)
    /* SSE2 cannot round a vector, but it can truncate one. */
    return (Working)(int32_t)(value + copysign((Working)0.5, value));
#else
    return rint(value);
#endif
}

static INLINE void pick_all(Naming coords, const PlainGrid *grid, size_t n, const Real *restrict xs,
                            const Real *restrict ys, int32_t *restrict cols,
                            int32_t *restrict rows) {
    const Working x_scale = (Working)(1 / grid->width);
    const Working y_scale = (Working)(1 / grid->pitch);
    const Working x_shift = (Working)(-grid->origin_x / grid->width);
    const Working y_shift = (Working)(-grid->origin_y / grid->pitch);
    for (size_t i = 0; i < n; i++) {
        const Working r = ys[i] * y_scale + y_shift;
        const Working q = xs[i] * x_scale + x_shift - (Working)0.5 * r;
        const Working sum = q + r; /* the third cube coordinate, negated */
        const Working near_q = nearest(q);
        const Working near_r = nearest(r);
        const Working near_sum = nearest(sum);
        const Working off_q = fabs(near_q - q);
        const Working off_r = fabs(near_r - r);
        const Working off_sum = fabs(near_sum - sum);
        /* If r moved more than the sum, it is mended from the final q. Where q itself was mended,
         * that changes nothing. */
        const Working whole_q = off_q > fmax(off_r, off_sum) ? near_sum - near_r : near_q;
        const Working whole_r = off_r > off_sum ? near_sum - whole_q : near_r;
        cols[i] = column_of(coords, (int32_t)whole_q, (int32_t)whole_r);
        rows[i] = (int32_t)whole_r;
    }
}

static void autovec_pick(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    /* A constant in each call keeps the naming out of the loop. */
#define PICK_ALL(coords)                                                                           \
    case coords:                                                                                   \
        pick_all(coords, plain_grid(batch), p.n, p.xs, p.ys, p.cols, p.rows);                      \
        break
    switch (plain_grid(batch)->coords) {
        PICK_ALL(NAMING_AXIAL);
        PICK_ALL(NAMING_ODD);
        PICK_ALL(NAMING_EVEN);
        PICK_ALL(NAMING_DOUBLED);
    }
}

const BatchCalls REAL_NAME(VARIANT(AUTOVEC_PICK, ISA)) = {autovec_pick, NULL, NULL};
