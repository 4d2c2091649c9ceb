/* One circle, and arrays of them. Included once per precision. */

typedef struct {
    REAL x, y, r;
} P(circle);

typedef struct {
    const REAL *xs, *ys, *rs;
} P(circles);

static ALWAYS_INLINE P(circle) P(circle_at)(P(circles) all, size_t i) {
    return (P(circle)){all.xs[i], all.ys[i], all.rs[i]};
}

static ALWAYS_INLINE P(circles) P(circles_from)(P(circles) all, size_t first) {
    return (P(circles)){all.xs + first, all.ys + first, all.rs + first};
}
