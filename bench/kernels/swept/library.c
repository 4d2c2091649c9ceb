/* Calls the library as a program would. The counting build compiles this file too. */
#include "kernels/swept/arrays.h"

static void swept_whole(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    hexhit_sweptf_batch(s.n, s.a, s.b, s.hits);
}

static INLINE void swept_each(__typeof__(hexhit_sweptf) *swept, const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    for (size_t i = 0; i < s.n; i++) {
        s.hits[i] = swept(mover_in(s.a, i), mover_in(s.b, i));
    }
}

static void swept_singly(const Batch *batch) {
    swept_each(hexhit_sweptf, batch);
}

static void swept_whole_with(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    hexhit_sweptf_batch_with(batch->impl, s.n, s.a, s.b, s.hits);
}

static hexhit_moversf rest_from(hexhit_moversf all, size_t i) {
    return (hexhit_moversf){all.xs + i, all.ys + i, all.rs + i, all.dxs + i, all.dys + i};
}

static void swept_singly_with(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    const hexhit_impl *impl = batch->impl;
    for (size_t i = 0; i < s.n; i++) {
        hexhit_sweptf_batch_with(impl, 1, rest_from(s.a, i), rest_from(s.b, i), s.hits + i);
    }
}

static void swept_whole_loaded(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    LOADED(batch, hexhit_sweptf_batch)(s.n, s.a, s.b, s.hits);
}

static void swept_singly_loaded(const Batch *batch) {
    swept_each(LOADED(batch, hexhit_sweptf), batch);
}

static void swept_whole_with_loaded(const Batch *batch) {
    const SweptArrays s = swept_arrays(batch);
    LOADED(batch, hexhit_sweptf_batch_with)(batch->impl, s.n, s.a, s.b, s.hits);
}

const LibraryCalls REAL_NAME(SWEPT_LIBRARY) = {
    hexhit_impl_find,
    {swept_whole, swept_singly, NULL},
    {swept_whole_with, swept_singly_with, NULL},
    {.whole = {SYMBOL(hexhit_sweptf_batch), swept_whole_loaded},
     .single = {SYMBOL(hexhit_sweptf), swept_singly_loaded},
     .whole_with = {SYMBOL(hexhit_sweptf_batch_with), swept_whole_with_loaded}}};
