/* The public calls that pick a hexagon. */
#include "../impl.h"
#include "single_filter.h"

#define PRECISION f32
#include "dispatch.h"
#undef PRECISION
#define PRECISION f64
#include "dispatch.h"
#undef PRECISION

hexhit_cell hexhit_pick(const hexhit_layout *layout, double x, double y) {
    return f64_pick_single(grid_of(layout), x, y);
}

hexhit_cell hexhit_pickf(const hexhit_layout *layout, float x, float y) {
    return f32_pick_single(grid_of(layout), x, y);
}

void hexhit_pick_batch(const hexhit_layout *layout, size_t n, const double *xs, const double *ys,
                       int32_t *cols, int32_t *rows) {
    f64_pick_oriented(&hexhit_widest_isa()->exact, grid_of(layout), n, xs, ys, cols, rows);
}

void hexhit_pickf_batch(const hexhit_layout *layout, size_t n, const float *xs, const float *ys,
                        int32_t *cols, int32_t *rows) {
    f32_pick_oriented(&hexhit_widest_isa()->exact, grid_of(layout), n, xs, ys, cols, rows);
}

hexhit_status hexhit_pick_batch_with(const hexhit_impl *impl, const hexhit_layout *layout, size_t n,
                                     const double *xs, const double *ys, int32_t *cols,
                                     int32_t *rows) {
    return f64_pick_batch_with(impl, grid_of(layout), n, xs, ys, cols, rows);
}

hexhit_status hexhit_pickf_batch_with(const hexhit_impl *impl, const hexhit_layout *layout,
                                      size_t n, const float *xs, const float *ys, int32_t *cols,
                                      int32_t *rows) {
    return f32_pick_batch_with(impl, grid_of(layout), n, xs, ys, cols, rows);
}
