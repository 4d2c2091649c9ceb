/* What the library is measured against. */
#ifndef HEXHIT_BENCH_PEERS_PEERS_H
#define HEXHIT_BENCH_PEERS_PEERS_H

#include "batch.h"
#include "real.h"

#define INLINE inline __attribute__((always_inline))

/* A kernel's autovec.c and copy.c are compiled once for each of these, with ISA as its name.
 * Narrowest first. */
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

/* The same for a kernel that takes only floats. */
#define F32_VARIANT(name, isa) F32_NAME(VARIANT(name, isa))
#define VARIANT_IN_FLOATS(name, isa)                                                               \
    { IN_FLOATS(VARIANT(name, isa)) }
#define FLOAT_PEER_VARIANTS(name) FOR_EACH_PEER_ISA(VARIANT_IN_FLOATS, name)

enum { FOR_EACH_PEER_ISA(VARIANT, PEER_ISA), PEER_ISA_COUNT };

/* Declares the three peers that every kernel has. */
#define DECLARE_PEERS(names, variants, call)                                                       \
    extern const BatchCalls names(TEXTBOOK_##call), FOR_EACH_PEER_ISA(variants, AUTOVEC_##call),   \
        FOR_EACH_PEER_ISA(variants, COPY_##call)

#endif
