/* Axial coordinates, neighbours, ranges and lines, under every naming and out to the last cell. */
#include "rng.h"
#include "suite.h"

#include <hexhit/hexhit.h>

enum { LAST = 1 << 29, LAYOUTS = 8, TRIALS = 300, SPAN = 40, MOST = 4 * SPAN + 1 };

static const hexhit_cell NONE = {HEXHIT_NO_CELL, HEXHIT_NO_CELL};
static const hexhit_cell ZERO = {0, 0};

/* Every centre is a pair of whole numbers, and all of them are multiples of `scale`. */
static hexhit_layout scaled_layout(int index, double scale) {
    static const unsigned NAMINGS[] = {0, HEXHIT_ODD, HEXHIT_EVEN, HEXHIT_DOUBLED};
    hexhit_layout layout;
    const unsigned flags = NAMINGS[index / 2] | (index % 2 ? HEXHIT_FLAT : 0);
    ck_assert_int_eq(hexhit_layout_tile(&layout, 4 * scale, 4 * scale, 2 * scale, 0, 0, flags),
                     HEXHIT_OK);
    return layout;
}

static bool same(hexhit_cell a, hexhit_cell b) {
    return a.col == b.col && a.row == b.row;
}

static hexhit_cell named(const hexhit_layout *layout, int32_t col, int32_t row) {
    hexhit_cell cell;
    ck_assert_int_eq(hexhit_from_axial(layout, (hexhit_cell){col, row}, &cell), HEXHIT_OK);
    return cell;
}

static hexhit_point centre_of(const hexhit_layout *layout, hexhit_cell cell) {
    hexhit_point centre;
    ck_assert_int_eq(hexhit_centre(layout, cell, &centre), HEXHIT_OK);
    return centre;
}

/* Near 0, anywhere, or as far out as leaves `room` to the last cell. */
static int32_t any_coordinate(rng *random, int32_t room) {
    const int32_t choices[] = {rng_between(random, -9, 9),
                               rng_between(random, room - LAST, LAST - room), LAST - room,
                               room - LAST};
    return choices[rng_between(random, 0, 3)];
}

static hexhit_cell any_axial(rng *random, int32_t room) {
    const int32_t col = any_coordinate(random, room);
    return (hexhit_cell){col, any_coordinate(random, room)};
}

START_TEST(axial_names_the_same_hexagon) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    const hexhit_layout plain = scaled_layout(_i % 2, 1);
    rng random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const hexhit_cell axial = any_axial(&random, 0);
        const hexhit_point centre = centre_of(&plain, axial);
        const hexhit_cell cell = hexhit_pick(&layout, centre.x, centre.y);
        hexhit_cell back;
        ck_assert(same(named(&layout, axial.col, axial.row), cell));
        ck_assert_int_eq(hexhit_to_axial(&layout, cell, &back), HEXHIT_OK);
        ck_assert(same(back, axial));
    }
}
END_TEST

/* Past the last cell, the pick gives HEXHIT_NO_CELL too. */
START_TEST(a_neighbour_lies_across_its_edge) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    rng random = {2};
    int missing = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const hexhit_cell axial = any_axial(&random, 0);
        const hexhit_cell cell = named(&layout, axial.col, axial.row);
        const hexhit_point centre = centre_of(&layout, cell);
        hexhit_point corners[6];
        hexhit_cell neighbours[6];
        ck_assert_int_eq(hexhit_corners(&layout, cell, corners), HEXHIT_OK);
        ck_assert_int_eq(hexhit_neighbours(&layout, cell, neighbours), HEXHIT_OK);
        for (int i = 0; i < 6; i++) {
            const double x = corners[i].x + corners[(i + 1) % 6].x - centre.x;
            const double y = corners[i].y + corners[(i + 1) % 6].y - centre.y;
            ck_assert(same(neighbours[i], hexhit_pick(&layout, x, y)));
            missing += same(neighbours[i], NONE);
        }
    }
    ck_assert_int_gt(missing, 0);
}
END_TEST

