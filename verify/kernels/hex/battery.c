/* The battery's generators for hexagons. */
#include "model/battery.h"
#include "kernels/hex/hex.h"
#include "model/promise.h"

/* Two steps each way, and the rounding, stay within 4 steps of the boundary. */
enum { JITTER = 2, NEAR_CELLS = 6 };

enum { CELLS_AROUND_ORIGIN = 8, CELLS_OFF_MAP = 3, LEAST_QUANTA = 64 };

static Input placed(Sampler *sampler, Vector2 point, int jitter) {
    point = sampler_place(sampler, point, jitter);
    return (Input){{point.x, point.y}};
}

static double cell_size(const Sampler *sampler) {
    return feature_size(sampler->problem);
}

static double near_reach(const Sampler *sampler) {
    return NEAR_CELLS * cell_size(sampler);
}

/* From a few cells to the whole box, each power of two alike. */
static double random_reach(const Sampler *sampler, Rng *rng) {
    const Box area = sampler->box;
    double whole = 2 * fmax(area.most.x - area.least.x, area.most.y - area.least.y);
    return rng_log_uniform(rng, 2 * cell_size(sampler), fmax(whole, cell_size(sampler)));
}

/* Anywhere in the box that is within `reach` of the origin. */
static Vector2 random_point(const Sampler *sampler, Rng *rng, double reach) {
    const Layout *layout = layout_of(sampler->problem);
    double x = rng_uniform(rng, fmax(sampler->box.least.x, layout->origin_x - reach),
                           fmin(sampler->box.most.x, layout->origin_x + reach));
    double y = rng_uniform(rng, fmax(sampler->box.least.y, layout->origin_y - reach),
                           fmin(sampler->box.most.y, layout->origin_y + reach));
    return (Vector2){x, y};
}

/* A map may fill little of its box. */
static Site random_cell(const Sampler *sampler, Rng *rng, double reach) {
    const Layout *layout = layout_of(sampler->problem);
    const Site cell = layout_site_near(layout, random_point(sampler, rng, reach));
    return sampler->domain->battery == 1 || layout_is_on_map(layout, layout_name(layout, cell))
               ? cell
               : layout_map_cell(layout, rng_bits(rng) % layout_map_cells(layout));
}

static Vector2 random_boundary(const Sampler *sampler, Rng *rng, double reach, bool vertex) {
    const Layout *layout = layout_of(sampler->problem);
    Vector2 point;
    int tries = 8; /* large cells reach out of the box */
    do {
        Site cell = random_cell(sampler, rng, reach);
        int corner = rng_int(rng, 0, HEX_SIDES - 1);
        point = layout_edge_point(layout, cell, corner, vertex ? 0 : rng_uniform(rng, 0, 1));
    } while (!box_holds(sampler->box, point) && --tries > 0);
    return point;
}

static Input window(Sampler *sampler, double within_pixel) {
    const Layout *layout = layout_of(sampler->problem);
    Vector2 offset = sampler_window_offset(sampler);
    /* With a quantum, pixel centres would only repeat the whole pixels. Take a coarser window. */
    double stride = sampler->domain->quantum >= 1 && within_pixel > 0 ? 3 : 1;
    double unit = fmax(1, sampler->domain->quantum) * stride;
    return placed(sampler,
                  (Vector2){floor(layout->origin_x) + offset.x * unit + within_pixel,
                            floor(layout->origin_y) + offset.y * unit + within_pixel},
                  0);
}

static Input whole_pixels(Sampler *sampler) {
    return window(sampler, 0);
}

static Input pixel_centres(Sampler *sampler) {
    return window(sampler, 0.5);
}

static Input patch_on_boundary(Sampler *sampler, double reach, double step) {
    bool vertex = rng_one_in(&sampler->shared, 2);
    Vector2 middle = random_boundary(sampler, &sampler->shared, reach, vertex);
    Vector2 offset = sampler_patch_offset(sampler);
    step = fmax(step, sampler->domain->quantum);
    return placed(sampler,
                  (Vector2){(floor(middle.x / step) + offset.x) * step,
                            (floor(middle.y / step) + offset.y) * step},
                  0);
}

static Input sub_pixel_patch(Sampler *sampler) {
    double step = ldexp(1, -rng_int(&sampler->shared, 1, 10));
    return patch_on_boundary(sampler, near_reach(sampler), step);
}

static Input far_pixel_patch(Sampler *sampler) {
    return patch_on_boundary(sampler, random_reach(sampler, &sampler->shared), 1);
}

static Input near_scatter(Sampler *sampler) {
    return placed(sampler, random_point(sampler, &sampler->own, near_reach(sampler)), 0);
}

static Input far_scatter(Sampler *sampler) {
    return placed(sampler,
                  random_point(sampler, &sampler->own, random_reach(sampler, &sampler->own)), 0);
}

static Input on_boundary(Sampler *sampler, bool vertex) {
    double reach = random_reach(sampler, &sampler->shared);
    Vector2 point = random_boundary(sampler, &sampler->own, reach, vertex);
    return placed(sampler, point, rng_int(&sampler->own, 0, JITTER));
}

