/* What the library is measured against. */
#ifndef HEXHIT_BENCH_PEERS_PEERS_H
#define HEXHIT_BENCH_PEERS_PEERS_H

#include "peers/arrays.h"

#ifdef __cplusplus
extern "C" {
#endif

/* autovec.c and copy.c are compiled once for each of these, with ISA as its name. Narrowest first.
 */
#if defined(__x86_64__)
#define FOR_EACH_PEER_ISA(apply, name) apply(name, sse2), apply(name, avx2), apply(name, avx512)
#elif defined(__aarch64__)
#define FOR_EACH_PEER_ISA(apply, name) apply(name, neon)
#else
#define FOR_EACH_PEER_ISA(apply, name) apply(name, scalar)
#endif

#define VARIANT(name, isa) JOIN_NAME(name, isa)
#define BOTH_VARIANTS(name, isa) BOTH_NAMES(VARIANT(name, isa))
#define VARIANT_IN_BOTH(name, isa)                                                                 \
    { IN_BOTH(VARIANT(name, isa)) }
#define PEER_VARIANTS(name) FOR_EACH_PEER_ISA(VARIANT_IN_BOTH, name)

enum { FOR_EACH_PEER_ISA(VARIANT, PEER_ISA), PEER_ISA_COUNT };

extern const BatchCalls BOTH_NAMES(TEXTBOOK_PICK), FOR_EACH_PEER_ISA(BOTH_VARIANTS, AUTOVEC_PICK),
    FOR_EACH_PEER_ISA(BOTH_VARIANTS, COPY_PICK);
extern const BatchCalls BOTH_NAMES(TEXTBOOK_HIT), FOR_EACH_PEER_ISA(BOTH_VARIANTS, AUTOVEC_HIT),
    FOR_EACH_PEER_ISA(BOTH_VARIANTS, COPY_HIT);
extern const BatchCalls F32_NAME(CGLM_CALLS), F32_NAME(BOX2D_CALLS), BOTH_NAMES(CHIPMUNK_CALLS);

#ifdef __cplusplus
}
#endif

#endif
