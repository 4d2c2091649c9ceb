#include "peers/copy.h"
#include "kernels/circle/arrays.h"

static void copy_hit(const Batch *batch) {
    copy_to_hits(batch, 6);
}

const BatchCalls REAL_NAME(VARIANT(COPY_HIT, ISA)) = {copy_hit, NULL, NULL};