static Input on_edges(Sampler *sampler) {
    return on_boundary(sampler, false);
}

static Input on_vertices(Sampler *sampler) {
    return on_boundary(sampler, true);
}

/* At every distance from an edge, from one rounding up to the cell's size. */
static Input beside_edges(Sampler *sampler) {
    Vector2 point =
        random_boundary(sampler, &sampler->own, random_reach(sampler, &sampler->shared), false);
    Vector2 direction = rng_direction(&sampler->own);
    double distance = rng_log_uniform(
        &sampler->own, sampler_roundoff(sampler) / 4 * cell_size(sampler), cell_size(sampler) / 4);
    return placed(sampler,
                  (Vector2){point.x + distance * direction.x, point.y + distance * direction.y}, 0);
}

/* Numbers are densest near zero, where they can probe a finer precision than their own. */
static Input near_zero(Sampler *sampler) {
    Vector2 point = random_boundary(sampler, &sampler->own, near_reach(sampler), true);
    double least = rng_one_in(&sampler->own, 4)
                       ? sampler->problem->precision->least
                       : 0x1p-32 * sampler_roundoff(sampler) * cell_size(sampler);
    double tiny_x = rng_signed_log_uniform(&sampler->own, least, cell_size(sampler));
    double tiny_y = tiny_x * rng_uniform(&sampler->own, -2, 2);
    int axes = rng_int(&sampler->own, 0, 3);
    return placed(sampler, (Vector2){axes == 0 ? point.x : tiny_x, axes == 1 ? point.y : tiny_y},
                  0);
}

/* Battery 2 begins each cycle with this many visits to cells. */
enum { TOUR_SLOTS = 16 };

/* The cell of the map that is visited after `count` others. Each comes once before any comes twice.
 */
static Site tour_cell(const Layout *layout, uint64_t count) {
    /* A prime that exceeds the number of cells, so the walk is a permutation. */
    const uint64_t stride = UINT64_C(11400714819323198549);
    return layout_map_cell(layout, (uint64_t)(__extension__(unsigned __int128) count * stride %
                                              layout_map_cells(layout)));
}

static bool visits_cell(const Domain *domain, const Problem *problem, uint64_t index, Answer want) {
    const uint64_t count = index / CYCLE_POINTS * TOUR_SLOTS + index % CYCLE_POINTS;
    return domain->battery > 1 && index < domain->points && index % CYCLE_POINTS < TOUR_SLOTS &&
           count < problem->map_cells &&
           answers_equal(want,
                         layout_name(layout_of(problem), tour_cell(layout_of(problem), count)));
}

/* Well inside each cell of the map in turn, or of a growing window around the origin. */
static Input every_cell(Sampler *sampler) {
    const Layout *layout = layout_of(sampler->problem);
    const Vector2 offset = sampler_window_offset(sampler);
    const int64_t r = (int64_t)offset.y;
    const Site cell = layout->map_cols > 0 ? tour_cell(layout, sampler_count(sampler))
                                           : (Site){2 * (int64_t)offset.x + (r & 1), r};
    const int corner = rng_int(&sampler->own, 0, HEX_SIDES - 1);
    const double edge_share = rng_uniform(&sampler->own, 0, 1);
    const Vector2 side = layout_edge_point(layout, cell, corner, edge_share);
    const Vector2 opposite = layout_edge_point(layout, cell, (corner + 3) % HEX_SIDES, edge_share);
    const double share = rng_uniform(&sampler->own, 0.3, 0.5);
    return placed(
        sampler,
        (Vector2){side.x + share * (opposite.x - side.x), side.y + share * (opposite.y - side.y)},
        0);
}

/* A twentieth of the shape inside each side in turn. That is past the cap on the tolerance, and a
 * shift by a tenth of the shape, in any direction, carries one of the six across its edge. */
static Input inside_edges(Sampler *sampler) {
    const Layout *layout = layout_of(sampler->problem);
    const HexShape shape = layout_shape(layout);
    const double inset = fmin(shape.half_width, shape.tip) / 20;
    const int side = (int)(sampler_count(sampler) % HEX_SIDES);
    const double reach = random_reach(sampler, &sampler->own);
    Input point;
    double depth;
    int tries = 32; /* coarse floats or a quantum may round it to another depth */
    do {
        const Site cell = random_cell(sampler, &sampler->own, reach);
        const Vector2 start = layout_edge_point(layout, cell, side, 0);
        const Vector2 end = layout_edge_point(layout, cell, side, 1);
        const Vector2 edge = {end.x - start.x, end.y - start.y};
        const double length = sqrt(edge.x * edge.x + edge.y * edge.y) * (layout->flat ? -1 : 1);
        if (length == 0) { /* so far out that its corners are the same doubles */
            return placed(sampler, start, 0);
        }
        const Vector2 inward = {-edge.y / length, edge.x / length};
        const double edge_share = rng_uniform(&sampler->own, 0.25, 0.75);
        point = placed(sampler,
                       (Vector2){start.x + edge_share * edge.x + inset * inward.x,
                                 start.y + edge_share * edge.y + inset * inward.y},
                       0);
        depth =
            (point.values[IN_X] - start.x) * inward.x + (point.values[IN_Y] - start.y) * inward.y;
    } while (fabs(depth - inset) > inset / 4 && --tries > 0);
    return point;
}

