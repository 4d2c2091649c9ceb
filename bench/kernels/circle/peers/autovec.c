/* The squared distance, without branches, for the compiler to vectorise. */
#include "kernels/circle/arrays.h"

static INLINE bool hit(Working ax, Working ay, Working ar, Working bx, Working by, Working br) {
    const Working dx = ax - bx;
    const Working dy = ay - by;
    const Working reach = ar + br;
    return is_at_most(dx * dx + dy * dy, reach * reach);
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
