/* The verifier, tested as it tests others: seeded gross faults must all fail, and right code pass.
 */
#include "mistakes.h"

#include "model/battery.h"

enum { DRAWS = 400, DOUBLE_DRAWS = 100, MAP_DRAWS = 12 };

typedef enum { RIGHT, RIGHT_IN_FLOAT, CONSTANT, NEIGHBOUR, SHIFTED, RESIZED, BAD_CELL } Behaviour;

typedef struct {
    Fake code;
    Behaviour behaviour;
    Vector2 way; /* of a shift: a unit vector */
    int side;
    Site cell;
} DrawnCode;

/* Guesses the row, then steps over the slanted edge. It shares nothing with the oracle. */
#define DEFINE_LOCATE(name, real)                                                                  \
    static Site name(HexShape shape, Vector2 point) {                                              \
        const real u = ((real)point.x - (real)shape.origin.x) / (real)shape.half_width;            \
        const real v =                                                                             \
            ((real)point.y - (real)shape.origin.y + (real)shape.tip) / (real)shape.pitch;          \
        const int64_t r = (int64_t)floor((double)v);                                               \
        const int64_t n = 2 * (int64_t)floor((double)(u - (real)(r & 1) + 1) / 2) + (r & 1);       \
        const real slant = (real)((shape.tip - shape.half_side) / shape.pitch);                    \
        const real across = u - (real)n;                                                           \
        return v - (real)r < slant * (across < 0 ? -across : across)                               \
                   ? (Site){n + (across < 0 ? -1 : 1), r - 1}                                      \
                   : (Site){n, r};                                                                 \
    }
DEFINE_LOCATE(locate_in_double, double)
DEFINE_LOCATE(locate_in_float, float)

static Answer pick(const Fake *base, Input sent) {
    const DrawnCode *self = (const DrawnCode *)base;
    const Layout *layout = layout_of(&base->setup->problem);
    const HexShape shape = layout_shape(layout);
    const double shift = self->behaviour == SHIFTED ? fmin(shape.half_width, shape.tip) / 10 : 0;
    const double scale = self->behaviour == RESIZED ? 1.1 : 1;
    const Input point = problem_judged(&base->setup->problem, sent);
    const Vector2 at = layout_transpose(
        layout, (Vector2){layout->origin_x + scale * (point.values[IN_X] - layout->origin_x) +
                              shift * self->way.x,
                          layout->origin_y + scale * (point.values[IN_Y] - layout->origin_y) +
                              shift * self->way.y});
    const Site cell =
        (self->behaviour == RIGHT_IN_FLOAT ? locate_in_float : locate_in_double)(shape, at);
    const bool steps =
        self->behaviour == NEIGHBOUR ||
        (self->behaviour == BAD_CELL && cell.n == self->cell.n && cell.r == self->cell.r);
    if (self->behaviour == CONSTANT) {
        return layout_due(layout, layout_name(layout, self->cell));
    }
    return layout_due(layout, layout_name(layout, steps ? site_neighbour(cell, self->side) : cell));
}

static Answer hit(const Fake *base, Input pair) {
    const DrawnCode *self = (const DrawnCode *)base;
    const double *values = pair.values;
    if (self->behaviour == RIGHT_IN_FLOAT) {
        const float dx = (float)(values[IN_BX] - values[IN_AX]);
        const float dy = (float)(values[IN_BY] - values[IN_AY]);
        const float sum = (float)(values[IN_AR] + values[IN_BR]);
        return hit_answer(dx * dx + dy * dy <= sum * sum);
    }
    const double reach = (double)values[IN_AR] + values[IN_BR];
    const double shift = self->behaviour == SHIFTED ? reach / 10 : 0;
    const double scale = self->behaviour == RESIZED ? 0.9 + 0.2 * (self->side % 2) : 1;
    const bool touch =
        hypot((double)values[IN_BX] - values[IN_AX] + shift * self->way.x,
              (double)values[IN_BY] - values[IN_AY] + shift * self->way.y) <= scale * reach;
    return hit_answer(self->behaviour == CONSTANT ? self->side % 2
                                                  : touch != (self->behaviour == NEIGHBOUR));
}

static bool passes(DrawnCode *code, const Setup *setup, Behaviour behaviour) {
    code->behaviour = behaviour;
    code->code.setup = setup;
    code->code.base = (Subject){.info.promise = setup->promise, .answer = fake_answer};
    Subject *all[] = {&code->code.base};
    SweepResult result;
    sweep_run(&(Sweep){&setup->problem, &setup->domain, all, 1, .threads = 1}, &result);
    return tally_status(&result.tally, &setup->promise) == STATUS_PASS;
}

