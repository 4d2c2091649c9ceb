#include "peers/copy.h"
#include "kernels/hex/arrays.h"

/* Doubles are twice as wide as the answers. Exclusive or keeps every load alive. */
static INLINE void copy_line(bool streams, int32_t *target, const Real *source) {
    for (size_t i = 0; i < LINE_ANSWERS; i += VECTOR_BYTES / sizeof *target) {
        store(streams, target + i,
              BY_PRECISION(load(source + i), load(source + i) ^ load(source + i + LANES)));
    }
}

static INLINE void copy_points(bool streams, PickArrays p) {
    for (size_t i = 0; i < p.n; i += LINE_ANSWERS) {
        copy_line(streams, p.cols + i, p.xs + i);
        copy_line(streams, p.rows + i, p.ys + i);
    }
}

static void copy_pick(const Batch *batch) {
    if (batch->n < STREAMING_POINTS) {
        copy_points(false, pick_arrays(batch));
    } else {
        copy_points(true, pick_arrays(batch));
        finish_streams();
    }
}

const BatchCalls REAL_NAME(VARIANT(COPY_PICK, ISA)) = {copy_pick, NULL, NULL};
