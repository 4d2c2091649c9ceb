/* Products in the filters. Included once per precision.
 *
 * `exact`, and `simd` on floats, fuse wherever the instruction set can. `simd` on doubles rounds
 * every product, so that all its variants give the same bits. */

static ALWAYS_INLINE bool P(may_fuse)(bool exact) {
    return exact || !IS_DOUBLE;
}

/* A compiler cannot drop the sum with 0, so it cannot fuse this product into a later sum. */
static ALWAYS_INLINE P(vector) P(product)(bool exact, P(vector) a, P(vector) b) {
    if (P(may_fuse)(exact)) {
        return a * b;
    }
    return P(fma)(a, b, P(splat)(0));
}

static ALWAYS_INLINE P(vector) P(product_plus)(bool exact, P(vector) a, P(vector) b, P(vector) c) {
    if (P(may_fuse)(exact)) {
        return P(fma)(a, b, c);
    }
    return P(product)(exact, a, b) + c;
}
