/* The code that most programs have: the squared distance, in the type of its inputs. */
#include "kernels/circle/arrays.h"

static inline bool hit(Real ax, Real ay, Real ar, Real bx, Real by, Real br) {
    const Real dx = ax - bx;
    const Real dy = ay - by;
    return dx * dx + dy * dy <= (ar + br) * (ar + br);
}

/* One call per point is a real call, as it is for the library. */
static __attribute__((noinline)) bool call_hit(Real ax, Real ay, Real ar, Real bx, Real by,
                                               Real br) {
    return hit(ax, ay, ar, bx, by, br);
}

static INLINE void hit_all(bool by_calls, const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    for (size_t i = 0; i < c.n; i++) {
        c.hits[i] =
            (by_calls ? call_hit : hit)(c.axs[i], c.ays[i], c.ars[i], c.bxs[i], c.bys[i], c.brs[i]);
    }
}

static void hit_whole(const Batch *batch) {
    hit_all(false, batch);
}

static void hit_singly(const Batch *batch) {
    hit_all(true, batch);
}

static void hit_list(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    size_t count = 0;
    for (size_t i = 0; i < c.n; i++) {
        if (hit(*c.axs, *c.ays, *c.ars, c.bxs[i], c.bys[i], c.brs[i])) {
            c.indices[count++] = (uint32_t)i;
        }
    }
    *c.count = count;
}

const BatchCalls REAL_NAME(TEXTBOOK_HIT) = {hit_whole, hit_singly, hit_list};