static double toward_end(Sampler *sampler, double direction, double origin, double least,
                         double most) {
    const double start = fmin(fmax(origin, least), most);
    if (direction == 0) {
        return start + rng_uniform(&sampler->own, -1, 1) * cell_size(sampler);
    }
    const double end = direction < 0 ? least : most;
    return end + (start - end) * rng_log_uniform(&sampler->own, 0x1p-6, 1);
}

static Input far_on_compass(Sampler *sampler) {
    const Layout *layout = layout_of(sampler->problem);
    const Vector2 way = sampler_compass_point(sampler);
    const double x =
        toward_end(sampler, way.x, layout->origin_x, sampler->box.least.x, sampler->box.most.x);
    const double y =
        toward_end(sampler, way.y, layout->origin_y, sampler->box.least.y, sampler->box.most.y);
    return placed(sampler, (Vector2){x, y}, 0);
}

static const Generator GENERATORS[] = {
    {every_cell, {0, TOUR_SLOTS}}, {inside_edges, {0, HEX_SIDES}}, {far_on_compass, {0, 3}},
    {on_edges, {7, 11}},           {on_vertices, {3, 6}},          {whole_pixels, {4, 8}},
    {pixel_centres, {3, 3}},       {sub_pixel_patch, {2, 2}},      {far_pixel_patch, {4, 2}},
    {near_scatter, {3, 2}},        {far_scatter, {3, 2}},          {beside_edges, {2, 2}},
    {near_zero, {1, 1}},
};

static Input hostile_point(Sampler *sampler) {
    const Layout *layout = layout_of(sampler->problem);
    if (rng_one_in(&sampler->own, 2)) {
        /* Out to the last cells, at 2^29, and past them. */
        int64_t q = (int64_t)rng_signed_log_uniform(&sampler->own, 0x1p16, 0x1p31);
        int64_t r = (int64_t)rng_signed_log_uniform(&sampler->own, 1, 0x1p31);
        int side = rng_int(&sampler->own, 0, 7);
        q = side == 0 ? (q < 0 ? -1 : 1) * (INT64_C(1) << 29) : q;
        r = side == 1 ? (r < 0 ? -1 : 1) * (INT64_C(1) << 29) : r;
        Vector2 point =
            layout_edge_point(layout, (Site){2 * q + r, r}, sampler->member % HEX_SIDES, 0.5);
        return (Input){{sampler_snap(sampler, point.x, 0), sampler_snap(sampler, point.y, 0)}};
    }
    Input point = near_scatter(sampler);
    int axes = rng_int(&sampler->own, 1, 3);
    for (int axis = 0; axis < 2; axis++) {
        if (axes >> axis & 1) {
            point.values[axis] = sampler_snap(sampler, sampler_hostile_number(sampler), 0);
        }
    }
    return point;
}

/* The map, with a margin if an answer is due off it. Or else +-range around zero, or around the
 * origin on an axis where that lies beyond the range. */
static Box box_of(const Domain *domain, const Problem *problem) {
    Box core = {{fabs(problem->origin.x) > domain->range ? problem->origin.x : 0,
                 fabs(problem->origin.y) > domain->range ? problem->origin.y : 0},
                {0, 0}};
    core.most = core.least;
    double margin = domain->range;
    if (problem->map_cells > 0) {
        core = layout_map_box(layout_of(problem));
        margin =
            layout_of(problem)->off_map == OFF_MAP_ANY ? 0 : CELLS_OFF_MAP * feature_size(problem);
    }
    return (Box){{core.least.x - margin, core.least.y - margin},
                 {core.most.x + margin, core.most.y + margin}};
}

static double default_range(const Domain *domain, const Problem *problem) {
    if (domain->battery == 1 || problem->map_cells > 0) {
        return DEFAULT_RANGE;
    }
    const double resolved =
        resolved_range(problem->precision, problem->kernel->shape_size(problem, NULL));
    double range = fmin(fmax(resolved, LEAST_QUANTA * domain->quantum), DEFAULT_RANGE);
    /* On each axis, the box around zero or around the origin must hold the cells near the origin.
     */
    const double margin = CELLS_AROUND_ORIGIN * feature_size(problem);
    const Vector2 origin = {fabs(problem->origin.x), fabs(problem->origin.y)};
    while (range <
           margin + fmax(origin.x > range ? 0 : origin.x, origin.y > range ? 0 : origin.y)) {
        range *= 2;
    }
    return range;
}

const KernelBattery HEX_BATTERY = {GENERATORS, hostile_point, box_of, default_range,
                                   .visits_cell = visits_cell};
