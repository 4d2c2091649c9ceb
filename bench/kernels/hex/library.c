/* Calls the library as a program would. The counting build compiles this file too. */
#include "kernels/hex/arrays.h"

#define CALL(suffix) BY_PRECISION(hexhit_pickf##suffix, hexhit_pick##suffix)

static void pick_whole(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    CALL(_batch)(batch->layout, p.n, p.xs, p.ys, p.cols, p.rows);
}

static INLINE void pick_each(__typeof__(CALL()) *pick, const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    const hexhit_layout *layout = batch->layout;
    for (size_t i = 0; i < p.n; i++) {
        const hexhit_cell cell = pick(layout, p.xs[i], p.ys[i]);
        p.cols[i] = cell.col;
        p.rows[i] = cell.row;
    }
}

static void pick_singly(const Batch *batch) {
    pick_each(CALL(), batch);
}

static void pick_whole_with(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    CALL(_batch_with)(batch->impl, batch->layout, p.n, p.xs, p.ys, p.cols, p.rows);
}

static void pick_singly_with(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    const hexhit_impl *impl = batch->impl;
    const hexhit_layout *layout = batch->layout;
    for (size_t i = 0; i < p.n; i++) {
        CALL(_batch_with)(impl, layout, 1, p.xs + i, p.ys + i, p.cols + i, p.rows + i);
    }
}

static void pick_whole_loaded(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    LOADED(batch, CALL(_batch))(batch->layout, p.n, p.xs, p.ys, p.cols, p.rows);
}

static void pick_singly_loaded(const Batch *batch) {
    pick_each(LOADED(batch, CALL()), batch);
}

static void pick_whole_with_loaded(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    LOADED(batch, CALL(_batch_with))(batch->impl, batch->layout, p.n, p.xs, p.ys, p.cols, p.rows);
}

const LibraryCalls REAL_NAME(HEX_LIBRARY) = {
    hexhit_impl_find,
    {pick_whole, pick_singly, NULL},
    {pick_whole_with, pick_singly_with, NULL},
    {.whole = {SYMBOL(CALL(_batch)), pick_whole_loaded},
     .single = {SYMBOL(CALL()), pick_singly_loaded},
     .whole_with = {SYMBOL(CALL(_batch_with)), pick_whole_with_loaded}}};
