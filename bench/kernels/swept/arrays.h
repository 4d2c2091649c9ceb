/* A batch's arrays by name and type, and the peers that take them. As a local, such a struct stays
 * in registers, where no store of an answer can change it. */
#ifndef HEXHIT_BENCH_KERNELS_SWEPT_ARRAYS_H
#define HEXHIT_BENCH_KERNELS_SWEPT_ARRAYS_H

#include "peers/peers.h"

typedef struct {
    size_t n;
    hexhit_moversf a, b;
    uint8_t *hits;
} SweptArrays;

static inline SweptArrays swept_arrays(const Batch *batch) {
    const void *const *in = batch->inputs;
    return (SweptArrays){batch->n,
                         {in[0], in[1], in[2], in[3], in[4]},
                         {in[5], in[6], in[7], in[8], in[9]},
                         batch->outputs[0]};
}

static inline hexhit_moverf mover_in(hexhit_moversf all, size_t i) {
    return (hexhit_moverf){all.xs[i], all.ys[i], all.rs[i], all.dxs[i], all.dys[i]};
}

DECLARE_PEERS(F32_NAME, F32_VARIANT, SWEPT);

#endif
