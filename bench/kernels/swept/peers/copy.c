#include "peers/copy.h"
#include "kernels/swept/arrays.h"

static void copy_swept(const Batch *batch) {
    copy_to_hits(batch, 10);
}

const BatchCalls REAL_NAME(VARIANT(COPY_SWEPT, ISA)) = {copy_swept, NULL, NULL};
