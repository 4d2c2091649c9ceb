/* The battery's recipes for hexagons. */
#include "model/battery.h"

/* Two steps each way, and the rounding, stay within 4 steps of the boundary. */
enum { JITTER = 2, NEAR_CELLS = 6 };

static input placed(draw *from, vector2 point, int jitter) {
    point = draw_place(from, point, jitter);
    return (input){{(float)point.x, (float)point.y}};
}

static double cell_size(const draw *from) {
    const hex_shape shape = layout_shape(&from->scene->layout);
    return 2 * fmax(shape.half_width, shape.tip);
}

static double near_reach(const draw *from) {
    return NEAR_CELLS * cell_size(from);
}

/* From a few cells to the whole box, each power of two alike. */
static double roll_reach(const draw *from, dice *with) {
    const box area = from->box;
    double whole = 2 * fmax(area.most.x - area.least.x, area.most.y - area.least.y);
    return roll_scale(with, 2 * cell_size(from), fmax(whole, cell_size(from)));
}

/* Anywhere in the box that is within `reach` of the origin. */
static vector2 roll_point(const draw *from, dice *with, double reach) {
    const layout *in = &from->scene->layout;
    double x = roll_between(with, fmax(from->box.least.x, in->origin_x - reach),
                            fmin(from->box.most.x, in->origin_x + reach));
    double y = roll_between(with, fmax(from->box.least.y, in->origin_y - reach),
                            fmin(from->box.most.y, in->origin_y + reach));
    return (vector2){x, y};
}

/* A map may fill little of its box. */
static site roll_cell(const draw *from, dice *with, double reach) {
    const layout *in = &from->scene->layout;
    const site cell = layout_site_near(in, roll_point(from, with, reach));
    return from->domain->battery == 1 || layout_is_on_map(in, layout_name(in, cell))
               ? cell
               : layout_map_cell(in, roll_bits(with) % layout_map_cells(in));
}

static vector2 roll_boundary(const draw *from, dice *with, double reach, bool vertex) {
    const layout *in = &from->scene->layout;
    vector2 point;
    int tries = 8; /* large cells reach out of the box */
    do {
        site cell = roll_cell(from, with, reach);
        int corner = roll_whole(with, 0, HEX_SIDES - 1);
        point = layout_edge_point(in, cell, corner, vertex ? 0 : roll_between(with, 0, 1));
    } while (!box_holds(from->box, point) && --tries > 0);
    return point;
}

static input window(draw *from, double within_pixel) {
    const layout *in = &from->scene->layout;
    vector2 offset = draw_window_offset(from);
    /* With a quantum, pixel centres would only repeat the whole pixels. Take a coarser window. */
    double stride = from->domain->quantum >= 1 && within_pixel > 0 ? 3 : 1;
    double unit = fmax(1, from->domain->quantum) * stride;
    return placed(from,
                  (vector2){floor(in->origin_x) + offset.x * unit + within_pixel,
                            floor(in->origin_y) + offset.y * unit + within_pixel},
                  0);
}

static input whole_pixels(draw *from) {
    return window(from, 0);
}

static input pixel_centres(draw *from) {
    return window(from, 0.5);
}

static input patch_on_boundary(draw *from, double reach, double step) {
    bool vertex = roll_one_in(&from->shared, 2);
    vector2 middle = roll_boundary(from, &from->shared, reach, vertex);
    vector2 offset = draw_patch_offset(from);
    step = fmax(step, from->domain->quantum);
    return placed(from,
                  (vector2){(floor(middle.x / step) + offset.x) * step,
                            (floor(middle.y / step) + offset.y) * step},
                  0);
}

static input sub_pixel_patch(draw *from) {
    double step = ldexp(1, -roll_whole(&from->shared, 1, 10));
    return patch_on_boundary(from, near_reach(from), step);
}

static input far_pixel_patch(draw *from) {
    return patch_on_boundary(from, roll_reach(from, &from->shared), 1);
}

static input near_scatter(draw *from) {
    return placed(from, roll_point(from, &from->own, near_reach(from)), 0);
}

static input far_scatter(draw *from) {
    return placed(from, roll_point(from, &from->own, roll_reach(from, &from->own)), 0);
}

static input on_boundary(draw *from, bool vertex) {
    double reach = roll_reach(from, &from->shared);
    vector2 point = roll_boundary(from, &from->own, reach, vertex);
    return placed(from, point, roll_whole(&from->own, 0, JITTER));
}

static input on_edges(draw *from) {
    return on_boundary(from, false);
}

static input on_vertices(draw *from) {
    return on_boundary(from, true);
}

/* At every distance from an edge, from a float's step up to the cell's size. */
static input beside_edges(draw *from) {
    vector2 point = roll_boundary(from, &from->own, roll_reach(from, &from->shared), false);
    vector2 direction = roll_direction(&from->own);
    double distance = roll_scale(&from->own, 0x1p-26 * cell_size(from), cell_size(from) / 4);
    return placed(from,
                  (vector2){point.x + distance * direction.x, point.y + distance * direction.y}, 0);
}

