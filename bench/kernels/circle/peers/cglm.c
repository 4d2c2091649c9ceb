/* cglm has spheres, and a circle is a sphere at z = 0. Its header inlines the test. */
#include "kernels/circle/arrays.h"

#include <cglm/cglm.h>

static void hit_whole(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    for (size_t i = 0; i < c.n; i++) {
        vec4 a = {c.axs[i], c.ays[i], 0, c.ars[i]};
        vec4 b = {c.bxs[i], c.bys[i], 0, c.brs[i]};
        c.hits[i] = glm_sphere_sphere(a, b);
    }
}

const BatchCalls REAL_NAME(CGLM_CALLS) = {hit_whole, NULL, NULL};
