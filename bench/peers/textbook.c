/* The code that most programs have: cube rounding in double, and the squared distance in the type
 * of its inputs. */
#include "peers/peers.h"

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

static inline bool hit(Real ax, Real ay, Real ar, Real bx, Real by, Real br) {
    const Real dx = ax - bx;
    const Real dy = ay - by;
    return dx * dx + dy * dy <= (ar + br) * (ar + br);
}

/* One call per point is a real call, as it is for the library. */
static __attribute__((noinline)) hexhit_cell call_pick(const PlainGrid *grid, Real x, Real y) {
    return pick(grid, x, y);
}

static __attribute__((noinline)) bool call_hit(Real ax, Real ay, Real ar, Real bx, Real by,
                                               Real br) {
    return hit(ax, ay, ar, bx, by, br);
}

static inline __attribute__((always_inline)) void pick_all(bool by_calls, const Batch *batch) {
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

static inline __attribute__((always_inline)) void hit_all(bool by_calls, const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    for (size_t i = 0; i < c.n; i++) {
        c.hits[i] =
            (by_calls ? call_hit : hit)(c.axs[i], c.ays[i], c.ars[i], c.bxs[i], c.bys[i], c.brs[i]);
    }
}

static void pick_whole(const Batch *batch) {
    pick_all(false, batch);
}

static void pick_singly(const Batch *batch) {
    pick_all(true, batch);
}

static void hit_whole(const Batch *batch) {
    hit_all(false, batch);
}

static void hit_singly(const Batch *batch) {
    hit_all(true, batch);
}

static void hit_list(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    size_t count = 0;
    for (size_t i = 0; i < c.n; i++) {
        if (hit(*c.axs, *c.ays, *c.ars, c.bxs[i], c.bys[i], c.brs[i])) {
            c.indices[count++] = (uint32_t)i;
        }
    }
    *c.count = count;
}

const BatchCalls REAL_NAME(TEXTBOOK_PICK) = {pick_whole, pick_singly, NULL};
const BatchCalls REAL_NAME(TEXTBOOK_HIT) = {hit_whole, hit_singly, hit_list};
