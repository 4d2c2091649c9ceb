/* The lengths that the vector loops work in. The macros count inputs of the current precision. */
#ifndef HEXHIT_ISA_SIZES_H
#define HEXHIT_ISA_SIZES_H

enum { BLOCK_VECTORS = 4 };
#define LANES ((size_t)BY_PRECISION(F32_LANES, F64_LANES))
#define BLOCK (BLOCK_VECTORS * LANES)

/* The points between two branches on doubt. They fit the bits of a word. */
#define STRIDE_BLOCKS ((size_t)(BLOCK <= 32 ? 2 : 1))
#define STRIDE (STRIDE_BLOCKS * BLOCK)

/* Doubtful points are gathered over a span and settled together. Where ties are common, most
 * vectors hold one, and settling each on the spot would leave the other lanes idle. A span ends
 * once it has enough of them, or before its first points leave the cache. */
enum { ENOUGH_DOUBTS = 128, LONGEST_SPAN = 16384 };

/* No cache holds a batch this long. Beside the arithmetic, the processor's own prefetching falls
 * behind, so the inputs are fetched ahead: some 4 KB of them, over two arrays or over six. */
enum { LONG_BATCH = 1 << 21, CACHE_LINE = 64 };
#define POINTS_AHEAD (2048 / sizeof(REAL))
#define PAIRS_AHEAD (512 / sizeof(REAL))

#endif
