/* The verifier, tested as it tests others: seeded gross faults must all fail, and right code pass.
 */
#include "mistakes.h"

#include "model/battery.h"

enum { DRAWS = 400, MAP_DRAWS = 12 };

typedef enum { RIGHT, RIGHT_IN_FLOAT, CONSTANT, NEIGHBOUR, SHIFTED, RESIZED, BAD_CELL } behaviour;

typedef struct {
    fake code;
    behaviour does;
    vector2 way; /* of a shift: a unit vector */
    int side;
    site cell;
} drawn_code;

/* Guesses the row, then steps over the slanted edge. It shares nothing with the oracle. */
#define DEFINE_LOCATE(name, real)                                                                  \
    static site name(hex_shape shape, vector2 point) {                                             \
        const real u = ((real)point.x - (real)shape.origin.x) / (real)shape.half_width;            \
        const real v =                                                                             \
            ((real)point.y - (real)shape.origin.y + (real)shape.tip) / (real)shape.pitch;          \
        const int64_t r = (int64_t)floor(v);                                                       \
        const int64_t n = 2 * (int64_t)floor((u - (real)(r & 1) + 1) / 2) + (r & 1);               \
        const real slant = (real)((shape.tip - shape.half_side) / shape.pitch);                    \
        const real across = u - (real)n;                                                           \
        return v - (real)r < slant * (across < 0 ? -across : across)                               \
                   ? (site){n + (across < 0 ? -1 : 1), r - 1}                                      \
                   : (site){n, r};                                                                 \
    }
DEFINE_LOCATE(locate_in_double, double)
DEFINE_LOCATE(locate_in_float, float)

static answer pick(const fake *base, input sent) {
    const drawn_code *self = (const drawn_code *)base;
    const layout *in = &base->under->scene.layout;
    const hex_shape shape = layout_shape(in);
    const double shift = self->does == SHIFTED ? fmin(shape.half_width, shape.tip) / 10 : 0;
    const double scale = self->does == RESIZED ? 1.1 : 1;
    const input point = scene_judged(&base->under->scene, sent);
    const vector2 at = layout_turn(
        in,
        (vector2){in->origin_x + scale * (point.of[IN_X] - in->origin_x) + shift * self->way.x,
                  in->origin_y + scale * (point.of[IN_Y] - in->origin_y) + shift * self->way.y});
    const site cell =
        (self->does == RIGHT_IN_FLOAT ? locate_in_float : locate_in_double)(shape, at);
    const bool steps = self->does == NEIGHBOUR ||
                       (self->does == BAD_CELL && cell.n == self->cell.n && cell.r == self->cell.r);
    if (self->does == CONSTANT) {
        return layout_due(in, layout_name(in, self->cell));
    }
    return layout_due(in, layout_name(in, steps ? site_neighbour(cell, self->side) : cell));
}

static answer hit(const fake *base, input pair) {
    const drawn_code *self = (const drawn_code *)base;
    const float *of = pair.of;
    if (self->does == RIGHT_IN_FLOAT) {
        const float dx = of[IN_BX] - of[IN_AX];
        const float dy = of[IN_BY] - of[IN_AY];
        const float sum = of[IN_AR] + of[IN_BR];
        return (answer){dx * dx + dy * dy <= sum * sum, 0};
    }
    const double reach = (double)of[IN_AR] + of[IN_BR];
    const double shift = self->does == SHIFTED ? reach / 10 : 0;
    const double scale = self->does == RESIZED ? 0.9 + 0.2 * (self->side % 2) : 1;
    const bool touch = hypot((double)of[IN_BX] - of[IN_AX] + shift * self->way.x,
                             (double)of[IN_BY] - of[IN_AY] + shift * self->way.y) <= scale * reach;
    return (answer){self->does == CONSTANT ? self->side % 2 : touch != (self->does == NEIGHBOUR),
                    0};
}

static bool passes(drawn_code *code, const terms *under, behaviour does) {
    code->does = does;
    code->code.under = under;
    code->code.base = (subject){.who.promise = under->promise, .answer = fake_answer};
    subject *all[] = {&code->code.base};
    check result;
    sweep_run(&(sweep){&under->scene, &under->domain, all, 1, .threads = 1}, &result);
    return check_status(&result) == STATUS_PASS;
}

