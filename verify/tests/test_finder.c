/* Layouts that are found from the answers: right code passes under them, and faulty code fails. */
#include "diagnose/finder.h"
#include "kernels/hex/flags.h"
#include "mistakes_hex.h"
#include "model/battery.h"

enum { MOST_POINTS_TO_FIND = 200000, MOST_BATCHES_TO_FIND = 64, CHECKED_POINTS = 1 << 14 };

/* Cuts a number to so many decimal digits, as constants in code are. */
static double with_digits(double value, int digits) {
    const double step = pow(10, floor(log10(fabs(value))) + 1 - digits);
    return g_ascii_strtod(intern_printf("%.15g", round(value / step) * step), NULL);
}

static void choose_shape(Rng *rng, Layout *layout, bool is_whole) {
    const double scale = is_whole || !rng_one_in(rng, 3) ? 1 : pow(10, rng_int(rng, -3, 2));
    const int digits = rng_one_in(rng, 4) && !is_whole ? 16 : 2;
    const double size = with_digits(scale * rng_uniform(rng, 10, 60), digits);
    if (rng_one_in(rng, 2)) {
        layout->size = size;
        return;
    }
    const double width = with_digits(size * rng_uniform(rng, 1, 3), digits);
    const double side = with_digits(size * rng_uniform(rng, 0.5, 1.5), digits);
    const Vector2 tile = layout_transpose(layout, (Vector2){width, 2 * size});
    layout->width = tile.x;
    layout->height = tile.y;
    layout->side = rng_one_in(rng, 2) ? size : side;
}

static void choose_map(Rng *rng, Layout *layout) {
    layout->off_map = rng_one_in(rng, 2) ? OFF_MAP_NONE : OFF_MAP_CLAMP;
    if (layout->coords == COORDS_AXIAL && rng_one_in(rng, 2)) {
        layout->map_radius = rng_int(rng, 3, 12);
        layout->map_cols = layout->map_rows = 2 * layout->map_radius + 1;
        return;
    }
    const int most =
        rng_one_in(rng, 8) && layout_shape(layout).tip < 25 ? 300 : (rng_one_in(rng, 3) ? 6 : 30);
    const int least = layout->coords == COORDS_DOUBLED ? 9 : 5;
    layout->map_cols = rng_int(rng, least, least + most - 5);
    layout->map_rows = rng_int(rng, least, least + most - 5);
    if (layout->coords != COORDS_DOUBLED && rng_one_in(rng, 5)) {
        layout->map_col = -layout->map_cols / 2;
        layout->map_row = -layout->map_rows / 2;
    }
}

static void choose_origin(Rng *rng, Layout *layout) {
    const double scale = layout_shape(layout).tip / 25;
    Vector2 origin = {0, 0};
    const int kind = rng_int(rng, 0, 4);
    if (kind == 1 && layout_has_offset_coords(layout)) {
        origin = layout_origin_from_corner(layout, origin);
    } else if (kind > 1) {
        const double reach = scale * (kind == 4 && layout->map_cols == 0 ? 20000 : 1000);
        origin.x = with_digits(rng_uniform(rng, 0.1, 1) * reach, kind);
        origin.y = with_digits(rng_uniform(rng, 0.1, 1) * reach, kind);
    }
    layout->origin_x = origin.x;
    layout->origin_y = origin.y;
}

static Layout random_layout(Rng *rng, bool is_whole, bool is_bounded) {
    Layout layout = {.coords = (CoordsKind)rng_int(rng, COORDS_AXIAL, COORDS_DOUBLED)};
    layout.flat = rng_one_in(rng, 2);
    layout.flip_y = rng_one_in(rng, 4);
    layout.swap = rng_one_in(rng, 5);
    layout.first = rng_one_in(rng, 5);
    if (layout.coords == COORDS_AXIAL && rng_one_in(rng, 2)) {
        layout.axes = axes_at(rng_int(rng, 0, AXES_COUNT - 1));
    }
    choose_shape(rng, &layout, is_whole);
    if (is_bounded) {
        choose_map(rng, &layout);
    }
    choose_origin(rng, &layout);
    return layout;
}

