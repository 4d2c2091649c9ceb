/* The closest approach in float, without branches, for the compiler to vectorise. */
#include "kernels/swept/arrays.h"

#include <float.h>
#include <math.h>

static INLINE void swept_all(SweptArrays s, uint8_t *restrict hits) {
    for (size_t i = 0; i < s.n; i++) {
        const float px = s.a.xs[i] - s.b.xs[i];
        const float py = s.a.ys[i] - s.b.ys[i];
        const float vx = s.b.dxs[i] - s.a.dxs[i];
        const float vy = s.b.dys[i] - s.a.dys[i];
        const float reach = s.a.rs[i] + s.b.rs[i];
        const float t = fminf(fmaxf((px * vx + py * vy) / (vx * vx + vy * vy + FLT_MIN), 0), 1);
        const float qx = px - t * vx;
        const float qy = py - t * vy;
        hits[i] = qx * qx + qy * qy <= reach * reach;
    }
}

static void autovec_swept(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    swept_all(s, s.hits);
}

const BatchCalls REAL_NAME(VARIANT(AUTOVEC_SWEPT, ISA)) = {autovec_swept, NULL, NULL};
