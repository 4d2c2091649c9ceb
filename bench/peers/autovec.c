/* The textbook's methods in the type of the inputs, without branches or divisions, for the compiler
 * to vectorise. */
#include "peers/peers.h"

#include <tgmath.h>

#define INLINE inline __attribute__((always_inline))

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

static INLINE bool hit(Real ax, Real ay, Real ar, Real bx, Real by, Real br) {
    const Real dx = ax - bx;
    const Real dy = ay - by;
    const Real reach = ar + br;
#if defined(BENCH_DOUBLES) && defined(__SSE2__) && !defined(__SSE4_1__)
    /* For SSE2, GCC cannot narrow a comparison of doubles, but it can narrow a sign bit. */
    const union {
        double number;
        uint64_t bits;
    } slack = {reach * reach - (dx * dx + dy * dy)};
    return (uint32_t)(slack.bits >> 63) ^ 1;
#else
    return dx * dx + dy * dy <= reach * reach;
#endif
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

const BatchCalls REAL_NAME(VARIANT(AUTOVEC_PICK, ISA)) = {autovec_pick, NULL, NULL};
const BatchCalls REAL_NAME(VARIANT(AUTOVEC_HIT, ISA)) = {autovec_hit, NULL, autovec_list};
