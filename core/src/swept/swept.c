/* The public calls that test moving circles. */
#include "../impl.h"
#include "swept_last_tier.h"
#include "swept_margin.h"

/* The second tier of swept_judge.h, for one pair. In double, only an input that is not finite can
 * make a square overflow, and then the excess or the margin is NaN or both are infinite. */
bool hexhit_sweptf(hexhit_moverf a, hexhit_moverf b) {
    double px = (double)b.x - a.x;
    double py = (double)b.y - a.y;
    double vx = (double)b.dx - a.dx;
    double vy = (double)b.dy - a.dy;
    double reach = (double)a.r + b.r;
    double t = -(px * vx + py * vy) / (vx * vx + (vy * vy + DOUBLE_SWEPT_REST));
    t = t > 0 ? t : 0;
    t = t < 1 ? t : 1;
    double qx = px + t * vx;
    double qy = py + t * vy;
    double excess = qx * qx + (qy * qy - reach * reach);
    double size = px * px + (py * py + reach * reach);
    bool sure = fabs(excess) > size * DOUBLE_SWEPT_MARGIN + WIDENED_SWEPT_FLOOR;
    if (RARELY(!sure || (float_bits_of(a.r) | float_bits_of(b.r)) >> 31)) {
        COUNT_FALLBACKS(1);
        return hexhit_swept_last_tier(a, b);
    }
    return excess < 0;
}

double hexhit_swept_timef(hexhit_moverf a, hexhit_moverf b) {
    return hexhit_sweptf(a, b) ? hexhit_swept_contact_time(a, b) : -1;
}

void hexhit_sweptf_batch(size_t n, hexhit_moversf a, hexhit_moversf b, uint8_t *hits) {
    hexhit_widest_isa()->exact.swept_batch(n, &a, &b, hits);
}

hexhit_status hexhit_sweptf_batch_with(const hexhit_impl *impl, size_t n, hexhit_moversf a,
                                       hexhit_moversf b, uint8_t *hits) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_SWEPT, false, NULL, &calls);
    if (status == HEXHIT_OK) {
        calls->swept_batch(n, &a, &b, hits);
    }
    return status;
}