static Answer bounded_pick(const Fake *self, Input point) {
    return layout_due(&self->own, self->inner(self, point));
}

static Answer pixel_pick(const Fake *self, Input point) {
    return right_pick(self, (Input){{point.values[IN_X] + 0.5, point.values[IN_Y] + 0.5}});
}

typedef struct {
    Finding finding;
    const char *flags;
    Setup setup;
} Found;

/* As the command does it: the flags are found as text, and read again. */
static Found find(Fake code) {
    const Setup partial = hex_setup((Layout){.size = STAND_IN_SIZE}, small_battery(0));
    code.base.answer = fake_answer;
    code.setup = &partial;
    Found found = {HEX_FINDER.find(&partial.problem, &(Flags){.count = 0}, code.base.needs_integers,
                                   &code.base),
                   .flags = ""};
    ck_assert_uint_eq(code.bad_inputs, 0);
    ck_assert_msg(code.points <= MOST_POINTS_TO_FIND && code.batches <= MOST_BATCHES_TO_FIND,
                  "%zu points in %zu batches", code.points, code.batches);
    if (found.finding.count == 0) {
        return found;
    }
    Flags flags = {found.finding.flags, found.finding.count, NULL};
    Problem problem = {&HEX_KERNEL, .precision = &F32};
    HEX_FLAGS.read(&flags, false, &problem);
    ck_assert_msg(!flags.error, "%s", flags.error ? flags.error->message : "");
    g_autoptr(GString) words = g_string_new(NULL);
    for (size_t i = 0; i < flags.count; i++) {
        append_flag(words, flags.given[i].flag, flags.given[i].text);
    }
    found.flags = intern(words->str + 1);
    Domain battery = domain_battery(CHECKED_POINTS, DEFAULT_RANGE);
    battery.quantum = code.base.needs_integers;
    battery.range = HEX_BATTERY.default_range(&battery, &problem);
    found.setup = setup_of(problem, battery);
    return found;
}

static const char *both_layouts(const Fake *code, const Found *found) {
    const Problem own = hex_problem(&F32, code->own);
    g_autoptr(GString) words = g_string_new(NULL);
    HEX_FLAGS.append(words, &own, NULL);
    return intern_printf("%s%s; found: %s%s", words->str,
                         code->base.needs_integers ? " in integers" : "", found->flags,
                         found->finding.refusal ? found->finding.refusal : "");
}

START_TEST(right_code_passes) {
    Rng rng = rng_seeded((uint64_t)_i);
    const bool is_whole = _i % 4 == 3;
    const bool is_bounded = rng_one_in(&rng, 2);
    Fake code = {.base.needs_integers = is_whole,
                 .code = bounded_pick,
                 .own = random_layout(&rng, is_whole, is_bounded),
                 .inner = _i % 8 == 7 ? pixel_pick : (_i % 4 == 1 ? float_pick : right_pick)};
    const Found found = find(code);
    const char *both = both_layouts(&code, &found);
    ck_assert_msg(found.finding.count > 0 && !swept(&code, &found.setup).has_breach, "%s", both);
    const Problem own = hex_problem(&F32, code.own);
    ck_assert_msg(found.setup.problem.map_cells == own.map_cells &&
                      layout_of(&found.setup.problem)->off_map == code.own.off_map,
                  "%s", both);
}
END_TEST

/* The third axis has lost its minus sign. */
static Answer slipped_cube(const Fake *self, Input point) {
    const Vector2 at = fractional_axial(self, point);
    const Vector2 whole = {round(at.x), round(at.y)};
    const double s = round(at.x - at.y);
    const Vector2 off = {fabs(whole.x - at.x), fabs(whole.y - at.y)};
    const double off_s = fabs(s - (at.x - at.y));
    if (off.x > off.y && off.x > off_s) {
        return from_axial(self, -whole.y - s, whole.y);
    }
    return from_axial(self, whole.x, off.y > off_s ? -whole.x - s : whole.y);
}

