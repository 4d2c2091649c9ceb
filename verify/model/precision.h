/* The type of an input's numbers. Any of them fits a double, so single values are held as doubles.
 */
#ifndef HEXHIT_MODEL_PRECISION_H
#define HEXHIT_MODEL_PRECISION_H

#include "support/text.h"

#include <math.h>

typedef struct {
    const char *name; /* as --input spells it */
    const char *type; /* as C spells it */
    size_t size;      /* of a number in a column, and on the wire */
    int digits;       /* binary ones */
    double least, least_normal, greatest;

    /* The default tolerance is this share of an input's magnitude, and no less than the floor,
     * below which squares underflow. */
    double rounding_share, rounding_floor;

    double (*round)(double value);

    /* A number's place among all numbers of the type. Both zeros have rank 0. */
    int64_t (*rank)(double value);
    double (*from_rank)(int64_t rank);

    /* column[i] = anchor + (first + i) * step, computed in double and rounded. */
    void (*fill_line)(void *column, int count, double anchor, double first, double step);

    /* The greatest magnitude. Infinite if any is NaN or, unless `is_signed`, has a sign bit. */
    double (*greatest_magnitude)(const void *column, size_t count, bool is_signed);
} Precision;

extern const Precision F32, F64;

/* The list ends in NULL. */
extern const Precision *const PRECISIONS[];

/* NULL if there is none of that name. */
const Precision *precision_find(const char *name);

static inline double precision_step(const Precision *precision, double value, int64_t steps) {
    return precision->from_rank(precision->rank(value) + steps);
}

/* The least number whose square overflows. */
static inline double precision_square_limit(const Precision *precision) {
    return ldexp(1, (ilogb(precision->greatest) + 1) / 2);
}

/* For a command: nothing for the default. */
static inline const char *precision_flag(const Precision *precision) {
    return precision == &F32 ? "" : intern_printf(" --input %s", precision->name);
}

/* The shortest text that reads back as this number. */
static inline ShortText precision_text(const Precision *precision, double value) {
    return shortest_text(value, precision->round);
}

static inline double column_at(const Precision *precision, const void *column, size_t i) {
    return precision->size == sizeof(float) ? ((const float *)column)[i]
                                            : ((const double *)column)[i];
}

static inline void column_set(const Precision *precision, void *column, size_t i, double value) {
    if (precision->size == sizeof(float)) {
        ((float *)column)[i] = (float)value;
    } else {
        ((double *)column)[i] = value;
    }
}

#endif