START_TEST(a_range_holds_each_cell_once_and_nearest_first) {
    enum { STEPS = 5, CELLS = 91 };
    const hexhit_layout layout = scaled_layout(_i, 1);
    rng random = {3};
    for (int trial = 0; trial < 20; trial++) {
        const hexhit_cell axial = any_axial(&random, STEPS);
        const hexhit_cell centre = named(&layout, axial.col, axial.row);
        hexhit_cell cells[CELLS];
        hexhit_cell neighbours[6];
        ck_assert_uint_eq(hexhit_range(&layout, centre, STEPS, CELLS, cells), CELLS);
        hexhit_neighbours(&layout, centre, neighbours);
        ck_assert_mem_eq(cells + 1, neighbours, sizeof neighbours);
        for (int i = 0, ring = 0; i < CELLS; i++) {
            ring += i > 3 * ring * (ring + 1);
            ck_assert_int_eq(hexhit_distance(&layout, centre, cells[i]), ring);
            int copies = 0;
            for (int j = 0; j < CELLS; j++) {
                copies += same(cells[i], cells[j]);
            }
            ck_assert_int_eq(copies, 1);
        }
    }
}
END_TEST

START_TEST(a_range_marks_what_is_past_the_last_cell) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    hexhit_cell cells[19];
    ck_assert_uint_eq(hexhit_range(&layout, named(&layout, LAST, LAST), 2, 19, cells), 19);
    int kept = 0;
    for (int i = 0; i < 19; i++) {
        kept += !same(cells[i], NONE);
    }
    ck_assert_int_eq(kept, 6);
}
END_TEST

/* With a layout scaled by the number of steps, each point of the line is a pair of whole numbers.
 */
START_TEST(a_line_is_the_cells_under_its_points) {
    rng random = {4};
    const hexhit_layout layout = scaled_layout(_i, 1);
    for (int trial = 0; trial < TRIALS; trial++) {
        const hexhit_cell axial = any_axial(&random, SPAN);
        const hexhit_cell from = named(&layout, axial.col, axial.row);
        const int32_t col = axial.col + rng_between(&random, -SPAN, SPAN);
        const hexhit_cell to = named(&layout, col, axial.row + rng_between(&random, -SPAN, SPAN));
        const int steps = (int)hexhit_distance(&layout, from, to);
        hexhit_cell cells[MOST];
        ck_assert_uint_eq(hexhit_line(&layout, from, to, MOST, cells), (size_t)steps + 1);
        const hexhit_layout scaled = scaled_layout(_i, steps ? steps : 1);
        const hexhit_point a = centre_of(&layout, from);
        const hexhit_point b = centre_of(&layout, to);
        for (int i = 0; steps && i <= steps; i++) {
            ck_assert(same(cells[i], hexhit_pick(&scaled, a.x * (steps - i) + b.x * i,
                                                 a.y * (steps - i) + b.y * i)));
            ck_assert(i == 0 || hexhit_distance(&layout, cells[i - 1], cells[i]) == 1);
        }
        ck_assert(same(cells[0], from) && same(cells[steps], to));
    }
}
END_TEST

START_TEST(a_line_keeps_its_shape_moved_and_reversed) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    const hexhit_layout plain = scaled_layout(_i % 2, 1);
    rng random = {5};
    for (int trial = 0; trial < TRIALS; trial++) {
        const int32_t cols = rng_between(&random, -SPAN, SPAN);
        const int32_t rows = rng_between(&random, -SPAN, SPAN);
        const hexhit_cell shift = any_axial(&random, SPAN);
        hexhit_cell shape[MOST];
        hexhit_cell back[MOST];
        const size_t count = hexhit_line(&plain, ZERO, (hexhit_cell){cols, rows}, MOST, shape);
        ck_assert_uint_eq(hexhit_line(&layout, named(&layout, shift.col + cols, shift.row + rows),
                                      named(&layout, shift.col, shift.row), MOST, back),
                          count);
        for (size_t i = 0; i < count; i++) {
            ck_assert(same(back[count - 1 - i],
                           named(&layout, shift.col + shape[i].col, shift.row + shape[i].row)));
        }
    }
}
END_TEST

