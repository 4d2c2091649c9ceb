/* The circle filter, over one vector of pairs. Included once per precision. */

typedef struct {
    P(vector) x, y, r;
} P(circle_vector);

static ALWAYS_INLINE P(circle_vector) P(load_circles)(P(circles) all, size_t i) {
    return (P(circle_vector)){P(load)(all.xs + i), P(load)(all.ys + i), P(load)(all.rs + i)};
}

static ALWAYS_INLINE f64_circle_vector P(load_circles_as_f64)(P(circles) all, size_t i) {
    return (f64_circle_vector){P(load_as_f64)(all.xs + i), P(load_as_f64)(all.ys + i),
                               P(load_as_f64)(all.rs + i)};
}

static ALWAYS_INLINE P(circle_vector) P(splat_circle)(REAL x, REAL y, REAL r) {
    return (P(circle_vector)){P(splat)(x), P(splat)(y), P(splat)(r)};
}

/* `least_margin` is one of the floors in margin.h. */
static ALWAYS_INLINE P(verdict)
    P(judge)(bool exact, P(circle_vector) a, P(circle_vector) b, REAL least_margin) {
    P(vector) dx = a.x - b.x;
    P(vector) dy = a.y - b.y;
    P(vector) reach = a.r + b.r;
    P(vector) squared_reach = P(product)(exact, reach, reach);
    P(vector) excess =
        P(product_plus)(exact, dx, dx, P(product_plus)(exact, dy, dy, -squared_reach));

    const REAL slope = BY_PRECISION(FLOAT_HIT_MARGIN, DOUBLE_HIT_MARGIN);
    P(vector) margin = P(fma)(squared_reach, P(splat)(slope), P(splat)(least_margin));
    if (!ISA_FUSES) {
        /* Here a square that overflows reads as a sure miss, which is wrong if the squared reach
         * is nearly as great. Doubling that makes the margin overflow too. */
        margin = P(fma)(squared_reach + squared_reach, P(splat)(slope / 2), P(splat)(least_margin));
    }

    /* A radius with its sign bit set makes the clearance negative, which is doubt. So is NaN. */
    P(vector) clearance = P(copysign_either)(excess, a.r, b.r);
    return (P(verdict)){P(at_most)(excess, P(splat)(0)), P(less)(margin, clearance)};
}
