/* The swept filter, over one vector of pairs of floats. Included once per precision, in which it
 * computes. swept_margin.h derives its margin. */
#include "swept_margin.h"

typedef struct {
    P(vector) x, y, r, dx, dy;
} P(mover_vector);

static ALWAYS_INLINE P(vector) P(load_floats)(const float *from) {
    return BY_PRECISION(f32_load, f32_load_as_f64)(from);
}

static ALWAYS_INLINE P(mover_vector) P(load_movers)(hexhit_moversf all, size_t i) {
    return (P(mover_vector)){P(load_floats)(all.xs + i), P(load_floats)(all.ys + i),
                             P(load_floats)(all.rs + i), P(load_floats)(all.dxs + i),
                             P(load_floats)(all.dys + i)};
}

static ALWAYS_INLINE P(verdict) P(judge_swept)(P(mover_vector) a, P(mover_vector) b) {
    const P(vector) zero = P(splat)(0);
    const P(vector) rest = P(splat)(BY_PRECISION(FLOAT_SWEPT_REST, DOUBLE_SWEPT_REST));
    const P(vector) slope = P(splat)(BY_PRECISION(FLOAT_SWEPT_MARGIN, DOUBLE_SWEPT_MARGIN));
    const P(vector) least = P(splat)(BY_PRECISION(FLOAT_SWEPT_FLOOR, WIDENED_SWEPT_FLOOR));

    /* Here p is reversed, and so is q, which saves negating p.v. */
    P(vector) px = a.x - b.x;
    P(vector) py = a.y - b.y;
    P(vector) vx = b.dx - a.dx;
    P(vector) vy = b.dy - a.dy;
    P(vector) reach = a.r + b.r;
    P(vector) squared_reach = reach * reach;
    P(vector) squared_speed = P(fma)(vx, vx, P(fma)(vy, vy, rest));
    P(vector) t = P(clamp_to_unit)(P(fma)(px, vx, py * vy) / squared_speed);
    P(vector) qx = P(fma)(-t, vx, px);
    P(vector) qy = P(fma)(-t, vy, py);
    P(vector) excess = P(fma)(qx, qx, P(fma)(qy, qy, -squared_reach));

    /* If P^2, R^2 or V^2 is not finite, nor is the margin. Short of that, an overflow of p.v still
     * gives the t of the right end, and one of Q^2 is a clear miss. */
    P(vector) size = P(fma)(px, px, P(fma)(py, py, squared_reach));
    P(vector) margin = P(fma)(size, slope, P(fma)(squared_speed, zero, least));

    /* A radius with its sign bit set makes the clearance negative, which is doubt. So is NaN. */
    P(vector) clearance = P(copysign_either)(excess, a.r, b.r);
    return (P(verdict)){P(at_most)(excess, zero), P(less)(margin, clearance)};
}
