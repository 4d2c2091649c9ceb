/* The code that most programs have: the first root of the quadratic, in float, with early exits. */
#include "kernels/swept/arrays.h"

#include <math.h>

static inline bool swept(hexhit_moverf a, hexhit_moverf b) {
    const float px = b.x - a.x;
    const float py = b.y - a.y;
    const float vx = b.dx - a.dx;
    const float vy = b.dy - a.dy;
    const float excess = px * px + py * py - (a.r + b.r) * (a.r + b.r);
    const float closing = -(px * vx + py * vy);
    if (excess <= 0 || closing <= 0) {
        return excess <= 0;
    }
    const float squared_speed = vx * vx + vy * vy;
    const float discriminant = closing * closing - squared_speed * excess;
    return discriminant >= 0 && (closing - sqrtf(discriminant)) / squared_speed <= 1;
}

/* One call per point is a real call, as it is for the library. */
static __attribute__((noinline)) bool call_swept(hexhit_moverf a, hexhit_moverf b) {
    return swept(a, b);
}

static INLINE void swept_all(bool by_calls, const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    for (size_t i = 0; i < s.n; i++) {
        s.hits[i] = (by_calls ? call_swept : swept)(mover_in(s.a, i), mover_in(s.b, i));
    }
}

static void swept_whole(const Batch *batch) {
    swept_all(false, batch);
}

static void swept_singly(const Batch *batch) {
    swept_all(true, batch);
}

const BatchCalls REAL_NAME(TEXTBOOK_SWEPT) = {swept_whole, swept_singly, NULL};
