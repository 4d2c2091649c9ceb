/* One source for floats and doubles. The build compiles each file that reads a batch's inputs
 * twice, the second time with BENCH_DOUBLES defined. */
#ifndef HEXHIT_BENCH_REAL_H
#define HEXHIT_BENCH_REAL_H

#ifdef BENCH_DOUBLES
#define BY_PRECISION(for_floats, for_doubles) for_doubles
#else
#define BY_PRECISION(for_floats, for_doubles) for_floats
#endif

typedef BY_PRECISION(float, double) Real;

#define JOIN_NAME(first, second) first##_##second

/* The name under which each of the two builds exports a symbol. */
#define F32_NAME(name) JOIN_NAME(F32, name)
#define F64_NAME(name) JOIN_NAME(F64, name)
#define REAL_NAME(name) BY_PRECISION(F32_NAME(name), F64_NAME(name))

/* Declares both symbols. */
#define BOTH_NAMES(name) F32_NAME(name), F64_NAME(name)

/* A table has an entry for each precision, in this order. */
enum { FLOATS, DOUBLES, PRECISION_COUNT };

#define IN_BOTH(name) &F32_NAME(name), &F64_NAME(name)
#define IN_FLOATS(name) &F32_NAME(name)

#endif
