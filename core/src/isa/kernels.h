/* Builds the vector kernels over the instruction set that was included before. */
#ifndef HEXHIT_ISA_KERNELS_H
#define HEXHIT_ISA_KERNELS_H

/* Doubles come first, because the second tiers of floats use their filters. */
#define PRECISION f64
#include "block.h"
#include "product.h"

#include "../circle/vector_hit.h"
#include "../hex/vector_pick.h"
#include "../swept/swept_judge.h"
#undef PRECISION

#define PRECISION f32
#include "block.h"
#include "product.h"

#include "../circle/vector_hit.h"
#include "../hex/vector_pick.h"
#include "../swept/swept_judge.h"
#include "../swept/vector_swept.h"
#undef PRECISION

#include "../pairs/vector_runs.h"

#define VECTOR_CALLS(prefix)                                                                       \
    { prefix##_pick_batch, prefix##_hit_batch, prefix##_hit_list }
#define ISA_KERNELS                                                                                \
    .fuses = ISA_FUSES,                                                                            \
    .simd = {VECTOR_CALLS(f32_simd), VECTOR_CALLS(f64_simd), .swept_batch = simd_swept_batch},     \
    .exact = {VECTOR_CALLS(f32_exact), VECTOR_CALLS(f64_exact), .test_runs = test_candidate_runs,  \
              .swept_batch = exact_swept_batch}

#endif