/* The comparison of two errors is the wrong way round. */
static Answer misled_cube(const Fake *self, Input point) {
    const Vector2 at = fractional_axial(self, point);
    const Vector2 whole = {round(at.x), round(at.y)};
    const double s = round(-at.x - at.y);
    const Vector2 off = {fabs(whole.x - at.x), fabs(whole.y - at.y)};
    const double off_s = fabs(s + at.x + at.y);
    if (off.x > off.y && off.x > off_s) {
        return from_axial(self, -whole.y - s, whole.y);
    }
    return from_axial(self, whole.x, off.y < off_s ? -whole.x - s : whole.y);
}

/* One cell gets the name of its neighbour, or none. */
static Answer one_bad_cell(const Fake *self, Input point) {
    const Answer name = right_pick(self, point);
    const Site bad =
        self->own.map_cols > 0
            ? layout_map_cell(&self->own, (uint64_t)self->constant % layout_map_cells(&self->own))
            : (Site){3, 1};
    if (!answers_equal(name, layout_name(&self->own, bad))) {
        return name;
    }
    return fmod(self->constant, 2) == 0 ? cell_answer(NO_CELL, NO_CELL)
                                        : layout_name(&self->own, (Site){bad.n + 4, bad.r});
}

static Answer constant_pick(const Fake *self, Input point) {
    (void)self;
    (void)point;
    return cell_answer(0, 0);
}

static const Fake FAULTS[] = {
    {.inner = separately, .whole = round},
    {.inner = separately, .whole = floor},
    {.inner = separately, .whole = trunc},
    {.inner = by_rectangles, .whole = floor, .constant = 1},
    {.inner = by_rectangles, .whole = floor},
    {.inner = cube_round, .whole = cast_half_up},
    {.inner = cube_round, .whole = floor},
    {.inner = slipped_cube},
    {.inner = misled_cube},
    {.inner = one_bad_cell},
    {.inner = by_remainder},
};

/* Only code that fails under its own layout counts, since a small map may hide a fault. */
START_TEST(faulty_code_fails) {
    Rng rng = rng_seeded(1000 + (uint64_t)_i);
    Fake code = FAULTS[(size_t)_i % G_N_ELEMENTS(FAULTS)];
    code.code = bounded_pick;
    code.base.needs_integers = rng_one_in(&rng, 4);
    code.constant = code.inner == one_bad_cell ? rng_int(&rng, 0, 999) : code.constant;
    Setup stated;
    do {
        const bool is_bounded = code.inner != by_remainder && rng_one_in(&rng, 2);
        code.own = random_layout(&rng, code.base.needs_integers, is_bounded);
        if (code.inner == by_remainder || code.inner == by_rectangles) {
            code.own.coords = layout_has_offset_coords(&code.own) ? code.own.coords : COORDS_ODD;
            code.own.axes = axes_at(0);
        }
        stated = hex_setup(code.own, domain_battery(CHECKED_POINTS, DEFAULT_RANGE));
        stated.domain.quantum = code.base.needs_integers;
    } while (layout_map_cells(&code.own) > 1000 || !swept(&code, &stated).has_breach);
    const Found found = find(code);
    /* A small map may hold too few right answers to find any layout by. */
    const bool may_refuse = code.own.map_cols > 0 && layout_map_cells(&code.own) < 50;
    ck_assert_msg(found.finding.refusal ? may_refuse : swept(&code, &found.setup).has_breach,
                  "fault %zu: %s", (size_t)_i % G_N_ELEMENTS(FAULTS), both_layouts(&code, &found));
}
END_TEST

/* `constant` is how many bits of each number are noise; the rest follow the grid. */
static Answer noisy_pick(const Fake *self, Input point) {
    const uint64_t mask = (UINT64_C(1) << (int)self->constant) - 1;
    const Answer name = right_pick(self, point);
    return cell_answer((int32_t)((uint32_t)name.col ^ (uint32_t)(hash_of(point) & mask)),
                       (int32_t)((uint32_t)name.row ^ (uint32_t)(hash_of(point) >> 32 & mask)));
}

