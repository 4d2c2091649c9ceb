#include "cli/gate/plan.h"

#include "model/memory.h"

/* Each level also does all that the levels before it do. */

#define REGULAR(radius) .size = (radius)
#define TILE(w, h, s) .width = (w), .height = (h), .side = (s)
#define ORIGIN(x, y) .origin_x = (x), .origin_y = (y)

/* Between them: both orientations, every naming, and each kind of shape and origin. */
static const layout QUICK_LAYOUTS[] = {
    {REGULAR(32), .coords = COORDS_ODD},
    {TILE(32, 32, 16), .coords = COORDS_DOUBLED},
    {TILE(75, 65, 40), ORIGIN(37.5, 32.5), .flat = true, .coords = COORDS_ODD},
    {REGULAR(20), ORIGIN(0.1, -7.3), .flat = true},
    {TILE(52, 24, 12), .flat = true, .coords = COORDS_EVEN},
    {TILE(0.8659766, 1, 0.5), .coords = COORDS_EVEN},
    {REGULAR(1000), ORIGIN(-3e9, 1e7 + 0.3), .flat = true, .coords = COORDS_DOUBLED},
    /* A vertex within a double's rounding of zero, where floats are dense enough to probe it. */
    {REGULAR(32), ORIGIN(-1690.481588187224, -2896)},
};

/* Each is swept pointy and flat, under namings and origins that change from one to the next. */
static const layout SHAPES[] = {
    /* Regular, from the least size to the greatest. */
    {REGULAR(0x1p-10)},
    {REGULAR(0.01)},
    {REGULAR(0.5773502691896258)},
    {REGULAR(1)},
    {REGULAR(7)},
    {REGULAR(18.475208614068027)},
    {REGULAR(32)},
    {REGULAR(100.1)},
    {REGULAR(4096)},
    {REGULAR(32768)},
    {REGULAR(1e6)},
    {REGULAR(0x1p30)},
    /* Tiles of real maps and engines, as they are when pointy. */
    {TILE(14, 12, 6)},
    {TILE(32, 32, 16)},
    {TILE(60, 60, 30)},
    {TILE(72, 72, 36)},
    {TILE(65, 75, 40)},
    {TILE(24, 52, 12)},
    {TILE(94, 110, 55)},
    {TILE(120, 140, 70)},
    {TILE(0.8659766, 1, 0.5)},
    {TILE(64, 32, 16)},
    /* Nearly a rhombus, nearly a rectangle, and long either way. */
    {TILE(100, 100, 0x1p-10)},
    {TILE(30, 40, 39.99)},
    {TILE(32768, 2, 1)},
    {TILE(1, 32768, 1000)},
    {TILE(1.1, 32768, 16384)}, /* steep, with a width that no float holds */
};

/* Seven, which shares no factor with the orientations or the namings. */
static const vector2 ORIGINS[] = {
    {0, 0}, {0.1, -7.3}, {0, 0}, {28, 32}, {-40000.25, 12345.678}, {0x1p-100, -0x1p-60}, {0, 0},
};

static const layout FAR_LAYOUTS[] = {
    {REGULAR(32), ORIGIN(1e6 + 0.1, -2e6 - 0.7)},
    {TILE(32, 32, 16), ORIGIN(0x1p24, -0x1p24), .coords = COORDS_ODD},
    {REGULAR(0x1p30), ORIGIN(0x1p60, -0x1p60), .flat = true},
    {TILE(0x1p30, 0x1p30, 0x1p-10), ORIGIN(-1e15 / 3, 1e12 / 7), .coords = COORDS_EVEN},
};

static scene hex_scene(layout of) {
    return (scene){.kernel = KERNEL_HEX, .layout = of};
}

static scene circle_scene(float a_radius, float b_radius) {
    return (scene){.kernel = KERNEL_CIRCLE, .a = {0, 0, a_radius}, .radius = b_radius};
}

static void add(gate_plan *plan, scene in, domain over, lineup who) {
    plan->sweeps[plan->count++] = (planned_sweep){in, over, who};
}

static domain hostile_battery(uint64_t points, double range) {
    domain battery = domain_battery(points, range);
    battery.hostile = true;
    battery.battery = 1;
    return battery;
}

/* Far enough for a thousand cells, however large they are. */
static void add_battery(gate_plan *plan, layout of, uint64_t points, lineup who) {
    const double size = fmax(of.size, fmax(of.width, of.height));
    const double range = size > 32768 ? ldexp(1, ilogb(size) + 12) : DEFAULT_RANGE;
    add(plan, hex_scene(of), hostile_battery(points, range), who);
}

static domain centred_grid(uint64_t width, uint64_t height) {
    return domain_grid(width, height, (vector2){-(double)width / 2, -(double)height / 2}, 1);
}

