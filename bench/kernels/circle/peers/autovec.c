/* The squared distance, without branches, for the compiler to vectorise. */
#include "kernels/circle/arrays.h"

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

const BatchCalls REAL_NAME(VARIANT(AUTOVEC_HIT, ISA)) = {autovec_hit, NULL, autovec_list};