static Layout draw_layout(Rng *rng) {
    const double size = rng_log_uniform(rng, 0.02, 10000);
    Layout layout = {.flat = rng_one_in(rng, 2)};
    layout.coords = (CoordsKind)rng_int(rng, COORDS_AXIAL, COORDS_DOUBLED);
    layout.flip_y = rng_one_in(rng, 4);
    layout.swap = rng_one_in(rng, 4);
    layout.first = rng_one_in(rng, 4);
    if (rng_one_in(rng, 2)) {
        layout.size = size;
    } else {
        const Vector2 tile =
            layout_transpose(&layout, (Vector2){size * rng_uniform(rng, 1, 3), 2 * size});
        layout.width = tile.x;
        layout.height = tile.y;
        layout.side = size * rng_uniform(rng, 0.5, 1.5);
    }
    if (!rng_one_in(rng, 3)) {
        layout.origin_x = size * rng_signed_log_uniform(rng, 0.1, 5e5);
        layout.origin_y = size * rng_signed_log_uniform(rng, 0.1, 5e5);
    }
    return layout;
}

static void draw_map(Rng *rng, Layout *layout, int most) {
    layout->map_cols = rng_int(rng, 6, most);
    layout->map_rows = rng_int(rng, 6, most);
    layout->off_map = (OffMapRule)rng_int(rng, OFF_MAP_ANY, OFF_MAP_CLAMP);
}

static Setup default_battery(Problem problem, uint64_t points, double quantum) {
    Domain battery = domain_battery(points, 0);
    battery.quantum = quantum;
    battery.range = problem.kernel->battery->default_range(&battery, &problem);
    return setup_of(problem, battery);
}

static void assert_verdicts(FakeCode *function, Rng *rng, Problem problem, bool floats_resolve_it,
                            double quantum) {
    const uint64_t points = rng_one_in(rng, 3) ? 64 : (uint64_t)rng_log_uniform(rng, 128, 0x1p15);
    const Setup setup = default_battery(problem, points, quantum);
    DrawnCode code = {.code.code = function, .way = rng_direction(rng)};
    code.side = rng_int(rng, 0, HEX_SIDES - 1);
    ck_assert(passes(&code, &setup, RIGHT));
    ck_assert(!floats_resolve_it || passes(&code, &setup, RIGHT_IN_FLOAT));
    for (Behaviour fault_kind = CONSTANT; fault_kind <= RESIZED; fault_kind++) {
        ck_assert_msg(!passes(&code, &setup, fault_kind), "fault %d passes on %d points",
                      fault_kind, (int)points);
    }
}

START_TEST(hexagons) {
    Rng rng = rng_seeded((uint64_t)_i);
    Layout layout = draw_layout(&rng);
    if (rng_one_in(&rng, 3)) {
        draw_map(&rng, &layout, 300);
    }
    Problem problem = hex_problem(_i < DRAWS ? &F32 : &F64, layout);
    const HexShape shape = layout_shape(&layout);
    const double size = fmin(shape.half_width, shape.tip);
    const double far = fmax(fabs(shape.origin.x), fabs(shape.origin.y));
    problem.pixel_centres = size > 20 && size < 1000 && far < 1e6 && rng_one_in(&rng, 2);
    assert_verdicts(pick, &rng, problem, _i < DRAWS && far < 0x1p14 * size, problem.pixel_centres);
}
END_TEST

START_TEST(circles) {
    Rng rng = rng_seeded((uint64_t)_i);
    const float size = (float)rng_log_uniform(&rng, 0.02, 10000);
    Problem problem = CIRCLES(size, -3 * size, size, size / 2);
    problem.precision = _i < DRAWS ? &F32 : &F64;
    assert_verdicts(hit, &rng, problem, _i < DRAWS, rng_one_in(&rng, 4));
}
END_TEST

START_TEST(one_bad_cell_on_a_map) {
    Rng rng = rng_seeded((uint64_t)_i);
    Layout layout = draw_layout(&rng);
    draw_map(&rng, &layout, 500);
    layout.off_map = OFF_MAP_ANY;
    const Setup setup = default_battery(hex_problem(&F32, layout), DEFAULT_BATTERY_POINTS, 0);
    DrawnCode code = {.code.code = pick, .side = rng_int(&rng, 0, HEX_SIDES - 1)};
    code.cell = layout_map_cell(&layout, rng_bits(&rng) % layout_map_cells(&layout));
    ck_assert(!passes(&code, &setup, BAD_CELL));
    ck_assert(passes(&code, &setup, RIGHT));
}
END_TEST

START_TEST(float_code_passes_the_whole_battery) {
    static const double SIZES[] = {0.01, 0.037, 0.5, 1, 3.9, 32, 777, 10000};
    const Problem problem =
        hex_problem(&F32, (Layout){.size = SIZES[_i], .origin_x = SIZES[_i], .flat = _i % 2});
    const Setup setup = default_battery(problem, DEFAULT_BATTERY_POINTS, 0);
    ck_assert(passes(&(DrawnCode){.code.code = pick}, &setup, RIGHT_IN_FLOAT));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hexagons, 0, DRAWS + DOUBLE_DRAWS);
    tcase_add_loop_test(tests, circles, 0, DRAWS + DOUBLE_DRAWS);
    tcase_add_loop_test(tests, one_bad_cell_on_a_map, 0, MAP_DRAWS);
    tcase_add_loop_test(tests, float_code_passes_the_whole_battery, 0, 8);
}