START_TEST(noise_never_passes) {
    Fake code = {.code = noisy_pick, .own = {.size = 20}, .constant = 1 << _i};
    const Found found = find(code);
    ck_assert(found.finding.refusal || swept(&code, &found.setup).has_breach);
}
END_TEST

static const struct {
    Fake code;
    const char *flags, *causes;
} KNOWN[] = {
    {{.code = right_pick, .own = {.size = 32}}, "--size 32", "pass"},
    {{.code = right_pick, .own = {0.01, .flat = true}}, "--size 0.01 --flat", "pass"},
    {{.code = right_pick, .own = {4, .origin_x = 500000, 5000000}},
     "--size 4 --origin 500000,5000000",
     "pass"},
    {{.code = float_pick, .own = {25, .origin_x = 400, 300, .axes = {AXIS_Q, AXIS_S}}},
     "--size 25 --origin 400,300 --axes q,s",
     "pass"},
    {{.code = right_pick, .own = {.width = 55.424, 64, 32, .flip_y = true}},
     "--tile 55.424x64 --flip-y",
     "pass"},
    {{.base.needs_integers = true,
      .code = pixel_pick,
      .own = {.width = 75, 65, 40, 37.5, 32.5, COORDS_ODD, .flat = true}},
     "--tile 75x65 --side 40 --coords odd-q --corner 0,0 --pixel-centres",
     "pass"},
    {{.code = right_pick, .own = {.width = 32, 32, 16, 16, 16, COORDS_ODD, .first = 1}},
     "--tile 32x32 --coords odd-r --corner 0,0 --first 1",
     "pass"},
    {{.code = separately, .whole = round, .own = {32, .origin_x = 400, 300}},
     "--size 32 --origin 400,300",
     "axial-round"},
    {{.code = separately, .whole = floor, .own = {.size = 20}}, "--size 20", "axial-round"},
    {{.code = by_rectangles,
      .whole = floor,
      .constant = 1,
      .own = {.width = 64, 64, 32, 32, 32, COORDS_ODD}},
     "--tile 64x64 --coords odd-r --corner 0,0",
     "rectangular"},
    {{.code = by_remainder, .own = {32, .coords = COORDS_ODD}},
     "--size 32 --coords odd-r",
     "negative"},
    {{.code = cube_round, .whole = cast_half_up, .own = {.size = 32}}, "--size 32", "negative"},
    {{.code = slipped_cube, .own = {.size = 32}}, "--size 32", "cube-round"},
    {{.code = nearest_centre, .constant = 0.8, .own = {.size = 32}}, "--size 32", "nearest-centre"},
    {{.base.needs_integers = true,
      .code = bounded_pick,
      .inner = nearest_centre,
      .constant = 0.8,
      .own = {32, .coords = COORDS_ODD, 5, 5, .off_map = OFF_MAP_NONE}},
     "--size 32 --coords odd-r --map 5x5 --off-map none",
     "nearest-centre"},
    {{.code = on_whole_inputs, .inner = right_pick, .whole = floor, .own = {.size = 30}},
     "--size 30",
     "precision (flags)"},
    {{.code = constant_pick}, "--size 32", "unknown"},
};

START_TEST(flags_and_causes) {
    const Found found = find(KNOWN[_i].code);
    ck_assert_str_eq(found.flags, KNOWN[_i].flags);
    assert_verdict(judge(KNOWN[_i].code, found.setup), KNOWN[_i].causes);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, right_code_passes, 0, 160);
    tcase_add_loop_test(tests, right_code_passes, 2315, 2316); /* doubled, on a small clamped map */
    tcase_add_loop_test(tests, faulty_code_fails, 0, 8 * G_N_ELEMENTS(FAULTS));
    tcase_add_loop_test(tests, noise_never_passes, 0, 6);
    tcase_add_loop_test(tests, flags_and_causes, 0, G_N_ELEMENTS(KNOWN));
}
