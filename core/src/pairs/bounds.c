/* The box around some circles' centres and radii. Comparing floats would lose subnormals when they
 * are flushed, so it compares integers that are in the same order. */
#include "search.h"

typedef int32_t circle_keys __attribute__((vector_size(sizeof(indexed_circle))));

/* From the bits of floats to such integers, and back. */
static ALWAYS_INLINE circle_keys reverse_negatives(circle_keys keys) {
    return keys ^ (keys >> 31 & INT32_MAX);
}

static ALWAYS_INLINE circle_keys keys_of_circle(const indexed_circle *circle) {
    circle_keys bits;
    memcpy(&bits, circle, sizeof bits);
    return reverse_negatives(bits);
}

circle_bounds hexhit_circle_bounds(const indexed_circle *circles, size_t n) {
    circle_keys least = keys_of_circle(circles);
    circle_keys greatest = least;
    for (size_t i = 1; i < n; i++) {
        const circle_keys keys = keys_of_circle(circles + i);
        least ^= (least ^ keys) & (keys < least);
        greatest ^= (greatest ^ keys) & (keys > greatest);
    }
    least = reverse_negatives(least);
    greatest = reverse_negatives(greatest);
    circle_bounds bounds;
    memcpy(bounds.least, &least, sizeof bounds.least);
    memcpy(bounds.greatest, &greatest, sizeof bounds.greatest);
    return bounds;
}
