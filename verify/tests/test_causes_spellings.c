/* Mistakes in a pick that are written for one layout, with its constants in the code. */
#include "mistakes_hex.h"

/* Cube rounding for size 32, with each constant rounded to a multiple of 1 / `constant`. */
static Answer by_rounded_matrix(const Fake *self, Input point) {
    const double third = round(self->constant / 3) / self->constant;
    const double two_thirds = round(2 * self->constant / 3) / self->constant;
    const double root = round(self->constant / sqrt(3)) / self->constant;
    const double y = point.values[IN_Y];
    return rounded_cube(
        self, (Vector2){(root * point.values[IN_X] - third * y) / 32, two_thirds * y / 32});
}

START_TEST(rounded_constants) {
    const Fake code = {.code = by_rounded_matrix, .constant = pow(10, _i), .whole = round};
    assert_verdict(judge(code, hex_setup((Layout){.size = 32}, small_battery(0))), "pitch");
}
END_TEST

static Answer on_other_axes(const Fake *self, Input point) {
    const Answer cell = right_pick(self, point);
    return cell_answer(cell.col, -cell.col - cell.row);
}

START_TEST(other_axes) {
    const Layout layout = {.size = 20};
    const Verdict result =
        judge((Fake){.code = on_other_axes, .own = layout}, hex_setup(layout, small_battery(0)));
    assert_verdict(result, "coords (flags)");
    assert_says(result, "(q,s), not (q,r)");
}
END_TEST

/* The two steps for a 56 by 64 tile, with the slanted edge's height rounded down. */
static Answer by_integer_division(const Fake *self, Input point) {
    const double r = half_up(point.values[IN_Y] / 48.0);
    const double q = half_up((point.values[IN_X] / 28.0 - r) / 2);
    const double dx = point.values[IN_X] - 28 * (2 * q + r);
    const double dy = point.values[IN_Y] - 48 * r;
    if (fabs(dy) <= 32 - floor(16 * fabs(dx) / 28)) {
        return from_axial(self, q, r);
    }
    return dy > 0 ? from_axial(self, q - (dx < 0), r + 1) : from_axial(self, q + (dx > 0), r - 1);
}

START_TEST(integer_division) {
    const Fake code = {{.needs_integers = true}, .code = by_integer_division};
    const Layout tile = {.width = 56, .height = 64, .side = 32};
    assert_verdict(judge(code, hex_setup(tile, small_battery(1))), "precision (flags)");
    const Verdict result = judge(code, hex_setup((Layout){.size = 32}, small_battery(1)));
    assert_verdict(result, "pitch");
    assert_says(result, "columns 56 apart");
}
END_TEST

/* Off its map it answers no cell, or if `constant` is 1 the nearest row and column. */
static Answer on_a_map(const Fake *self, Input point) {
    const Answer cell = right_pick(self, point);
    if (layout_is_on_map(&self->own, cell)) {
        return cell;
    }
    return self->constant == 1
               ? cell_answer((int32_t)fmin(fmax(cell.col, 0), self->own.map_cols - 1),
                             (int32_t)fmin(fmax(cell.row, 0), self->own.map_rows - 1))
               : cell_answer(NO_CELL, NO_CELL);
}

START_TEST(code_that_knows_its_bounds) {
    const Layout layout = {.size = 32, .coords = COORDS_ODD, .map_cols = 10, .map_rows = 8};
    Fake code = {.code = on_a_map, .own = layout, .constant = _i};
    code.own.origin_x = 10.25;
    code.own.origin_y = -20;
    const Verdict result = judge(code, hex_setup(layout, small_battery(1)));
    assert_verdict(result, "origin (flags)");
    assert_says(result, "(10.25, -20)");
}
END_TEST

START_TEST(a_flipped_map_has_negative_rows_only) {
    const Layout layout = {.size = 32, .coords = COORDS_ODD, .map_cols = 10, .map_rows = 8};
    const Fake code = {.code = right_pick,
                       .own = {.size = 32, .coords = COORDS_EVEN, .flip_y = true}};
    assert_verdict(judge(code, hex_setup(layout, small_battery(0))), "coords (flags)");
}
END_TEST

START_TEST(cube_rounding_that_does_not_round) {
    const Layout layout = {.size = 23, .flat = _i / 2, .coords = COORDS_EVEN, .origin_x = 40};
    const Fake code = {.code = cube_round, .own = layout, .whole = _i % 2 ? trunc : floor};
    const Verdict result = judge(code, hex_setup(layout, small_battery(0)));
    assert_verdict(result, "axial-round");
    assert_says(result, _i % 2 ? "truncates the cube" : "floor of the cube");
}
END_TEST

/* As Tiled picks: the nearest of the four centres around a block that is two rows high. */
static Answer by_blocks(const Fake *self, Input point) {
    const HexShape shape = own_shape(self);
    const Vector2 at = local(self, point);
    const double shift = self->own.coords == COORDS_EVEN;
    const double n = shift + 2 * floor((at.x / shape.half_width + 1 - shift) / 2);
    const double r = shift + 2 * floor(((at.y + shape.half_side) / shape.pitch - shift) / 2);
    const Vector2 centres[] = {{n, r}, {n - 1, r + 1}, {n + 1, r + 1}, {n, r + 2}};
    Vector2 best = centres[0];
    double least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(centres); i++) {
        const double distance =
            hypot(at.x - centres[i].x * shape.half_width, at.y - centres[i].y * shape.pitch);
        best = distance < least ? centres[i] : best;
        least = fmin(distance, least);
    }
    return from_axial(self, (best.x - best.y) / 2, best.y);
}

static const Layout SQUASHED[] = {
    {.width = 14, .height = 12, .side = 6, .coords = COORDS_ODD, .origin_x = 7, .origin_y = 6},
    {.width = 64, .height = 32, .side = 16, .coords = COORDS_EVEN},
    {.width = 60, .height = 60, .side = 30, .coords = COORDS_ODD, .flat = true},
    {.width = 32, .height = 48, .side = 10, .coords = COORDS_EVEN, .flat = true},
};

START_TEST(the_nearest_of_four_centres) {
    const Fake code = {.code = by_blocks, .own = SQUASHED[_i / 2]};
    const Verdict result = judge(code, hex_setup(code.own, small_battery(_i % 2)));
    assert_verdict(result, "nearest-centre");
    assert_says(result, "as Tiled does");
}
END_TEST

/* Two shallow mistakes add up to more than a pixel, and on this map only near its left edge. */
START_TEST(shallow_errors_are_not_blamed_on_a_region) {
    const Fake code = {{.needs_integers = true}, .code = by_blocks, .own = SQUASHED[0]};
    Layout layout = code.own;
    layout.map_cols = 3;
    layout.map_rows = 2;
    Setup setup = hex_setup(layout, small_battery(1));
    setup.problem.pixel_centres = true;
    const Verdict result = judge(code, setup);
    ck_assert_msg(!strstr(result.ids, "negative") && strcmp(result.ids, "pass") != 0, "%s",
                  result.messages);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_flipped_map_has_negative_rows_only);
    tcase_add_loop_test(tests, rounded_constants, 2, 6);
    tcase_add_loop_test(tests, cube_rounding_that_does_not_round, 0, 4);
    tcase_add_loop_test(tests, the_nearest_of_four_centres, 0, 2 * G_N_ELEMENTS(SQUASHED));
    tcase_add_test(tests, shallow_errors_are_not_blamed_on_a_region);
    tcase_add_test(tests, other_axes);
    tcase_add_test(tests, integer_division);
    tcase_add_loop_test(tests, code_that_knows_its_bounds, 0, 2);
}
