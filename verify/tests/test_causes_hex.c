/* Each mistake in a pick is named, in layouts and on domains drawn at random. */
#include "mistakes_hex.h"

enum { ROUNDS = 24 };

static Layout random_layout(Rng *rng, bool needs_offset) {
    static const Layout SHAPES[] = {
        {.size = 32},
        {.size = 20},
        {.size = 47.5},
        {.width = 120, .height = 140, .side = 70},
        {.width = 65, .height = 75, .side = 40},
        {.width = 64, .height = 32, .side = 16},
        {.width = 14, .height = 12, .side = 6},
        {.width = 32, .height = 32, .side = 16},
    };
    Layout layout = SHAPES[rng_int(rng, 0, COUNT_OF_CASES(SHAPES) - 1)];
    layout.flat = rng_one_in(rng, 2);
    const Vector2 tile = layout_transpose(&layout, (Vector2){layout.width, layout.height});
    layout.width = tile.x;
    layout.height = tile.y;
    layout.coords = (CoordsKind)(needs_offset ? rng_int(rng, COORDS_ODD, COORDS_EVEN)
                                              : rng_int(rng, COORDS_AXIAL, COORDS_DOUBLED));
    layout.flip_y = rng_one_in(rng, 5);
    layout.swap = rng_one_in(rng, 5);
    if (rng_one_in(rng, 2)) {
        layout.origin_x = rng_int(rng, -200, 400);
        layout.origin_y = rng_int(rng, -200, 400);
    }
    return layout;
}

/* The battery, whole or not; a bounded map; a grid; and a grid as a record. */
typedef struct {
    Setup setup;
    Fake code;
    Rng rng;
} Fixture;

static Fixture random_fixture(int seed, bool needs_offset, bool may_be_bounded) {
    Fixture fixture = {.rng = rng_seeded((uint64_t)seed)};
    Layout layout = random_layout(&fixture.rng, needs_offset);
    const int kind = seed % 6;
    if (kind == 2 && may_be_bounded &&
        (layout.coords == COORDS_ODD || layout.coords == COORDS_EVEN)) {
        layout.map_cols = rng_int(&fixture.rng, 8, 40);
        layout.map_rows = rng_int(&fixture.rng, 8, 40);
    }
    const Vector2 point = {layout.origin_x - 900, layout.origin_y - 900};
    /* A step that divides the pitch can miss every tip, and so see rectangles. */
    fixture.setup =
        hex_setup(layout, kind < 4 ? small_battery(kind == 3) : domain_grid(160, 160, point, 11));
    fixture.code = (Fake){.base = {.needs_integers = kind == 3, .is_recorded = kind == 5},
                          .code = kind == 1 ? float_pick : right_pick,
                          .own = layout};
    return fixture;
}

START_TEST(right_code_passes) {
    const Fixture fixture = random_fixture(_i, false, true);
    assert_verdict(judge(fixture.code, fixture.setup), "pass");
}
END_TEST

START_TEST(other_names) {
    Fixture fixture = random_fixture(_i, false, true);
    Layout *own = &fixture.code.own;
    const int change = rng_int(&fixture.rng, 1, 15);
    own->coords = (CoordsKind)((own->coords + (unsigned)change) % 4);
    own->swap ^= change >> 2 & 1;
    own->flip_y ^= change >> 3 & 1;
    assert_verdict(judge(fixture.code, fixture.setup), "coords (flags)");
}
END_TEST

START_TEST(flat_for_pointy) {
    Fixture fixture = random_fixture(_i, false, true);
    Layout *own = &fixture.code.own;
    own->flat = !own->flat;
    if (own->size == 0) {
        own->side *= own->flat ? own->width / own->height : own->height / own->width;
    }
    assert_verdict(judge(fixture.code, fixture.setup), "coords (flags)");
}
END_TEST

START_TEST(other_origin) {
    Fixture fixture = random_fixture(_i, false, true);
    Layout *own = &fixture.code.own;
    const Vector2 shifts[] = {{28, 32},
                              {-0.5, -0.5},
                              {0, -7},
                              {13.371234, -100.1},
                              layout_origin_from_corner(own, (Vector2){0, 0})};
    const Vector2 shift = shifts[_i % COUNT_OF_CASES(shifts)];
    own->origin_x += shift.x;
    own->origin_y += shift.y;
    assert_verdict(judge(fixture.code, fixture.setup), "origin (flags)");
}
END_TEST

