/* The textbook's methods in float, without branches or divisions, for the compiler to vectorise. */
#include "peers/peers.h"

#include <math.h>

#define INLINE inline __attribute__((always_inline))

static INLINE float nearest(float value) {
#if defined(__SSE2__) && !defined(__SSE4_1__)
    /* SSE2 cannot round a vector, but it can truncate one. */
    return (float)(int32_t)(value + copysignf(0.5F, value));
#else
    return rintf(value);
#endif
}

static INLINE void pick_all(Naming coords, const PlainGrid *grid, size_t n,
                            const float *restrict xs, const float *restrict ys,
                            int32_t *restrict cols, int32_t *restrict rows) {
    const float x_scale = (float)(1 / grid->width);
    const float y_scale = (float)(1 / grid->pitch);
    const float x_shift = (float)(-grid->origin_x / grid->width);
    const float y_shift = (float)(-grid->origin_y / grid->pitch);
    for (size_t i = 0; i < n; i++) {
        const float r = ys[i] * y_scale + y_shift;
        const float q = xs[i] * x_scale + x_shift - 0.5F * r;
        const float sum = q + r; /* the third cube coordinate, negated */
        const float near_q = nearest(q);
        const float near_r = nearest(r);
        const float near_sum = nearest(sum);
        const float off_q = fabsf(near_q - q);
        const float off_r = fabsf(near_r - r);
        const float off_sum = fabsf(near_sum - sum);
        /* If r moved more than the sum, it is mended from the final q. Where q itself was mended,
         * that changes nothing. */
        const float whole_q = off_q > fmaxf(off_r, off_sum) ? near_sum - near_r : near_q;
        const float whole_r = off_r > off_sum ? near_sum - whole_q : near_r;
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

static INLINE bool hit(float ax, float ay, float ar, float bx, float by, float br) {
    const float dx = ax - bx;
    const float dy = ay - by;
    const float reach = ar + br;
    return dx * dx + dy * dy <= reach * reach;
}

static INLINE void hit_all(HitArrays c, uint8_t *restrict hits) {
    for (size_t i = 0; i < c.n; i++) {
        hits[i] = hit(c.axs[i], c.ays[i], c.ars[i], c.bxs[i], c.bys[i], c.brs[i]);
    }
}

static void autovec_hit(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    hit_all(c, c.hits);
}

/* No compiler vectorises the gathering of indices, so that is a second loop, without branches. */
static void autovec_list(const Batch *batch) {
    enum { PIECE = 256 };
    const HitArrays c = hit_arrays(batch);
    size_t count = 0;
    for (size_t first = 0; first < c.n; first += PIECE) {
        const size_t length = c.n - first < PIECE ? c.n - first : PIECE;
        uint32_t hits[PIECE];
        for (size_t i = 0; i < length; i++) {
            hits[i] =
                hit(*c.axs, *c.ays, *c.ars, c.bxs[first + i], c.bys[first + i], c.brs[first + i]);
        }
        for (size_t i = 0; i < length; i++) {
            c.indices[count] = (uint32_t)(first + i);
            count += hits[i];
        }
    }
    *c.count = count;
}

const BatchCalls VARIANT(AUTOVEC_PICK, ISA) = {autovec_pick, NULL, NULL};
const BatchCalls VARIANT(AUTOVEC_HIT, ISA) = {autovec_hit, NULL, autovec_list};
