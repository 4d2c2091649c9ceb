/* The grid that a game would write: a linked list for each cell, and a look at nine cells. Each
 * circle meets only those that were put in before it, so no pair is tested twice.
 *
 * It is for the even scene alone. That has fewer cells than circles, so they fit the workspace. */
#include "peers/pair_arrays.h"

#include <string.h>

#define NO_CIRCLE UINT32_MAX

typedef struct {
    float least, most;
} Range;

static Range range_of(const float *values, size_t n) {
    Range range = {values[0], values[0]};
    for (size_t i = 1; i < n; i++) {
        range.least = values[i] < range.least ? values[i] : range.least;
        range.most = values[i] > range.most ? values[i] : range.most;
    }
    return range;
}

static void find_pairs(const Batch *batch) {
    PairArrays c = pair_arrays(batch);
    const size_t n = batch->n;
    const Range x = range_of(c.xs, n);
    const Range y = range_of(c.ys, n);
    const float scale = 1 / (2 * range_of(c.rs, n).most);
    /* A border of empty cells spares the tests at the rim. */
    const int columns = (int)((x.most - x.least) * scale) + 3;
    const int rows = (int)((y.most - y.least) * scale) + 3;
    uint32_t *nexts = batch->workspace;
    uint32_t *heads = memset(nexts + n, 0xFF, (size_t)rows * (size_t)columns * sizeof *heads);
    for (uint32_t i = 0; i < n; i++) {
        const int row = (int)((c.ys[i] - y.least) * scale) + 1;
        const int cell = row * columns + (int)((c.xs[i] - x.least) * scale) + 1;
        for (int middle = cell - columns; middle <= cell + columns; middle += columns) {
            for (int near = middle - 1; near <= middle + 1; near++) {
                for (uint32_t other = heads[near]; other != NO_CIRCLE; other = nexts[other]) {
                    add_pair_if_hit(&c, other, i);
                }
            }
        }
        nexts[i] = heads[cell];
        heads[cell] = i;
    }
    *batch->list_length = c.count;
}

const BatchCalls REAL_NAME(GRID_CALLS) = {.whole = find_pairs};
