/* What both vector tiers of a pick read and write. Included once per precision. */

typedef struct {
    const REAL *xs, *ys;
    int32_t *cols, *rows;
} P(pick_arrays);

static ALWAYS_INLINE P(pick_arrays) P(pick_arrays_from)(P(pick_arrays) all, size_t first) {
    return (P(pick_arrays)){all.xs + first, all.ys + first, all.cols + first, all.rows + first};
}
