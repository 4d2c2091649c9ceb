/* For the limit that memory sets: a kernel's bytes in and out, with no arithmetic. */
#ifndef HEXHIT_BENCH_PEERS_COPY_H
#define HEXHIT_BENCH_PEERS_COPY_H

#include "peers/peers.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
enum { VECTOR_BYTES = 64 };
#define STREAM _mm512_stream_si512
#elif defined(__AVX2__)
enum { VECTOR_BYTES = 32 };
#define STREAM _mm256_stream_si256
#elif defined(__x86_64__)
enum { VECTOR_BYTES = 16 };
#define STREAM _mm_stream_si128
#else
enum { VECTOR_BYTES = 16 };
#endif

typedef long long Bytes __attribute__((vector_size(VECTOR_BYTES)));

enum {
    LINE_BYTES = 64,
    LINE_ANSWERS = LINE_BYTES / sizeof(int32_t),
    LANES = VECTOR_BYTES / sizeof(Real)
};

/* From this many points on no cache holds the answers, and it pays to store past the caches. */
enum { STREAMING_POINTS = 1 << 21 };

static INLINE Bytes load(const Real *source) {
    Bytes value;
    memcpy(&value, source, sizeof value);
    return value;
}

static INLINE void store(bool streams, void *target, Bytes value) {
#ifdef STREAM
    if (streams) {
        STREAM(target, value);
        return;
    }
#endif
    (void)streams;
    memcpy(target, &value, sizeof value);
}

static INLINE void finish_streams(void) {
#ifdef STREAM
    _mm_sfence();
#endif
}

/* So many numbers come in for each byte that goes out. Exclusive or keeps every load alive. */
static INLINE void fold_inputs(bool streams, Batch batch, int inputs) {
    for (size_t first = 0; first < batch.n; first += VECTOR_BYTES) {
        Bytes folded = {0};
        for (size_t i = first; i < first + VECTOR_BYTES; i += LANES) {
            Bytes row = {0};
#pragma GCC unroll 10
            for (int input = 0; input < inputs; input++) {
                row ^= load((const Real *)batch.inputs[input] + i);
            }
            folded ^= row;
        }
        store(streams, (uint8_t *)batch.outputs[0] + first, folded);
    }
}

static INLINE void copy_to_hits(const Batch *batch, int inputs) {
    if (batch->n < STREAMING_POINTS) {
        fold_inputs(false, *batch, inputs);
    } else {
        fold_inputs(true, *batch, inputs);
        finish_streams();
    }
}

#endif
