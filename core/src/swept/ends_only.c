/* A specimen: the circles are tested where they start and where they stop. A fast one passes
 * through the other between the two. */
#include "../impl.h"

static bool swept_at_ends(hexhit_moverf a, hexhit_moverf b) {
    float px = b.x - a.x;
    float py = b.y - a.y;
    float qx = px + (b.dx - a.dx);
    float qy = py + (b.dy - a.dy);
    float reach = a.r + b.r;
    return px * px + py * py <= reach * reach || qx * qx + qy * qy <= reach * reach;
}

DEFINE_SWEPT_BATCH(swept_at_ends)

static hexhit_bound ends_only_bound(const hex_grid *unused) {
    (void)unused;
    return (hexhit_bound){.absolute = INFINITY, .reach = FLOAT_SQUARES_REACH};
}

const hexhit_impl hexhit_swept_ends_only = {
    .kernel = HEXHIT_SWEPT,
    .grade = HEXHIT_SPECIMEN,
    .name = "ends-only",
    .summary = "a test at each end of the step",
    .f32 = {"none: fast circles pass through each other", ends_only_bound},
    .calls.swept_batch = swept_at_ends_batch,
};
