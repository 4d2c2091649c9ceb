/* The public calls that test circles. */
#include "../impl.h"
#include "last_tier.h"
#include "margin.h"

static const uint64_t MAX_LIST = UINT64_C(1) << 32;

#define PRECISION f32
#include "dispatch.h"
#undef PRECISION
#define PRECISION f64
#include "dispatch.h"
#undef PRECISION

static ALWAYS_INLINE double squared_reach(f64_circle a, f64_circle b) {
    return (a.r + b.r) * (a.r + b.r);
}

/* The excess of margin.h, negated. */
static ALWAYS_INLINE double rounded_slack(f64_circle a, f64_circle b) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    return squared_reach(a, b) - dy * dy - dx * dx;
}

bool hexhit_hit(double ax, double ay, double ar, double bx, double by, double br) {
    const f64_circle a = {ax, ay, ar};
    const f64_circle b = {bx, by, br};
    double slack = rounded_slack(a, b);
    /* Doubled, to overflow whenever a square that is nearly as great does. */
    double doubled = 2 * squared_reach(a, b);
    bool sure = fabs(slack) > doubled * (DOUBLE_HIT_MARGIN / 2) + DOUBLE_HIT_FLOOR;
    if (RARELY(!sure || (bits_of(ar) | bits_of(br)) >> 63)) {
        COUNT_FALLBACKS(1);
        return hexhit_f64_hit_last_tier(a, b);
    }
    return slack > 0;
}

bool hexhit_hitf(float ax, float ay, float ar, float bx, float by, float br) {
    const f64_circle a = {ax, ay, ar};
    const f64_circle b = {bx, by, br};
    double slack = rounded_slack(a, b);
    bool sure = fabs(slack) > squared_reach(a, b) * DOUBLE_HIT_MARGIN + WIDENED_HIT_FLOOR;
    if (RARELY(!sure || (float_bits_of(ar) | float_bits_of(br)) >> 31)) {
        COUNT_FALLBACKS(1);
        return hexhit_f32_hit_last_tier((f32_circle){ax, ay, ar}, (f32_circle){bx, by, br});
    }
    return slack > 0;
}

void hexhit_hit_batch(size_t n, const double *axs, const double *ays, const double *ars,
                      const double *bxs, const double *bys, const double *brs, uint8_t *hits) {
    hexhit_widest_isa()->exact.f64.hit_batch(n, &(f64_circles){axs, ays, ars},
                                             &(f64_circles){bxs, bys, brs}, hits);
}

void hexhit_hitf_batch(size_t n, const float *axs, const float *ays, const float *ars,
                       const float *bxs, const float *bys, const float *brs, uint8_t *hits) {
    hexhit_widest_isa()->exact.f32.hit_batch(n, &(f32_circles){axs, ays, ars},
                                             &(f32_circles){bxs, bys, brs}, hits);
}

size_t hexhit_hit_list(double x, double y, double r, size_t n, const double *xs, const double *ys,
                       const double *rs, uint32_t *indices) {
    const f64_circles b = {xs, ys, rs};
    return n > MAX_LIST
               ? SIZE_MAX
               : hexhit_widest_isa()->exact.f64.hit_list((f64_circle){x, y, r}, n, &b, indices);
}

size_t hexhit_hitf_list(float x, float y, float r, size_t n, const float *xs, const float *ys,
                        const float *rs, uint32_t *indices) {
    const f32_circles b = {xs, ys, rs};
    return n > MAX_LIST
               ? SIZE_MAX
               : hexhit_widest_isa()->exact.f32.hit_list((f32_circle){x, y, r}, n, &b, indices);
}

hexhit_status hexhit_hit_batch_with(const hexhit_impl *impl, size_t n, const double *axs,
                                    const double *ays, const double *ars, const double *bxs,
                                    const double *bys, const double *brs, uint8_t *hits) {
    return f64_hit_batch_with(impl, n, (f64_circles){axs, ays, ars}, (f64_circles){bxs, bys, brs},
                              hits);
}

hexhit_status hexhit_hitf_batch_with(const hexhit_impl *impl, size_t n, const float *axs,
                                     const float *ays, const float *ars, const float *bxs,
                                     const float *bys, const float *brs, uint8_t *hits) {
    return f32_hit_batch_with(impl, n, (f32_circles){axs, ays, ars}, (f32_circles){bxs, bys, brs},
                              hits);
}

hexhit_status hexhit_hit_list_with(const hexhit_impl *impl, double x, double y, double r, size_t n,
                                   const double *xs, const double *ys, const double *rs,
                                   uint32_t *indices, size_t *count) {
    return f64_hit_list_with(impl, (f64_circle){x, y, r}, n, (f64_circles){xs, ys, rs}, indices,
                             count);
}

hexhit_status hexhit_hitf_list_with(const hexhit_impl *impl, float x, float y, float r, size_t n,
                                    const float *xs, const float *ys, const float *rs,
                                    uint32_t *indices, size_t *count) {
    return f32_hit_list_with(impl, (f32_circle){x, y, r}, n, (f32_circles){xs, ys, rs}, indices,
                             count);
}
