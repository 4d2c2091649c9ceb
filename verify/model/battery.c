#include "model/battery.h"

#include "model/floats.h"
#include "model/memory.h"
#include "model/promise.h"

#include <float.h>

enum { CELLS_AROUND_ORIGIN = 8, CELLS_OFF_MAP = 3, LEAST_QUANTA = 64 };

static double cell_size(const scene *in) {
    const hex_shape shape = layout_shape(&in->layout);
    return 2 * fmax(shape.half_width, shape.tip);
}

double battery_default_range(const domain *of, const scene *in) {
    if (in->kernel != KERNEL_HEX || of->battery == 1 || in->layout.map_cols > 0) {
        return DEFAULT_RANGE;
    }
    const hex_shape shape = layout_shape(&in->layout);
    const double resolved = resolved_range(fmin(shape.half_width, shape.tip));
    double range = fmin(fmax(resolved, LEAST_QUANTA * of->quantum), DEFAULT_RANGE);
    /* On each axis, the box around zero or around the origin must hold the cells near the origin.
     */
    const double near = CELLS_AROUND_ORIGIN * cell_size(in);
    const vector2 origin = {fabs(in->layout.origin_x), fabs(in->layout.origin_y)};
    while (range < near + fmax(origin.x > range ? 0 : origin.x, origin.y > range ? 0 : origin.y)) {
        range *= 2;
    }
    return range;
}

site tour_cell(const layout *in, uint64_t count) {
    /* A prime that exceeds the number of cells, so the walk is a permutation. */
    const uint64_t stride = UINT64_C(11400714819323198549);
    return layout_map_cell(
        in, (uint64_t)(__extension__(unsigned __int128) count * stride % layout_map_cells(in)));
}

bool battery_visits_cell(const domain *of, const scene *in, uint64_t index, answer owner) {
    const uint64_t count = index / CYCLE_POINTS * TOUR_SLOTS + index % CYCLE_POINTS;
    return of->battery > 1 && index < of->battery_points && index % CYCLE_POINTS < TOUR_SLOTS &&
           count < layout_map_cells(&in->layout) &&
           answers_equal(owner, layout_name(&in->layout, tour_cell(&in->layout, count)));
}

vector2 draw_compass_point(const draw *from) {
    static const vector2 POINTS[] = {{1, 0},  {0, 1}, {-1, -1}, {-1, 0},
                                     {0, -1}, {1, 1}, {1, -1},  {-1, 1}};
    return POINTS[draw_count(from) % COUNT_OF(POINTS)];
}

box battery_box(const domain *of, const scene *in) {
    if (in->kernel == KERNEL_HEX && in->layout.map_cols > 0) {
        const box map = layout_map_box(&in->layout);
        const double margin = in->layout.off_map == OFF_MAP_ANY ? 0 : CELLS_OFF_MAP * cell_size(in);
        return (box){{map.least.x - margin, map.least.y - margin},
                     {map.most.x + margin, map.most.y + margin}};
    }
    vector2 middle = {0, 0};
    if (in->kernel == KERNEL_HEX) {
        middle.x = fabs(in->layout.origin_x) > of->range ? in->layout.origin_x : 0;
        middle.y = fabs(in->layout.origin_y) > of->range ? in->layout.origin_y : 0;
    }
    return (box){{middle.x - of->range, middle.y - of->range},
                 {middle.x + of->range, middle.y + of->range}};
}

bool box_holds(box area, vector2 point) {
    return point.x >= area.least.x && point.x <= area.most.x && point.y >= area.least.y &&
           point.y <= area.most.y;
}

vector2 draw_patch_offset(const draw *from) {
    int column = from->member % GROUP_SIDE - GROUP_SIDE / 2;
    int row = from->member / GROUP_SIDE - GROUP_SIDE / 2;
    return (vector2){column, row};
}