static layout draw_layout(dice *with) {
    const double size = roll_scale(with, 0.02, 10000);
    layout made = {.flat = roll_one_in(with, 2)};
    made.coords = (coords_kind)roll_whole(with, COORDS_AXIAL, COORDS_DOUBLED);
    made.flip_y = roll_one_in(with, 4);
    made.swap = roll_one_in(with, 4);
    made.first = roll_one_in(with, 4);
    if (roll_one_in(with, 2)) {
        made.size = size;
    } else {
        const vector2 tile =
            layout_turn(&made, (vector2){size * roll_between(with, 1, 3), 2 * size});
        made.width = tile.x;
        made.height = tile.y;
        made.side = size * roll_between(with, 0.5, 1.5);
    }
    if (!roll_one_in(with, 3)) {
        made.origin_x = size * roll_signed_scale(with, 0.1, 5e5);
        made.origin_y = size * roll_signed_scale(with, 0.1, 5e5);
    }
    return made;
}

static void draw_map(dice *with, layout *in, int most) {
    in->map_cols = roll_whole(with, 6, most);
    in->map_rows = roll_whole(with, 6, most);
    in->off_map = (off_map_rule)roll_whole(with, OFF_MAP_ANY, OFF_MAP_CLAMP);
}

static terms default_battery(scene in, uint64_t points, double quantum) {
    domain battery = domain_battery(points, 0);
    battery.quantum = quantum;
    battery.range = battery_default_range(&battery, &in);
    return terms_of(in, battery);
}

static void assert_verdicts(fake_code *function, dice *with, scene in, bool floats_resolve_it,
                            double quantum) {
    const uint64_t points = roll_one_in(with, 3) ? 64 : (uint64_t)roll_scale(with, 128, 0x1p15);
    const terms under = default_battery(in, points, quantum);
    drawn_code code = {.code.code = function, .way = roll_direction(with)};
    code.side = roll_whole(with, 0, HEX_SIDES - 1);
    ck_assert(passes(&code, &under, RIGHT));
    ck_assert(!floats_resolve_it || passes(&code, &under, RIGHT_IN_FLOAT));
    for (behaviour fault_kind = CONSTANT; fault_kind <= RESIZED; fault_kind++) {
        ck_assert_msg(!passes(&code, &under, fault_kind), "fault %d passes on %d points",
                      fault_kind, (int)points);
    }
}

START_TEST(hexagons) {
    dice with = dice_from((uint64_t)_i);
    scene in = {.layout = draw_layout(&with)};
    if (roll_one_in(&with, 3)) {
        draw_map(&with, &in.layout, 300);
    }
    const hex_shape shape = layout_shape(&in.layout);
    const double size = fmin(shape.half_width, shape.tip);
    const double far = fmax(fabs(shape.origin.x), fabs(shape.origin.y));
    in.pixel_centres = size > 20 && size < 1000 && far < 1e6 && roll_one_in(&with, 2);
    assert_verdicts(pick, &with, in, far < 0x1p14 * size, in.pixel_centres);
}
END_TEST

START_TEST(circles) {
    dice with = dice_from((uint64_t)_i);
    const float size = (float)roll_scale(&with, 0.02, 10000);
    const scene in = {.kernel = KERNEL_CIRCLE, .a = {size, -3 * size, size}, .radius = size / 2};
    assert_verdicts(hit, &with, in, true, roll_one_in(&with, 4));
}
END_TEST

START_TEST(one_bad_cell_on_a_map) {
    dice with = dice_from((uint64_t)_i);
    scene in = {.layout = draw_layout(&with)};
    draw_map(&with, &in.layout, 500);
    in.layout.off_map = OFF_MAP_ANY;
    const terms under = default_battery(in, DEFAULT_BATTERY_POINTS, 0);
    drawn_code code = {.code.code = pick, .side = roll_whole(&with, 0, HEX_SIDES - 1)};
    code.cell = layout_map_cell(&in.layout, roll_bits(&with) % layout_map_cells(&in.layout));
    ck_assert(!passes(&code, &under, BAD_CELL));
    ck_assert(passes(&code, &under, RIGHT));
}
END_TEST

START_TEST(float_code_passes_the_whole_battery) {
    static const double SIZES[] = {0.01, 0.037, 0.5, 1, 3.9, 32, 777, 10000};
    const scene in = {.layout = {.size = SIZES[_i], .origin_x = SIZES[_i], .flat = _i % 2}};
    const terms under = default_battery(in, DEFAULT_BATTERY_POINTS, 0);
    ck_assert(passes(&(drawn_code){.code.code = pick}, &under, RIGHT_IN_FLOAT));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, hexagons, 0, DRAWS);
    tcase_add_loop_test(tests, circles, 0, DRAWS);
    tcase_add_loop_test(tests, one_bad_cell_on_a_map, 0, MAP_DRAWS);
    tcase_add_loop_test(tests, float_code_passes_the_whole_battery, 0, 8);
}
