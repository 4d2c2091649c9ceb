/* The code that most programs have: cube rounding in double. */
#include "kernels/hex/arrays.h"

#include <math.h>

static inline hexhit_cell pick(const PlainGrid *grid, Real x, Real y) {
    const double r = (y - grid->origin_y) / grid->pitch;
    const double q = (x - grid->origin_x) / grid->width - r / 2;
    const double s = -q - r;
    double near_q = round(q);
    double near_r = round(r);
    const double near_s = round(s);
    const double off_q = fabs(near_q - q);
    const double off_r = fabs(near_r - r);
    const double off_s = fabs(near_s - s);
    if (off_q > off_r && off_q > off_s) {
        near_q = -near_r - near_s;
    } else if (off_r > off_s) {
        near_r = -near_q - near_s;
    }
    return (hexhit_cell){(int32_t)near_q, (int32_t)near_r};
}

/* One call per point is a real call, as it is for the library. */
static __attribute__((noinline)) hexhit_cell call_pick(const PlainGrid *grid, Real x, Real y) {
    return pick(grid, x, y);
}

static INLINE void pick_all(bool by_calls, const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    const PlainGrid grid = *plain_grid(batch);
    for (size_t i = 0; i < p.n; i++) {
        const hexhit_cell cell = (by_calls ? call_pick : pick)(&grid, p.xs[i], p.ys[i]);
        p.cols[i] = cell.col;
        p.rows[i] = cell.row;
    }
    for (size_t i = 0; grid.coords != NAMING_AXIAL && i < p.n; i++) {
        p.cols[i] = column_of(grid.coords, p.cols[i], p.rows[i]);
    }
}

static void pick_whole(const Batch *batch) {
    pick_all(false, batch);
}

static void pick_singly(const Batch *batch) {
    pick_all(true, batch);
}

const BatchCalls REAL_NAME(TEXTBOOK_PICK) = {pick_whole, pick_singly, NULL};
