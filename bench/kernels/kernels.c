#include "bench_kernel.h"

extern const BenchKernel HEX_BENCH, CIRCLE_BENCH, SWEPT_BENCH;

const BenchKernel *const BENCH_KERNELS[] = {&HEX_BENCH, &CIRCLE_BENCH, &SWEPT_BENCH, NULL};