START_TEST(huge_answers_fill_only_the_capacity) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    const hexhit_cell least = named(&layout, -LAST, -LAST);
    const hexhit_cell greatest = named(&layout, LAST, LAST);
    hexhit_cell cells[4] = {NONE, NONE, NONE, ZERO};
    ck_assert_uint_eq(hexhit_line(&layout, least, greatest, 3, cells), (size_t)4 * LAST + 1);
    ck_assert(same(cells[1], named(&layout, 1 - LAST, -LAST)));
    ck_assert(same(cells[2], named(&layout, 1 - LAST, 1 - LAST)));
    ck_assert_uint_eq(hexhit_range(&layout, least, UINT32_MAX, 3, cells), SIZE_MAX);
    ck_assert(same(cells[0], least) && same(cells[3], ZERO));
    ck_assert_uint_eq(hexhit_range(&layout, ZERO, 30000, 0, NULL), 2700090001U);
    ck_assert_uint_eq(hexhit_range(&layout, ZERO, 0, 4, cells), 1);
    ck_assert_uint_eq(hexhit_line(&layout, least, least, 0, NULL), 1);
}
END_TEST

START_TEST(bad_cells_and_nulls_are_refused) {
    const hexhit_layout layout = scaled_layout(_i, 1);
    const hexhit_cell bad[] = {NONE, {0, INT32_MAX}, {INT32_MAX, 0}, {-INT32_MAX, INT32_MAX}};
    hexhit_cell cells[6] = {ZERO};
    for (int i = 0; i < COUNT_OF_CASES(bad); i++) {
        ck_assert_int_eq(hexhit_to_axial(&layout, bad[i], cells), HEXHIT_BAD_CELL);
        ck_assert_int_eq(hexhit_from_axial(&layout, bad[i], cells), HEXHIT_BAD_CELL);
        ck_assert_int_eq(hexhit_neighbours(&layout, bad[i], cells), HEXHIT_BAD_CELL);
        ck_assert_uint_eq(hexhit_range(&layout, bad[i], 1, 6, cells), 0);
        ck_assert_uint_eq(hexhit_line(&layout, bad[i], ZERO, 6, cells), 0);
        ck_assert_uint_eq(hexhit_line(&layout, ZERO, bad[i], 6, cells), 0);
    }
    ck_assert_int_eq(hexhit_from_axial(&layout, (hexhit_cell){0, LAST + 1}, cells),
                     HEXHIT_BAD_CELL);
    ck_assert(same(cells[0], ZERO));
    const bool is_doubled = _i >= LAYOUTS - 2;
    ck_assert_int_eq(hexhit_to_axial(&layout, (hexhit_cell){0, 1}, cells),
                     is_doubled ? HEXHIT_BAD_CELL : HEXHIT_OK);
    ck_assert_int_eq(hexhit_to_axial(NULL, ZERO, cells), HEXHIT_NULL_ARGUMENT);
    ck_assert_int_eq(hexhit_from_axial(&layout, ZERO, NULL), HEXHIT_NULL_ARGUMENT);
    ck_assert_int_eq(hexhit_neighbours(&layout, ZERO, NULL), HEXHIT_NULL_ARGUMENT);
    ck_assert_uint_eq(hexhit_range(&layout, ZERO, 1, 1, NULL), 0);
    ck_assert_uint_eq(hexhit_line(NULL, ZERO, ZERO, 1, cells), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, axial_names_the_same_hexagon, 0, LAYOUTS);
    tcase_add_loop_test(tests, a_neighbour_lies_across_its_edge, 0, LAYOUTS);
    tcase_add_loop_test(tests, a_range_holds_each_cell_once_and_nearest_first, 0, LAYOUTS);
    tcase_add_loop_test(tests, a_range_marks_what_is_past_the_last_cell, 0, LAYOUTS);
    tcase_add_loop_test(tests, a_line_is_the_cells_under_its_points, 0, LAYOUTS);
    tcase_add_loop_test(tests, a_line_keeps_its_shape_moved_and_reversed, 0, LAYOUTS);
    tcase_add_loop_test(tests, huge_answers_fill_only_the_capacity, 0, LAYOUTS);
    tcase_add_loop_test(tests, bad_cells_and_nulls_are_refused, 0, LAYOUTS);
}