static void stretch(Layout *own, Vector2 factor) {
    const HexShape shape = layout_shape(own);
    const Vector2 tile = layout_transpose(own, (Vector2){2 * shape.half_width, 2 * shape.tip});
    own->size = 0;
    own->width = tile.x * factor.x;
    own->height = tile.y * factor.y;
    own->side = 2 * shape.half_side * layout_transpose(own, factor).y;
}

START_TEST(other_pitch) {
    static const Vector2 SCALES[] = {{1.01, 1}, {1, 0.98}, {1.25, 1.25}, {0.9, 1.003}, {2, 2}};
    Fixture fixture = random_fixture(_i, false, true);
    stretch(&fixture.code.own, SCALES[_i % COUNT_OF_CASES(SCALES)]);
    assert_verdict(judge(fixture.code, fixture.setup), "pitch (flags)");
}
END_TEST

START_TEST(rectangles) {
    Fixture fixture = random_fixture(_i, true, true);
    fixture.code.code = by_rectangles;
    fixture.code.whole = rng_one_in(&fixture.rng, 2) ? floor : trunc;
    fixture.code.constant = rng_int(&fixture.rng, 0, 1);
    assert_verdict(judge(fixture.code, fixture.setup), "rectangular");
}
END_TEST

START_TEST(axial_rounding) {
    double (*const spellings[])(double) = {round, floor, trunc, cast_half_up, half_up, rint, ceil};
    Fixture fixture = random_fixture(_i, false, true);
    fixture.code.code = separately;
    fixture.code.whole = spellings[_i % COUNT_OF_CASES(spellings)];
    assert_verdict(judge(fixture.code, fixture.setup), "axial-round");
}
END_TEST

/* Makes s whole, and q too if `constant` is 1, or else r. */
static Answer with_third_axis(const Fake *self, Input point) {
    const Vector2 at = fractional_axial(self, point);
    const double s = self->whole(-at.x - at.y);
    const double other = self->whole(self->constant == 1 ? at.x : at.y);
    return self->constant == 1 ? from_axial(self, other, -other - s)
                               : from_axial(self, -other - s, other);
}

START_TEST(any_two_axes_rounded) {
    double (*const spellings[])(double) = {round, floor, trunc, cast_half_up, ceil};
    Fixture fixture = random_fixture(_i, false, true);
    fixture.code.code = with_third_axis;
    fixture.code.constant = _i / 5 % 2;
    fixture.code.whole = spellings[_i % COUNT_OF_CASES(spellings)];
    const Verdict result = judge(fixture.code, fixture.setup);
    assert_verdict(result, "axial-round");
    assert_says(result,
                (fixture.code.constant == 1) != fixture.code.own.flat ? "q and s" : "r and s");
}
END_TEST

START_TEST(counting_from_one) {
    Fixture fixture = random_fixture(_i, false, true);
    fixture.code.own.first = 1;
    const Verdict result = judge(fixture.code, fixture.setup);
    assert_verdict(result, "coords (flags)");
    assert_says(result, "counts columns and rows from 1");
}
END_TEST

START_TEST(remainder_for_parity) {
    Fixture fixture = random_fixture(_i, true, false);
    fixture.code.code = by_remainder;
    assert_verdict(judge(fixture.code, fixture.setup), "negative");
}
END_TEST

START_TEST(cast_in_cube_rounding) {
    Fixture fixture = random_fixture(_i, false, true);
    Layout *layout = &fixture.code.own;
    layout->side = (layout->flat ? layout->width : layout->height) / 2;
    fixture.setup.problem = hex_problem(&F32, *layout);
    fixture.code = (Fake){fixture.code.base, cube_round, *layout, .whole = cast_half_up};
    assert_verdict(judge(fixture.code, fixture.setup), "negative");
}
END_TEST

START_TEST(nearest_centres) {
    Fixture fixture = random_fixture(_i, false, true);
    Layout *layout = &fixture.code.own;
    const int spelling = rng_int(&fixture.rng, 0, 2);
    stretch(layout,
            layout_transpose(layout, (Vector2){rng_one_in(&fixture.rng, 2) ? 0.7 : 1.45, 1}));
    layout->side *= spelling == 0 ? 0.5 : 1;
    fixture.setup.problem = hex_problem(&F32, *layout);
    fixture.code = (Fake){fixture.code.base, spelling == 0 ? cube_round : nearest_centre, *layout,
                          spelling == 1 ? 1 : 0.6, .whole = round};
    assert_verdict(judge(fixture.code, fixture.setup), "nearest-centre");
}
END_TEST

