bench_kernel("${BOTH}")
