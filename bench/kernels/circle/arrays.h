/* A batch's arrays by name and type, and the peers that take them. As a local, such a struct stays
 * in registers, where no store of an answer can change it. */
#ifndef HEXHIT_BENCH_KERNELS_CIRCLE_ARRAYS_H
#define HEXHIT_BENCH_KERNELS_CIRCLE_ARRAYS_H

#include "peers/peers.h"

typedef struct {
    size_t n;
    const Real *axs, *ays, *ars, *bxs, *bys, *brs;
    uint8_t *hits;
    uint32_t *indices; /* a list writes these two in place of `hits` */
    size_t *count;
} HitArrays;

static inline HitArrays hit_arrays(const Batch *batch) {
    const HitArrays arrays = {batch->n,
                              (const Real *)batch->inputs[0],
                              (const Real *)batch->inputs[1],
                              (const Real *)batch->inputs[2],
                              (const Real *)batch->inputs[3],
                              (const Real *)batch->inputs[4],
                              (const Real *)batch->inputs[5],
                              (uint8_t *)batch->outputs[0],
                              (uint32_t *)batch->outputs[LIST_OUTPUT],
                              batch->list_length};
    return arrays;
}

#ifdef __cplusplus
extern "C" {
#endif

DECLARE_PEERS(BOTH_NAMES, BOTH_VARIANTS, HIT);
extern const BatchCalls F32_NAME(CGLM_CALLS), F32_NAME(BOX2D_CALLS), BOTH_NAMES(CHIPMUNK_CALLS);

#ifdef __cplusplus
}
#endif

#endif
