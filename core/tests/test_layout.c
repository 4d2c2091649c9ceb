/* Layout limits, and the geometry of cells. */
#include "callers.h"
#include "suite.h"

#include <hexhit/hexhit.h>

#include <math.h>

static const struct {
    double width, height, side, origin;
    unsigned flags;
    hexhit_status status;
} TILES[] = {
    {0x1p-10, 0x1p30, 0x1p-10, 0x1p60, 0, HEXHIT_OK},
    {32, 32, 16, -0x1p-100, HEXHIT_FLAT | HEXHIT_EVEN, HEXHIT_OK},
    {64, 32, 40, 0, HEXHIT_FLAT, HEXHIT_OK},
    {64, 32, 40, 0, 0, HEXHIT_BAD_SIDE},
    {32, 32, 32, 0, 0, HEXHIT_BAD_SIDE},
    {32, 32, 0, 0, 0, HEXHIT_BAD_LENGTH},
    {0x1.fp-11, 32, 16, 0, 0, HEXHIT_BAD_LENGTH},
    {32, 0x1.0001p30, 16, 0, 0, HEXHIT_BAD_LENGTH},
    {NAN, 32, 16, 0, 0, HEXHIT_BAD_LENGTH},
    {-32, 32, 16, 0, 0, HEXHIT_BAD_LENGTH},
    {32, 32, 16, 0x1p-101, 0, HEXHIT_BAD_ORIGIN},
    {32, 32, 16, 0x1p61, 0, HEXHIT_BAD_ORIGIN},
    {32, 32, 16, NAN, 0, HEXHIT_BAD_ORIGIN},
    {32, 32, 16, 0, HEXHIT_ODD | HEXHIT_EVEN, HEXHIT_BAD_FLAGS},
    {32, 32, 16, 0, HEXHIT_ODD | HEXHIT_DOUBLED, HEXHIT_BAD_FLAGS},
    {32, 32, 16, 0, 16, HEXHIT_BAD_FLAGS},
};

START_TEST(limits_get_a_status_and_keep_the_layout) {
    hexhit_layout layout;
    ck_assert_int_eq(hexhit_layout_regular(&layout, 10, 0, 0, 0), HEXHIT_OK);
    hexhit_status status = hexhit_layout_tile(&layout, TILES[_i].width, TILES[_i].height,
                                              TILES[_i].side, 0, TILES[_i].origin, TILES[_i].flags);
    ck_assert_int_eq(status, TILES[_i].status);
    ck_assert_str_ne(hexhit_status_text(status), hexhit_status_text((hexhit_status)99));
    if (status != HEXHIT_OK) {
        ck_assert_int_eq(hexhit_pickf(&layout, 0, 300).row, 20);
    }
}
END_TEST

START_TEST(regular_limits) {
    hexhit_layout layout;
    ck_assert_int_eq(hexhit_layout_regular(&layout, 0, 0, 0, 0), HEXHIT_BAD_LENGTH);
    ck_assert_int_eq(hexhit_layout_regular(&layout, INFINITY, 0, 0, 0), HEXHIT_BAD_LENGTH);
    ck_assert_int_eq(hexhit_layout_regular(&layout, 1, INFINITY, 0, 0), HEXHIT_BAD_ORIGIN);
    ck_assert_int_eq(hexhit_layout_regular(NULL, 1, 0, 0, 0), HEXHIT_NULL_ARGUMENT);
}
END_TEST

START_TEST(a_subnormal_origin_is_refused_even_when_flushed) {
    hexhit_layout layout;
    flush_subnormals(true);
    hexhit_status status = hexhit_layout_regular(&layout, 1, 0x1p-1074, 0, 0);
    flush_subnormals(false);
    ck_assert_int_eq(status, HEXHIT_BAD_ORIGIN);
}
END_TEST

static const unsigned NAMINGS[] = {0, HEXHIT_ODD, HEXHIT_EVEN, HEXHIT_DOUBLED};

