/* The closest approach, without branches, for the compiler to vectorise. */
#include "kernels/swept/arrays.h"

#include <float.h>
#include <tgmath.h>

static INLINE void swept_all(SweptArrays s, uint8_t *restrict hits) {
    for (size_t i = 0; i < s.n; i++) {
        const Working px = (Working)s.a.xs[i] - s.b.xs[i];
        const Working py = (Working)s.a.ys[i] - s.b.ys[i];
        const Working vx = (Working)s.b.dxs[i] - s.a.dxs[i];
        const Working vy = (Working)s.b.dys[i] - s.a.dys[i];
        const Working reach = (Working)s.a.rs[i] + s.b.rs[i];
        const Working t =
            fmin(fmax((px * vx + py * vy) / (vx * vx + vy * vy + FLT_MIN), (Working)0), (Working)1);
        const Working qx = px - t * vx;
        const Working qy = py - t * vy;
        hits[i] = is_at_most(qx * qx + qy * qy, reach * reach);
    }
}

static void autovec_swept(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    swept_all(s, s.hits);
}

const BatchCalls REAL_NAME(VARIANT(AUTOVEC_SWEPT, ISA)) = {autovec_swept, NULL, NULL};