START_TEST(wrap_around) {
    static const double FACTORS[] = {65536, 1 << 20, 113512};
    Fixture fixture = random_fixture(6 * _i + 3 * (_i % 2), false, false);
    fixture.code.code = wrapping_pick;
    fixture.code.constant = FACTORS[_i % COUNT_OF_CASES(FACTORS)];
    assert_verdict(judge(fixture.code, fixture.setup), "overflow");
}
END_TEST

START_TEST(two_conventions_at_once) {
    Fixture fixture = random_fixture(_i, false, false);
    fixture.code.own.swap = !fixture.code.own.swap;
    fixture.code.own.origin_x += 11;
    assert_verdict(judge(fixture.code, fixture.setup), "coords+origin (flags)");
}
END_TEST

START_TEST(two_mistakes_at_once) {
    Fixture fixture = random_fixture(_i, true, false);
    fixture.code.code = by_remainder;
    stretch(&fixture.code.own, (Vector2){1.02, 1});
    assert_verdict(judge(fixture.code, fixture.setup), "pitch+negative");
}
END_TEST

START_TEST(inputs_cast_to_whole_numbers) {
    Fixture fixture = random_fixture(6 * _i, false, false);
    fixture.code.code = on_whole_inputs;
    fixture.code.inner = right_pick;
    fixture.code.whole = _i % 2 ? floor : trunc;
    assert_verdict(judge(fixture.code, fixture.setup), "precision (flags)");
    fixture.code.own.origin_y += 9;
    assert_verdict(judge(fixture.code, fixture.setup), "origin (flags)");
}
END_TEST

START_TEST(a_window_of_floats_is_enough) {
    Fixture fixture = random_fixture(6 * _i, false, false);
    const Vector2 tip = layout_edge_point(&fixture.code.own, (Site){20, 4}, 3, 0);
    fixture.setup.domain = domain_ulps(&fixture.setup.problem, 256, 256, tip);
    fixture.code.own.origin_x += 0.01;
    assert_verdict(judge(fixture.code, fixture.setup), "origin (flags)");
    fixture.code.own = *layout_of(&fixture.setup.problem);
    stretch(&fixture.code.own, (Vector2){1.0001, 1});
    assert_verdict(judge(fixture.code, fixture.setup), "pitch (flags)");
    /* A record of that window cannot tell the two apart. */
    fixture.code.base.is_recorded = true;
    assert_verdict(judge(fixture.code, fixture.setup), "unknown");
}
END_TEST

START_TEST(whole_pixels_are_judged_at_their_centres) {
    Fixture fixture = random_fixture(6 * _i + 3, false, false);
    fixture.setup.problem.pixel_centres = true;
    const Verdict result = judge(fixture.code, fixture.setup);
    assert_verdict(result, "origin (flags)");
    fixture.code = (Fake){fixture.code.base, separately, fixture.code.own, .whole = round};
    fixture.code.own.origin_x -= 0.5;
    fixture.code.own.origin_y -= 0.5;
    assert_verdict(judge(fixture.code, fixture.setup), "axial-round");
}
END_TEST

static Answer garbage(const Fake *self, Input point) {
    Answer cell = right_pick(self, point);
    const uint64_t hash = hash_of(point);
    cell.col += hash % (uint64_t)self->constant == 0 ? 1 + (int32_t)(hash >> 62) : 0;
    return cell;
}

START_TEST(garbage_is_unknown) {
    Fixture fixture = random_fixture(_i, false, true);
    fixture.code.code = garbage;
    fixture.code.constant = rng_one_in(&fixture.rng, 2) ? 1 : rng_int(&fixture.rng, 2, 500);
    assert_verdict(judge(fixture.code, fixture.setup), "unknown");
}
END_TEST

/* Wrong in a square whose side is `constant`, on the negative side of the origin. */
static Answer planted(const Fake *self, Input point) {
    const double x = self->own.origin_x - 9 - floor(point.values[IN_X]);
    const double y = self->own.origin_y - 20 - floor(point.values[IN_Y]);
    Answer cell = right_pick(self, point);
    cell.row += x >= 0 && x < self->constant && y >= 0 && y < self->constant ? 2 : 0;
    return cell;
}