static void plan_quick(gate_plan *plan) {
    for (size_t i = 0; i < COUNT_OF(QUICK_LAYOUTS); i++) {
        add_battery(plan, QUICK_LAYOUTS[i], 1 << 16, LINEUP_ALL);
    }
    add_battery(plan, QUICK_LAYOUTS[2], 1 << 13, LINEUP_CALLS);
    add_battery(plan, QUICK_LAYOUTS[7], 1 << 13, LINEUP_CALLS);
    add(plan, hex_scene(QUICK_LAYOUTS[0]), centred_grid(640, 360), LINEUP_ALL);
    add(plan, hex_scene(QUICK_LAYOUTS[1]), centred_grid(640, 360), LINEUP_ALL);
    add(plan, hex_scene(QUICK_LAYOUTS[0]), domain_ulps(128, 128, (vector2){1690.4816, 2896}),
        LINEUP_ALL);

    const scene circles = circle_scene(60, 30);
    add(plan, circles, hostile_battery(1 << 19, DEFAULT_RANGE), LINEUP_ALL);
    add(plan, circles, hostile_battery(1 << 15, DEFAULT_RANGE), LINEUP_CALLS);
    add(plan, circles, centred_grid(256, 256), LINEUP_ALL);
    add(plan, circles, domain_ulps(256, 256, (vector2){54, 72}), LINEUP_ALL);
    plan->probes = 1 << 12;
}

static void plan_full(gate_plan *plan) {
    for (size_t i = 0; i < 2 * COUNT_OF(SHAPES); i++) {
        layout of = SHAPES[i / 2];
        of.flat = i % 2;
        const vector2 tile = layout_turn(&of, (vector2){of.width, of.height});
        const vector2 origin = ORIGINS[i % COUNT_OF(ORIGINS)];
        of = (layout){of.size,
                      tile.x,
                      tile.y,
                      of.side,
                      origin.x,
                      origin.y,
                      .coords = (coords_kind)((i / 2 + i % 2) % 4),
                      .flat = of.flat};
        add_battery(plan, of, DEFAULT_BATTERY_POINTS, LINEUP_ALL);
    }
    for (size_t i = 0; i < COUNT_OF(FAR_LAYOUTS); i++) {
        add_battery(plan, FAR_LAYOUTS[i], DEFAULT_BATTERY_POINTS, LINEUP_ALL);
    }
    for (size_t i = 0; i < 4; i++) {
        add(plan, hex_scene(QUICK_LAYOUTS[i]), centred_grid(7680, 4320), LINEUP_ALL);
    }
    for (size_t i = 0; i < COUNT_OF(QUICK_LAYOUTS); i++) {
        add_battery(plan, QUICK_LAYOUTS[i], 1 << 14, LINEUP_CALLS);
    }

    const scene circles = circle_scene(60, 30);
    add(plan, circles, hostile_battery(1 << 22, DEFAULT_RANGE), LINEUP_ALL);
    add(plan, circles, hostile_battery(DEFAULT_BATTERY_POINTS, 0x1p40), LINEUP_ALL);
    add(plan, circles, hostile_battery(1 << 18, DEFAULT_RANGE), LINEUP_CALLS);
    /* Floats are exact on whole pixels until the radius sum passes 4096. */
    add(plan, circle_scene(4000, 100), centred_grid(7680, 4320), LINEUP_ALL);
    add(plan, circle_scene(4000, 100), centred_grid(8208, 8208), LINEUP_ALL);
    plan->probes = 1 << 16;
}

/* Every x of magnitude 2^-20 to 2^20, of either sign. 1 is in the middle of those floats. */
static void add_line(gate_plan *plan, scene in, double y) {
    const uint64_t floats = (UINT64_C(40) << 23) + 1;
    add(plan, in, domain_ulps(floats, 1, (vector2){-1, y}), LINEUP_EXACT);
    add(plan, in, domain_ulps(floats, 1, (vector2){1, y}), LINEUP_EXACT);
}

static void plan_deep(gate_plan *plan) {
    add(plan, hex_scene(QUICK_LAYOUTS[0]), centred_grid(65536, 65536), LINEUP_ALL);
    add(plan, circle_scene(20000, 10000), centred_grid(65536, 65536), LINEUP_ALL);

    for (size_t i = 0; i < 2; i++) {
        const scene in = hex_scene(QUICK_LAYOUTS[i]);
        const hex_shape shape = layout_shape(&in.layout);
        add_line(plan, in, shape.pitch / 2 + 0.3); /* through slanted edges */
        add_line(plan, in, shape.pitch);           /* through upright edges, one at x = 0 */
        add_line(plan, in, shape.tip);             /* through vertices, one at x = 0 */
    }
    add_line(plan, circle_scene(60, 30), 90); /* touches at x = 0 */
    add_line(plan, circle_scene(60, 30), 72); /* crosses at the ties x = -54 and 54 */
    plan->probes = 1 << 20;
}

/* These come last, so that the sweeps of earlier releases keep their numbers. */
static void plan_battery_2(gate_plan *plan, uint64_t points) {
    domain battery = hostile_battery(points, DEFAULT_RANGE);
    battery.battery = 2;
    for (size_t i = 0; i < 4; i++) {
        add(plan, hex_scene(QUICK_LAYOUTS[i]), battery, LINEUP_ALL);
    }
    add(plan, circle_scene(60, 30), battery, LINEUP_ALL);
}

void plan_gate(gate_level level, gate_plan *plan) {
    plan->count = 0;
    plan_quick(plan);
    if (level >= LEVEL_FULL) {
        plan_full(plan);
    }
    if (level >= LEVEL_DEEP) {
        plan_deep(plan);
    }
    plan_battery_2(plan, 1 << 14);
    if (level >= LEVEL_FULL) {
        plan_battery_2(plan, DEFAULT_BATTERY_POINTS);
    }
}