/* Floats are densest near zero, where they can probe the rounding of doubles. */
static input near_zero(draw *from) {
    vector2 point = roll_boundary(from, &from->own, near_reach(from), true);
    double least = roll_one_in(&from->own, 4) ? 0x1p-149 : 0x1p-56 * cell_size(from);
    double tiny_x = roll_signed_scale(&from->own, least, cell_size(from));
    double tiny_y = tiny_x * roll_between(&from->own, -2, 2);
    int axes = roll_whole(&from->own, 0, 3);
    return placed(from, (vector2){axes == 0 ? point.x : tiny_x, axes == 1 ? point.y : tiny_y}, 0);
}

/* Well inside each cell of the map in turn, or of a growing window around the origin. */
static input every_cell(draw *from) {
    const layout *in = &from->scene->layout;
    const vector2 offset = draw_window_offset(from);
    const int64_t r = (int64_t)offset.y;
    const site cell = in->map_cols > 0 ? tour_cell(in, draw_count(from))
                                       : (site){2 * (int64_t)offset.x + (r & 1), r};
    const int corner = roll_whole(&from->own, 0, HEX_SIDES - 1);
    const double along = roll_between(&from->own, 0, 1);
    const vector2 near = layout_edge_point(in, cell, corner, along);
    const vector2 far = layout_edge_point(in, cell, (corner + 3) % HEX_SIDES, along);
    const double share = roll_between(&from->own, 0.3, 0.5);
    return placed(
        from, (vector2){near.x + share * (far.x - near.x), near.y + share * (far.y - near.y)}, 0);
}

/* A twentieth of the shape inside each side in turn. That is past the cap on the tolerance, and a
 * shift by a tenth of the shape, in any direction, carries one of the six across its edge. */
static input inside_edges(draw *from) {
    const layout *in = &from->scene->layout;
    const hex_shape shape = layout_shape(in);
    const double inset = fmin(shape.half_width, shape.tip) / 20;
    const int side = (int)(draw_count(from) % HEX_SIDES);
    const double reach = roll_reach(from, &from->own);
    input point;
    double depth;
    int tries = 32; /* coarse floats or a quantum may round it to another depth */
    do {
        const site cell = roll_cell(from, &from->own, reach);
        const vector2 start = layout_edge_point(in, cell, side, 0);
        const vector2 end = layout_edge_point(in, cell, side, 1);
        const vector2 edge = {end.x - start.x, end.y - start.y};
        const double length = sqrt(edge.x * edge.x + edge.y * edge.y) * (in->flat ? -1 : 1);
        const vector2 inward = {-edge.y / length, edge.x / length};
        const double along = roll_between(&from->own, 0.25, 0.75);
        point = placed(from,
                       (vector2){start.x + along * edge.x + inset * inward.x,
                                 start.y + along * edge.y + inset * inward.y},
                       0);
        depth = (point.of[IN_X] - start.x) * inward.x + (point.of[IN_Y] - start.y) * inward.y;
    } while (fabs(depth - inset) > inset / 4 && --tries > 0);
    return point;
}

static double toward_end(draw *from, double direction, double origin, double least, double most) {
    const double start = fmin(fmax(origin, least), most);
    if (direction == 0) {
        return start + roll_between(&from->own, -1, 1) * cell_size(from);
    }
    const double end = direction < 0 ? least : most;
    return end + (start - end) * roll_scale(&from->own, 0x1p-6, 1);
}

static input far_on_compass(draw *from) {
    const layout *in = &from->scene->layout;
    const vector2 way = draw_compass_point(from);
    const double x = toward_end(from, way.x, in->origin_x, from->box.least.x, from->box.most.x);
    const double y = toward_end(from, way.y, in->origin_y, from->box.least.y, from->box.most.y);
    return placed(from, (vector2){x, y}, 0);
}

const recipe HEX_RECIPES[] = {
    {every_cell, {0, TOUR_SLOTS}}, {inside_edges, {0, HEX_SIDES}}, {far_on_compass, {0, 3}},
    {on_edges, {7, 11}},           {on_vertices, {3, 6}},          {whole_pixels, {4, 8}},
    {pixel_centres, {3, 3}},       {sub_pixel_patch, {2, 2}},      {far_pixel_patch, {4, 2}},
    {near_scatter, {3, 2}},        {far_scatter, {3, 2}},          {beside_edges, {2, 2}},
    {near_zero, {1, 1}},
};

input hostile_point(draw *from) {
    const layout *in = &from->scene->layout;
    if (roll_one_in(&from->own, 2)) {
        /* Out to the last cells, at 2^29, and past them. */
        int64_t q = (int64_t)roll_signed_scale(&from->own, 0x1p16, 0x1p31);
        int64_t r = (int64_t)roll_signed_scale(&from->own, 1, 0x1p31);
        int side = roll_whole(&from->own, 0, 7);
        q = side == 0 ? (q < 0 ? -1 : 1) * (INT64_C(1) << 29) : q;
        r = side == 1 ? (r < 0 ? -1 : 1) * (INT64_C(1) << 29) : r;
        vector2 point = layout_edge_point(in, (site){2 * q + r, r}, from->member % HEX_SIDES, 0.5);
        return (input){{draw_snap(from, point.x, 0), draw_snap(from, point.y, 0)}};
    }
    input point = near_scatter(from);
    int axes = roll_whole(&from->own, 1, 3);
    for (int axis = 0; axis < 2; axis++) {
        if (axes >> axis & 1) {
            point.of[axis] = draw_snap(from, draw_hostile_float(from), 0);
        }
    }
    return point;
}