START_TEST(a_planted_patch_is_unknown) {
    Fixture fixture = random_fixture(_i, false, false);
    fixture.code.code = planted;
    fixture.code.constant = rng_one_in(&fixture.rng, 2) ? 1 : 70;
    assert_verdict(judge(fixture.code, fixture.setup), "unknown");
}
END_TEST

/* Gives the code one more mistake, of the kind numbered, and returns its id. */
static const char *add_mistake(Fixture *fixture, int kind) {
    switch (kind) {
    case 0:
        fixture->code.own.origin_x += rng_int(&fixture->rng, 60, 90);
        return "origin";
    case 1:
        stretch(&fixture->code.own, (Vector2){1.15, rng_one_in(&fixture->rng, 2) ? 1 : 1.15});
        return "pitch";
    case 2:
        fixture->code.own.swap = !fixture->code.own.swap;
        return "coords";
    case 3:
        fixture->code.code = by_remainder;
        return "negative";
    case 4:
        fixture->code = (Fake){fixture->code.base, separately, fixture->code.own, .whole = round};
        return "axial-round";
    default:
        fixture->code =
            (Fake){fixture->code.base, by_rectangles, fixture->code.own, 1, .whole = floor};
        return "rectangular";
    }
}

START_TEST(a_short_record_is_never_misjudged) {
    Fixture fixture = random_fixture(6 * _i + 5, true, false);
    const char *id = add_mistake(&fixture, _i % 6);
    const uint64_t side = (uint64_t)rng_int(&fixture.rng, 2, 24);
    const double step = rng_log_uniform(&fixture.rng, 1, 40);
    const double from = rng_int(&fixture.rng, -300, 300);
    fixture.setup.domain = domain_grid(side, side, (Vector2){from, -from / 2}, step);
    const Verdict result = judge(fixture.code, fixture.setup);
    ck_assert_msg(
        strcmp(result.ids, "pass") == 0 || strcmp(result.ids, "unknown") == 0 ||
            (strstr(result.ids, id) && !strchr(result.ids, '+') && !strstr(result.ids, "fail")),
        "%s, not %s: %s", result.ids, id, result.messages);
}
END_TEST

START_TEST(any_two_mistakes_are_both_named_or_unknown) {
    Fixture fixture = random_fixture(_i, true, false);
    const int kind = rng_int(&fixture.rng, 0, 2);
    const char *first = add_mistake(&fixture, kind);
    const char *second = add_mistake(&fixture, rng_int(&fixture.rng, kind + 1, 5));
    const Verdict result = judge(fixture.code, fixture.setup);
    ck_assert_msg(strcmp(result.ids, "unknown") == 0 ||
                      (strstr(result.ids, first) && strstr(result.ids, second) &&
                       strchr(result.ids, '+') == strrchr(result.ids, '+')),
                  "%s, not %s and %s: %s", result.ids, first, second, result.messages);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, right_code_passes, 0, ROUNDS);
    tcase_add_loop_test(tests, other_names, 0, ROUNDS);
    tcase_add_loop_test(tests, flat_for_pointy, 0, ROUNDS / 2);
    tcase_add_loop_test(tests, other_origin, 0, ROUNDS);
    tcase_add_loop_test(tests, other_pitch, 0, ROUNDS);
    tcase_add_loop_test(tests, rectangles, 0, ROUNDS);
    /* Enough for each spelling to meet each kind of domain. */
    tcase_add_loop_test(tests, axial_rounding, 0, 3 * ROUNDS);
    tcase_add_loop_test(tests, any_two_axes_rounded, 0, ROUNDS);
    tcase_add_loop_test(tests, counting_from_one, 0, ROUNDS / 2);
    tcase_add_loop_test(tests, remainder_for_parity, 0, ROUNDS / 2);
    tcase_add_loop_test(tests, cast_in_cube_rounding, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, nearest_centres, 0, ROUNDS);
    tcase_add_loop_test(tests, wrap_around, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, two_conventions_at_once, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, two_mistakes_at_once, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, inputs_cast_to_whole_numbers, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, a_window_of_floats_is_enough, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, whole_pixels_are_judged_at_their_centres, 0, ROUNDS / 4);
    tcase_add_loop_test(tests, a_short_record_is_never_misjudged, 0, 4 * ROUNDS);
    tcase_add_loop_test(tests, any_two_mistakes_are_both_named_or_unknown, 0, ROUNDS);
    tcase_add_loop_test(tests, garbage_is_unknown, 0, ROUNDS / 2);
    tcase_add_loop_test(tests, a_planted_patch_is_unknown, 0, ROUNDS / 2);
}
