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

/* autovec.c computes in this type. For `autovec-double` it is compiled again on floats, with
 * WIDENS defined and with double_ before ISA. On doubles, the two peers are the same code. */
#if defined(WIDENS) || defined(BENCH_DOUBLES)
#define COMPUTES_IN_DOUBLE
typedef double Working;
#else
typedef float Working;
#endif

/* For finite numbers. */
static INLINE bool is_at_most(Working value, Working limit) {
#if defined(COMPUTES_IN_DOUBLE) && defined(__SSE2__) && !defined(__SSE4_1__)
    /* For SSE2, GCC cannot narrow a comparison of doubles, but it can narrow a sign bit. */
    const union {
        double number;
        uint64_t bits;
    } slack = {limit - value};
    return (uint32_t)(slack.bits >> 63) ^ 1;
#else
    return value <= limit;
#endif
}

#define WIDENED(name, isa) F32_VARIANT(name, double_##isa)
#define WIDENED_IN_BOTH(name, isa)                                                                 \
    { &WIDENED(name, isa), &F64_NAME(VARIANT(name, isa)) }
#define WIDENED_IN_FLOATS(name, isa)                                                               \
    { &WIDENED(name, isa) }

enum { FOR_EACH_PEER_ISA(VARIANT, PEER_ISA), PEER_ISA_COUNT };

/* Declares the peers that every kernel has. */
#define DECLARE_PEERS(names, variants, call)                                                       \
    extern const BatchCalls names(TEXTBOOK_##call), FOR_EACH_PEER_ISA(variants, AUTOVEC_##call),   \
        FOR_EACH_PEER_ISA(WIDENED, AUTOVEC_##call), FOR_EACH_PEER_ISA(variants, COPY_##call)

#endif
