/* Cube rounding in the type of the inputs, without branches or divisions, for the compiler to
 * vectorise. */
#include "kernels/hex/arrays.h"

#include <tgmath.h>

static INLINE Real nearest(Real value) {
#if defined(__SSE2__) && !defined(__SSE4_1__)
    /* SSE2 cannot round a vector, but it can truncate one. */
    return (Real)(int32_t)(value + copysign((Real)0.5, value));
#else
    return rint(value);
#endif
}

static INLINE void pick_all(Naming coords, const PlainGrid *grid, size_t n, const Real *restrict xs,
                            const Real *restrict ys, int32_t *restrict cols,
                            int32_t *restrict rows) {
    const Real x_scale = (Real)(1 / grid->width);
    const Real y_scale = (Real)(1 / grid->pitch);
    const Real x_shift = (Real)(-grid->origin_x / grid->width);
    const Real y_shift = (Real)(-grid->origin_y / grid->pitch);
    for (size_t i = 0; i < n; i++) {
        const Real r = ys[i] * y_scale + y_shift;
        const Real q = xs[i] * x_scale + x_shift - (Real)0.5 * r;
        const Real sum = q + r; /* the third cube coordinate, negated */
        const Real near_q = nearest(q);
        const Real near_r = nearest(r);
        const Real near_sum = nearest(sum);
        const Real off_q = fabs(near_q - q);
        const Real off_r = fabs(near_r - r);
        const Real off_sum = fabs(near_sum - sum);
        /* If r moved more than the sum, it is mended from the final q. Where q itself was mended,
         * that changes nothing. */
        const Real whole_q = off_q > fmax(off_r, off_sum) ? near_sum - near_r : near_q;
        const Real whole_r = off_r > off_sum ? near_sum - whole_q : near_r;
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
