/* Hands batches and lists of circles to an implementation. Included once per precision. */

static hexhit_status P(hit_batch_with)(const hexhit_impl *impl, size_t n, P(circles) a,
                                       P(circles) b, uint8_t *hits) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_CIRCLE, IS_DOUBLE, NULL, &calls);
    if (status == HEXHIT_OK) {
        calls->PRECISION.hit_batch(n, &a, &b, hits);
    }
    return status;
}

static size_t P(list_by_batches)(const kernel_calls *calls, P(circle) a, size_t n, P(circles) b,
                                 uint32_t *indices) {
    enum { BATCH = 128 };
    REAL xs[BATCH];
    REAL ys[BATCH];
    REAL rs[BATCH];
    for (int i = 0; i < BATCH; i++) {
        xs[i] = a.x;
        ys[i] = a.y;
        rs[i] = a.r;
    }
    size_t count = 0;
    for (size_t first = 0; first < n; first += BATCH) {
        size_t length = n - first < BATCH ? n - first : BATCH;
        P(circles) others = P(circles_from)(b, first);
        uint8_t hits[BATCH];
        calls->PRECISION.hit_batch(length, &(P(circles)){xs, ys, rs}, &others, hits);
        for (size_t i = 0; i < length; i++) {
            indices[count] = (uint32_t)(first + i);
            count += hits[i];
        }
    }
    return count;
}

static hexhit_status P(hit_list_with)(const hexhit_impl *impl, P(circle) a, size_t n, P(circles) b,
                                      uint32_t *indices, size_t *count) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_CIRCLE, IS_DOUBLE, NULL, &calls);
    if (status != HEXHIT_OK) {
        return status;
    }
    if (!count) {
        return HEXHIT_NULL_ARGUMENT;
    }
    if (n > MAX_LIST) {
        return HEXHIT_TOO_MANY;
    }
    *count = calls->PRECISION.hit_list ? calls->PRECISION.hit_list(a, n, &b, indices)
                                       : P(list_by_batches)(calls, a, n, b, indices);
    return HEXHIT_OK;
}
