/* One source for floats and doubles.
 *
 * A header without an include guard is included once per precision, with PRECISION defined as f32
 * or f64. In it, REAL is the type of the inputs, and P(name) is f32_name or f64_name. */
#ifndef HEXHIT_PRECISION_H
#define HEXHIT_PRECISION_H

#include "compiler.h"

#include <math.h>
#include <stdbool.h>

typedef float f32_real;
typedef double f64_real;

#define JOIN(prefix, name) prefix##_##name
#define EXPAND_AND_JOIN(prefix, name) JOIN(prefix, name)
#define P(name) EXPAND_AND_JOIN(PRECISION, name)
#define REAL P(real)

#define BY_TYPE(value, for_float, for_double)                                                      \
    _Generic(value, float : (for_float), double : (for_double))
#define BY_PRECISION(for_float, for_double) BY_TYPE((REAL)0, for_float, for_double)
#define IS_DOUBLE BY_PRECISION(false, true)

/* In the precision of their argument. */
#define REAL_ABS(value) BY_TYPE(value, fabsf, fabs)(value)
#define REAL_FLOOR(value) BY_TYPE(value, floorf, floor)(value)
#define REAL_SQRT(value) BY_TYPE(value, sqrtf, sqrt)(value)

#endif
