/* Long batches take paths of their own. Short ones are the reference. */
#include "suite.h"

#include <hexhit/hexhit.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POINTS = (1 << 21) + 45, SHORT = 1000, SLACK = 32, ROOM = POINTS + 2 * SLACK, PAINT = 0x55 };

static const struct {
    unsigned flags;
    size_t col_offset, row_offset; /* in elements, from the start of a cache line */
} CASES[] = {
    {0, 0, 0},
    {HEXHIT_ODD, 1, 1},
    {HEXHIT_EVEN | HEXHIT_FLAT, 15, 15},
    {HEXHIT_DOUBLED, 4, 4},
    {HEXHIT_ODD, 0, 1},
    {0, 8, 4},
};

static int32_t *painted(void) {
    const size_t size = (ROOM * sizeof(int32_t) + 63) / 64 * 64;
    return memset(aligned_alloc(64, size), PAINT, size);
}

static float xs[POINTS];
static float ys[POINTS];
static double wide_xs[POINTS];
static double wide_ys[POINTS];

static void pick(const hexhit_impl *impl, const hexhit_layout *layout, bool doubles, size_t first,
                 size_t n, int32_t *cols, int32_t *rows) {
    if (doubles) {
        hexhit_pick_batch_with(impl, layout, n, wide_xs + first, wide_ys + first, cols, rows);
    } else {
        hexhit_pickf_batch_with(impl, layout, n, xs + first, ys + first, cols, rows);
    }
}

START_TEST(a_long_batch_equals_many_short_ones) {
    const int which = _i % COUNT_OF_CASES(CASES);
    hexhit_layout layout;
    hexhit_layout_tile(&layout, 32, 32, 16, 0, 0, CASES[which].flags);
    const bool doubles = _i >= COUNT_OF_CASES(CASES);
    for (size_t i = 0; i < POINTS; i++) { /* whole pixels, many of which are ties */
        xs[i] = i % 100003 == 0 ? NAN : (float)(i % 1499) - 700;
        ys[i] = (float)(i % 1009) - 500;
        wide_xs[i] = xs[i];
        wide_ys[i] = ys[i];
    }
    int32_t *got[] = {painted(), painted()};
    int32_t *want[] = {painted(), painted()};
    const size_t col = SLACK + CASES[which].col_offset;
    const size_t row = SLACK + CASES[which].row_offset;
    const hexhit_impl *impl = NULL;
    for (size_t index = 0; (impl = hexhit_impl_at(HEXHIT_HEX, index)); index++) {
        const hexhit_impl_info info = hexhit_impl_describe(impl);
        if (!info.is_variant || !info.runs_here) {
            continue;
        }
        pick(impl, &layout, doubles, 0, POINTS, got[0] + col, got[1] + row);
        for (size_t i = 0; i < POINTS; i += SHORT) {
            pick(impl, &layout, doubles, i, POINTS - i < SHORT ? POINTS - i : SHORT,
                 want[0] + col + i, want[1] + row + i);
        }
        for (int axis = 0; axis < 2; axis++) {
            ck_assert_msg(memcmp(got[axis], want[axis], ROOM * sizeof(int32_t)) == 0, "%s",
                          info.name);
            memset(got[axis], PAINT, ROOM * sizeof(int32_t));
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        free(got[axis]);
        free(want[axis]);
    }
}
END_TEST

START_TEST(a_long_batch_of_circles_equals_single_calls) {
    static float values[POINTS + 5]; /* the six inputs are this array, shifted */
    static double wide_values[POINTS + 5];
    static uint8_t hits[POINTS];
    static uint8_t wide_hits[POINTS];
    for (size_t i = 0; i < POINTS + 5; i++) {
        values[i] = (float)(i * i % 1009 % 61);
        wide_values[i] = values[i];
    }
    const float *v = values;
    const hexhit_impl *impl = hexhit_impl_find(HEXHIT_CIRCLE, _i ? "exact" : "simd");
    hexhit_hitf_batch_with(impl, POINTS, v, v + 1, v + 2, v + 3, v + 4, v + 5, hits);
    const double *w = wide_values;
    hexhit_hit_batch_with(impl, POINTS, w, w + 1, w + 2, w + 3, w + 4, w + 5, wide_hits);
    size_t wrong = 0;
    for (size_t i = 0; i < POINTS; i++, v++) {
        wrong +=
            hits[i] != hexhit_hitf(v[0], v[1], v[2], v[3], v[4], v[5]) || wide_hits[i] != hits[i];
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_long_batch_of_circles_equals_single_calls, 0, 2);
    tcase_add_loop_test(tests, a_long_batch_equals_many_short_ones, 0, 2 * COUNT_OF_CASES(CASES));
}
