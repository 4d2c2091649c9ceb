/* Calls the library as a program would. The counting build compiles this file too. */
#include "kernels/circle/arrays.h"

#define CALL(suffix) BY_PRECISION(hexhit_hitf##suffix, hexhit_hit##suffix)

static void hit_whole(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    CALL(_batch)(c.n, c.axs, c.ays, c.ars, c.bxs, c.bys, c.brs, c.hits);
}

static INLINE void hit_each(__typeof__(CALL()) *hit, const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    for (size_t i = 0; i < c.n; i++) {
        c.hits[i] = hit(c.axs[i], c.ays[i], c.ars[i], c.bxs[i], c.bys[i], c.brs[i]);
    }
}

static void hit_singly(const Batch *batch) {
    hit_each(CALL(), batch);
}

static void hit_list(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    *c.count = CALL(_list)(*c.axs, *c.ays, *c.ars, c.n, c.bxs, c.bys, c.brs, c.indices);
}

static void hit_whole_with(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    CALL(_batch_with)(batch->impl, c.n, c.axs, c.ays, c.ars, c.bxs, c.bys, c.brs, c.hits);
}

static void hit_singly_with(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    const hexhit_impl *impl = batch->impl;
    for (size_t i = 0; i < c.n; i++) {
        CALL(_batch_with)
        (impl, 1, c.axs + i, c.ays + i, c.ars + i, c.bxs + i, c.bys + i, c.brs + i, c.hits + i);
    }
}

static void hit_list_with(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    CALL(_list_with)
    (batch->impl, *c.axs, *c.ays, *c.ars, c.n, c.bxs, c.bys, c.brs, c.indices, c.count);
}

static void hit_whole_loaded(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    LOADED(batch, CALL(_batch))(c.n, c.axs, c.ays, c.ars, c.bxs, c.bys, c.brs, c.hits);
}

static void hit_singly_loaded(const Batch *batch) {
    hit_each(LOADED(batch, CALL()), batch);
}

static void hit_list_loaded(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    *c.count =
        LOADED(batch, CALL(_list))(*c.axs, *c.ays, *c.ars, c.n, c.bxs, c.bys, c.brs, c.indices);
}

static void hit_whole_with_loaded(const Batch *batch) {
    const HitArrays c = hit_arrays(batch);
    LOADED(batch, CALL(_batch_with))
    (batch->impl, c.n, c.axs, c.ays, c.ars, c.bxs, c.bys, c.brs, c.hits);
}

const LibraryCalls REAL_NAME(CIRCLE_LIBRARY) = {
    hexhit_impl_find,
    {hit_whole, hit_singly, hit_list},
    {hit_whole_with, hit_singly_with, hit_list_with},
    {.whole = {SYMBOL(CALL(_batch)), hit_whole_loaded},
     .single = {SYMBOL(CALL()), hit_singly_loaded},
     .list = {SYMBOL(CALL(_list)), hit_list_loaded},
     .whole_with = {SYMBOL(CALL(_batch_with)), hit_whole_with_loaded}}};
