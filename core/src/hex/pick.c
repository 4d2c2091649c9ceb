/* The public calls that pick a hexagon. */
#include "../impl.h"
#include "fixed_point.h"

/* A single pick waits on each step in turn, and integer steps are the shortest. */
typedef struct {
    double max_cells;
    uint32_t margin; /* in steps of 2^-32 */
} single_filter;

/* The five roundings of the conversion come to 5 * 2^-21 max_cells steps, and truncation adds one.
 * The row is off by three times that, and by 2 more for the wave. For floats that is under
 * 3 * 1.16 + 2. Doubles, which often lie far from the origin, get under 3 * 641.1 + 2. */
static const single_filter FLOAT_SINGLE = {.max_cells = 0x1p16, .margin = 6};
static const single_filter DOUBLE_SINGLE = {.max_cells = 0x1p28, .margin = 1926};

static bool is_clear_of_edge(int64_t coordinate, uint32_t margin) {
    return (uint32_t)((uint32_t)coordinate + margin) >= 2 * margin;
}

#define PRECISION f32
#include "dispatch.h"
#undef PRECISION
#define PRECISION f64
#include "dispatch.h"
#undef PRECISION

hexhit_cell hexhit_pick(const hexhit_layout *layout, double x, double y) {
    return f64_pick_single(DOUBLE_SINGLE, grid_of(layout), x, y);
}

hexhit_cell hexhit_pickf(const hexhit_layout *layout, float x, float y) {
    return f32_pick_single(FLOAT_SINGLE, grid_of(layout), x, y);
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