vector2 draw_window_offset(const draw *from) {
    /* Each quadrant in turn gains a patch, along the two outer sides of a growing square. */
    uint64_t patch = from->turn / 4;
    uint64_t ring = (uint64_t)sqrt((double)patch);
    uint64_t along = patch - ring * ring;
    uint64_t column = (along <= ring ? ring : along - ring - 1) * GROUP_SIDE;
    uint64_t row = (along <= ring ? along : ring) * GROUP_SIDE;
    double x = (double)(column + (uint64_t)(from->member % GROUP_SIDE));
    double y = (double)(row + (uint64_t)(from->member / GROUP_SIDE));
    return (vector2){from->turn & 1 ? -1 - x : x, from->turn & 2 ? -1 - y : y};
}

float draw_snap(const draw *from, double value, int steps) {
    const double quantum = from->domain->quantum;
    if (quantum > 0) {
        return (float)((floor(value / quantum + 0.5) + steps) * quantum);
    }
    return steps == 0 ? (float)value : float_step((float)value, steps);
}

static float place(draw *from, double value, double least, double most, int jitter) {
    if (value < least || value > most) {
        /* A whole period keeps whole pixels whole. */
        double period = most - least >= 1 ? floor(most - least) : most - least;
        value = period > 0 ? value - period * floor((value - least) / period) : least;
    }
    float placed = draw_snap(from, value, roll_whole(&from->own, -jitter, jitter));
    if (placed < least || placed > most) {
        double limit = placed < least ? least : most;
        float on_limit = draw_snap(from, limit, 0);
        bool inside = on_limit >= least && on_limit <= most;
        return inside ? on_limit : draw_snap(from, limit, placed < least ? 1 : -1);
    }
    return placed;
}

vector2 draw_place(draw *from, vector2 point, int jitter) {
    float x = place(from, point.x, from->box.least.x, from->box.most.x, jitter);
    float y = place(from, point.y, from->box.least.y, from->box.most.y, jitter);
    return (vector2){x, y};
}

float draw_hostile_float(draw *from) {
    static const float SPECIAL[] = {NAN,     INFINITY, 0,       FLT_TRUE_MIN,
                                    FLT_MIN, FLT_MAX,  0x1p31F, 0x1p64F};
    float value = roll_one_in(&from->own, 2)
                      ? SPECIAL[roll_whole(&from->own, 0, COUNT_OF(SPECIAL) - 1)]
                      : float_of_rank(roll_whole(&from->own, 0, (int)GREATEST_RANK));
    return roll_one_in(&from->own, 2) ? -value : value;
}

static input make_input(draw *from, uint64_t index) {
    const bool hex = from->scene->kernel == KERNEL_HEX;
    const uint64_t group = index / GROUP_POINTS;
    from->member = (int)(index % GROUP_POINTS);
    from->shared = dice_from(~group);
    from->own = dice_from(index);
    if (index >= from->domain->battery_points) {
        return hex ? hostile_point(from) : hostile_circles(from);
    }
    const recipe *chosen = hex ? HEX_RECIPES : CIRCLE_RECIPES;
    const int version = from->domain->battery - 1;
    const uint64_t cycle = version == 0 ? group / CYCLE_GROUPS : index / CYCLE_POINTS;
    int slot = (int)(version == 0 ? group % CYCLE_GROUPS : index % CYCLE_POINTS);
    for (; slot >= chosen->slots[version]; chosen++) {
        slot -= chosen->slots[version];
    }
    const uint64_t count = cycle * (uint64_t)chosen->slots[version] + (uint64_t)slot;
    from->turn = version == 0 ? count : count / GROUP_POINTS;
    if (version > 0) {
        from->member = (int)(count % GROUP_POINTS);
        from->shared =
            dice_from(~(from->turn * CYCLE_POINTS + index % CYCLE_POINTS - (uint64_t)slot));
    }
    return chosen->make(from);
}

void battery_fill(const domain *of, const scene *in, inputs *into) {
    draw from = {.scene = in, .domain = of, .box = battery_box(of, in)};
    for (size_t i = 0; i < into->count; i++) {
        set_input(in->kernel, into, i, make_input(&from, into->first + i));
    }
}
