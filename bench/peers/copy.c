/* The limit that memory sets: a kernel's bytes in and out, with no arithmetic. */
#include "peers/peers.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define INLINE inline __attribute__((always_inline))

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

/* Six numbers come in for each byte that goes out. */
static INLINE void fold_circles(bool streams, HitArrays c) {
    for (size_t first = 0; first < c.n; first += VECTOR_BYTES) {
        Bytes folded = {0};
        for (size_t i = first; i < first + VECTOR_BYTES; i += LANES) {
            folded ^= load(c.axs + i) ^ load(c.ays + i) ^ load(c.ars + i) ^ load(c.bxs + i) ^
                      load(c.bys + i) ^ load(c.brs + i);
        }
        store(streams, c.hits + first, folded);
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

static void copy_hit(const Batch *batch) {
    if (batch->n < STREAMING_POINTS) {
        fold_circles(false, hit_arrays(batch));
    } else {
        fold_circles(true, hit_arrays(batch));
        finish_streams();
    }
}

const BatchCalls REAL_NAME(VARIANT(COPY_PICK, ISA)) = {copy_pick, NULL, NULL};
const BatchCalls REAL_NAME(VARIANT(COPY_HIT, ISA)) = {copy_hit, NULL, NULL};
