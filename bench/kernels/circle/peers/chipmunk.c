/* Chipmunk's own collision query, on two shapes that are moved from pair to pair. */
#include "kernels/circle/arrays.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_unsafe.h>

static void set_circle(cpShape *shape, Real x, Real y, Real radius) {
    cpCircleShapeSetRadius(shape, radius);
    cpShapeUpdate(shape, cpTransformTranslate(cpv(x, y)));
}

static void hit_whole(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    cpShape *a = cpCircleShapeNew(NULL, 1, cpvzero);
    cpShape *b = cpCircleShapeNew(NULL, 1, cpvzero);
    for (size_t i = 0; i < c.n; i++) {
        set_circle(a, c.axs[i], c.ays[i], c.ars[i]);
        set_circle(b, c.bxs[i], c.bys[i], c.brs[i]);
        c.hits[i] = cpShapesCollide(a, b).count > 0;
    }
    cpShapeFree(a);
    cpShapeFree(b);
}

const BatchCalls REAL_NAME(CHIPMUNK_CALLS) = {hit_whole, NULL, NULL};
