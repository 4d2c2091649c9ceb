// Box2D's own circle collision, on two shapes that are moved from pair to pair.
#include "kernels/circle/arrays.h"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_collision.h>

static void hit_whole(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    b2CircleShape a;
    b2CircleShape b;
    b2Transform identity;
    identity.SetIdentity();
    for (size_t i = 0; i < c.n; i++) {
        a.m_p.Set(c.axs[i], c.ays[i]);
        a.m_radius = c.ars[i];
        b.m_p.Set(c.bxs[i], c.bys[i]);
        b.m_radius = c.brs[i];
        b2Manifold contact;
        b2CollideCircles(&contact, &a, identity, &b, identity);
        c.hits[i] = static_cast<uint8_t>(contact.pointCount > 0);
    }
}

const BatchCalls REAL_NAME(BOX2D_CALLS) = {hit_whole, nullptr, nullptr};