static void check_cell(const hexhit_layout *layout, hexhit_cell cell) {
    hexhit_point centre;
    hexhit_point corners[6];
    ck_assert_int_eq(hexhit_centre(layout, cell, &centre), HEXHIT_OK);
    ck_assert_int_eq(hexhit_corners(layout, cell, corners), HEXHIT_OK);
    for (int i = 0; i < 6; i++) {
        hexhit_point a = {corners[i].x - centre.x, corners[i].y - centre.y};
        hexhit_point b = {corners[(i + 1) % 6].x - centre.x, corners[(i + 1) % 6].y - centre.y};
        ck_assert_msg(a.x * b.y - a.y * b.x > 0, "corners must run clockwise on a screen");
        hexhit_cell inside =
            hexhit_pickf(layout, (float)(centre.x + 0.99 * a.x), (float)(centre.y + 0.99 * a.y));
        hexhit_cell outside =
            hexhit_pickf(layout, (float)(centre.x + 1.01 * a.x), (float)(centre.y + 1.01 * a.y));
        ck_assert_int_eq(hexhit_distance(layout, cell, inside), 0);
        ck_assert_int_eq(hexhit_distance(layout, cell, outside), 1);
    }
}

START_TEST(corners_enclose_their_cell) {
    hexhit_layout layout;
    unsigned flags = NAMINGS[_i / 2] | (_i % 2 ? HEXHIT_FLAT : 0);
    ck_assert_int_eq(hexhit_layout_tile(&layout, 75, 65, 40, 3.5, -20, flags), HEXHIT_OK);
    for (int y = -200; y <= 200; y += 40) {
        for (int x = -200; x <= 200; x += 40) {
            check_cell(&layout, hexhit_pickf(&layout, (float)x, (float)y));
        }
    }
}
END_TEST

START_TEST(known_centres_and_first_corners) {
    hexhit_layout layout;
    hexhit_point at[6];
    hexhit_layout_tile(&layout, 14, 12, 6, 7, 6, HEXHIT_ODD);
    hexhit_centre(&layout, (hexhit_cell){2, -1}, at);
    ck_assert(at[0].x == 42 && at[0].y == -3);
    hexhit_corners(&layout, (hexhit_cell){0, 0}, at);
    ck_assert(at[0].x == 7 && at[0].y == 0);
    hexhit_layout_regular(&layout, 10, 1, 2, HEXHIT_FLAT);
    hexhit_corners(&layout, (hexhit_cell){0, 0}, at);
    ck_assert(at[0].x == 11 && at[0].y == 2);
}
END_TEST

START_TEST(distances) {
    hexhit_layout layout;
    hexhit_point centre;
    const hexhit_cell zero = {0, 0};
    const hexhit_cell none = {HEXHIT_NO_CELL, HEXHIT_NO_CELL};
    hexhit_layout_regular(&layout, 1, 0, 0, 0);
    ck_assert_int_eq(hexhit_distance(&layout, zero, (hexhit_cell){3, -5}), 5);
    ck_assert_int_eq(hexhit_distance(&layout, (hexhit_cell){-INT32_MAX, -INT32_MAX},
                                     (hexhit_cell){INT32_MAX, INT32_MAX}),
                     4 * (int64_t)INT32_MAX);
    ck_assert_int_eq(hexhit_distance(&layout, zero, none), -1);
    ck_assert_int_eq(hexhit_centre(&layout, none, &centre), HEXHIT_BAD_CELL);
    hexhit_layout_regular(&layout, 1, 0, 0, HEXHIT_DOUBLED);
    ck_assert_int_eq(hexhit_distance(&layout, zero, (hexhit_cell){-7, -1}), 4);
    ck_assert_int_eq(hexhit_distance(&layout, zero, (hexhit_cell){0, -1}), -1);
}
END_TEST

START_TEST(the_last_cell_is_at_two_to_the_29) {
    hexhit_layout layout;
    hexhit_layout_tile(&layout, 2, 2, 1, 0x1p30, 0, 0);
    ck_assert_int_eq(hexhit_pickf(&layout, -1, 0).col, -(1 << 29));
    ck_assert_int_eq(hexhit_pickf(&layout, nextafterf(-1, -2), 0).col, HEXHIT_NO_CELL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, limits_get_a_status_and_keep_the_layout, 0, COUNT_OF_CASES(TILES));
    tcase_add_test(tests, regular_limits);
    tcase_add_test(tests, a_subnormal_origin_is_refused_even_when_flushed);
    tcase_add_loop_test(tests, corners_enclose_their_cell, 0, 2 * COUNT_OF_CASES(NAMINGS));
    tcase_add_test(tests, known_centres_and_first_corners);
    tcase_add_test(tests, distances);
    tcase_add_test(tests, the_last_cell_is_at_two_to_the_29);
}
