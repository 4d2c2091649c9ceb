#include "model/precision.h"

#include <float.h>
#include <math.h>

/* `bits` is the unsigned type as wide as `real`. As integers, magnitudes are ordered like the
 * numbers, with NaN on top.
 * NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types */
#define DEFINE_OPERATIONS(real, bits)                                                              \
    static const bits real##_magnitude_mask = (bits)-1 >> 1;                                       \
    static double real##_round(double value) {                                                     \
        return (real)value;                                                                        \
    }                                                                                              \
    static int64_t real##_rank(double value) {                                                     \
        const union {                                                                              \
            real number;                                                                           \
            bits pattern;                                                                          \
        } cast = {(real)value};                                                                    \
        const int64_t magnitude = (int64_t)(cast.pattern & real##_magnitude_mask);                 \
        return signbit(value) ? -magnitude : magnitude;                                            \
    }                                                                                              \
    static double real##_from_rank(int64_t rank) {                                                 \
        const union {                                                                              \
            bits pattern;                                                                          \
            real number;                                                                           \
        } cast = {(bits)ABS(rank)};                                                                \
        return rank < 0 ? -cast.number : cast.number;                                              \
    }                                                                                              \
    static void real##_fill_line(void *column, int count, double anchor, double first,             \
                                 double step) {                                                    \
        /* Pixels: every sum is exact, and narrow ones vectorise better. */                        \
        const double start = anchor + first;                                                       \
        const bool is_whole =                                                                      \
            step == 1 && anchor == floor(anchor) && fabs(anchor) + first + count < 0x1p24;         \
        for (int i = 0; is_whole && i < count; i++) {                                              \
            ((real *)column)[i] = (real)((int)start + i);                                          \
        }                                                                                          \
        for (int i = 0; !is_whole && i < count; i++) {                                             \
            ((real *)column)[i] = (real)(anchor + (first + i) * step);                             \
        }                                                                                          \
    }                                                                                              \
    static double real##_greatest_magnitude(const void *column, size_t count, bool is_signed) {    \
        const bits kept = is_signed ? real##_magnitude_mask : (bits)-1;                            \
        bits greatest = 0;                                                                         \
        for (size_t i = 0; i < count; i++) {                                                       \
            bits pattern;                                                                          \
            memcpy(&pattern, (const real *)column + i, sizeof pattern);                            \
            greatest = MAX(pattern & kept, greatest);                                              \
        }                                                                                          \
        return real##_from_rank((int64_t)MIN(greatest, (bits)real##_rank(INFINITY)));              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#define OPERATIONS(real)                                                                           \
    .type = #real, .size = sizeof(real), .round = real##_round, .rank = real##_rank,               \
    .from_rank = real##_from_rank, .fill_line = real##_fill_line,                                  \
    .greatest_magnitude = real##_greatest_magnitude

DEFINE_OPERATIONS(float, uint32_t)
const Precision F32 = {"f32",
                       OPERATIONS(float),
                       .digits = FLT_MANT_DIG,
                       .least = FLT_TRUE_MIN,
                       .least_normal = FLT_MIN,
                       .greatest = FLT_MAX,
                       .rounding_share = 0x1p-19,
                       .rounding_floor = 0x1p-60};

DEFINE_OPERATIONS(double, uint64_t)
const Precision F64 = {"f64",
                       OPERATIONS(double),
                       .digits = DBL_MANT_DIG,
                       .least = DBL_TRUE_MIN,
                       .least_normal = DBL_MIN,
                       .greatest = DBL_MAX,
                       .rounding_share = 0x1p-48,
                       .rounding_floor = 0x1p-508};

const Precision *const PRECISIONS[] = {&F32, &F64, NULL};

const Precision *precision_find(const char *name) {
    const Precision *const *next = PRECISIONS;
    while (*next && !g_str_equal((*next)->name, name)) {
        next++;
    }
    return *next;
}
