/* The public calls that test circles. */
#include "../impl.h"
#include "last_tier.h"
#include "margin.h"

static const uint64_t MAX_LIST = UINT64_C(1) << 32;

bool hexhit_hitf(float ax, float ay, float ar, float bx, float by, float br) {
    double dx = (double)ax - bx;
    double dy = (double)ay - by;
    double reach = (double)ar + br;
    double slack = reach * reach - dy * dy - dx * dx;
    bool sure = fabs(slack) > reach * reach * DOUBLE_HIT_MARGIN + WIDENED_HIT_FLOOR;
    if (RARELY(!sure || signbit(ar) || signbit(br))) {
        COUNT_FALLBACKS(1);
        return f32_hit_last_tier((circle){ax, ay, ar}, (circle){bx, by, br});
    }
    return slack > 0;
}

void hexhit_hitf_batch(size_t n, const float *axs, const float *ays, const float *ars,
                       const float *bxs, const float *bys, const float *brs, uint8_t *hits) {
    hexhit_widest_isa()->exact.hit_batch(n, &(circles){axs, ays, ars}, &(circles){bxs, bys, brs},
                                         hits);
}

size_t hexhit_hitf_list(float x, float y, float r, size_t n, const float *xs, const float *ys,
                        const float *rs, uint32_t *indices) {
    if (n > MAX_LIST) {
        return SIZE_MAX;
    }
    return hexhit_widest_isa()->exact.hit_list((circle){x, y, r}, n, &(circles){xs, ys, rs},
                                               indices);
}

hexhit_status hexhit_hitf_batch_with(const hexhit_impl *impl, size_t n, const float *axs,
                                     const float *ays, const float *ars, const float *bxs,
                                     const float *bys, const float *brs, uint8_t *hits) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_CIRCLE, NULL, &calls);
    if (status == HEXHIT_OK) {
        calls->hit_batch(n, &(circles){axs, ays, ars}, &(circles){bxs, bys, brs}, hits);
    }
    return status;
}

static size_t list_by_batches(hit_batch_fn *hit_batch, circle a, size_t n, circles b,
                              uint32_t *indices) {
    enum { BATCH = 128 };
    float xs[BATCH];
    float ys[BATCH];
    float rs[BATCH];
    for (int i = 0; i < BATCH; i++) {
        xs[i] = a.x;
        ys[i] = a.y;
        rs[i] = a.r;
    }
    size_t count = 0;
    for (size_t first = 0; first < n; first += BATCH) {
        size_t length = n - first < BATCH ? n - first : BATCH;
        circles others = circles_from(b, first);
        uint8_t hits[BATCH];
        hit_batch(length, &(circles){xs, ys, rs}, &others, hits);
        for (size_t i = 0; i < length; i++) {
            indices[count] = (uint32_t)(first + i);
            count += hits[i];
        }
    }
    return count;
}

hexhit_status hexhit_hitf_list_with(const hexhit_impl *impl, float x, float y, float r, size_t n,
                                    const float *xs, const float *ys, const float *rs,
                                    uint32_t *indices, size_t *count) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_CIRCLE, NULL, &calls);
    if (status != HEXHIT_OK) {
        return status;
    }
    if (!count) {
        return HEXHIT_NULL_ARGUMENT;
    }
    if (n > MAX_LIST) {
        return HEXHIT_TOO_MANY;
    }
    const circle a = {x, y, r};
    const circles b = {xs, ys, rs};
    *count = calls->hit_list ? calls->hit_list(a, n, &b, indices)
                             : list_by_batches(calls->hit_batch, a, n, b, indices);
    return HEXHIT_OK;
}
