/* A batch's arrays by name and type, and the peers that take them. As a local, such a struct stays
 * in registers, where no store of an answer can change it. */
#ifndef HEXHIT_BENCH_KERNELS_HEX_ARRAYS_H
#define HEXHIT_BENCH_KERNELS_HEX_ARRAYS_H

#include "peers/peers.h"

typedef enum { NAMING_AXIAL, NAMING_ODD, NAMING_EVEN, NAMING_DOUBLED } Naming;

/* A pointy-top layout whose side is half the tile, as the peers take it. A batch holds it among its
 * doubles. */
typedef struct __attribute__((may_alias)) {
    double origin_x, origin_y;
    double width, pitch; /* between the centres in a row, and between rows */
    Naming coords;
} PlainGrid;

static inline const PlainGrid *plain_grid(const Batch *batch) {
    return (const PlainGrid *)batch->peer_parameters;
}

/* The column of the axial cell (q, r). */
static inline int32_t column_of(Naming coords, int32_t q, int32_t r) {
    switch (coords) {
    case NAMING_ODD:
        return q + (r >> 1);
    case NAMING_EVEN:
        return q + ((r + 1) >> 1);
    case NAMING_DOUBLED:
        return 2 * q + r;
    default:
        return q;
    }
}

typedef struct {
    size_t n;
    const Real *xs, *ys;
    int32_t *cols, *rows;
} PickArrays;

static inline PickArrays pick_arrays(const Batch *batch) {
    const PickArrays arrays = {batch->n, (const Real *)batch->inputs[0],
                               (const Real *)batch->inputs[1], (int32_t *)batch->outputs[0],
                               (int32_t *)batch->outputs[1]};
    return arrays;
}

DECLARE_PEERS(BOTH_NAMES, BOTH_VARIANTS, PICK);

#endif
