/* The inputs of the swept kernel.
 *
 * Its derivations see B from A. B starts at p and moves by v, whose lengths are P and V, and R is
 * the radius sum. The closest approach is q = p + t v, of length Q, where t is -p.v / v.v clamped
 * to [0, 1]. The circles touch if Q <= R. The angle at q is never acute, so Q^2 + (t V)^2 <= P^2.
 */
#ifndef HEXHIT_SWEPT_MOVERS_H
#define HEXHIT_SWEPT_MOVERS_H

#include "../compiler.h"

#include <hexhit/hexhit.h>

static ALWAYS_INLINE hexhit_moverf mover_at(hexhit_moversf all, size_t i) {
    return (hexhit_moverf){all.xs[i], all.ys[i], all.rs[i], all.dxs[i], all.dys[i]};
}

static ALWAYS_INLINE hexhit_moversf movers_from(hexhit_moversf all, size_t first) {
    return (hexhit_moversf){all.xs + first, all.ys + first, all.rs + first, all.dxs + first,
                            all.dys + first};
}

/* Defines hit_batch, for an implementation whose `hit` works pair by pair. The pointers are copied
 * so that the stores do not force them to be read again. */
#define DEFINE_SWEPT_BATCH(hit)                                                                    \
    static void hit##_batch(size_t n, const hexhit_moversf *a, const hexhit_moversf *b,            \
                            uint8_t *hits) {                                                       \
        const hexhit_moversf firsts = *a;                                                          \
        const hexhit_moversf seconds = *b;                                                         \
        for (size_t i = 0; i < n; i++) {                                                           \
            hits[i] = hit(mover_at(firsts, i), mover_at(seconds, i));                              \
        }                                                                                          \
    }

#endif
