bench_kernel("${FLOATS}")
