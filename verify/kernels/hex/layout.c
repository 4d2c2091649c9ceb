#include "kernels/hex/layout.h"

#include <stdlib.h>

enum { MAX_AXIAL = 1 << 29 };

HexShape layout_shape(const Layout *layout) {
    Vector2 tile = layout_transpose(layout, (Vector2){layout->width, layout->height});
    HexShape shape = {.half_width = tile.x / 2, .tip = tile.y / 2, .half_side = layout->side / 2};
    if (layout->size > 0) {
        shape = (HexShape){.half_width = sqrt(3) * layout->size / 2,
                           .tip = layout->size,
                           .half_side = layout->size / 2};
    }
    shape.pitch = shape.tip + shape.half_side;
    shape.origin = layout_transpose(layout, (Vector2){layout->origin_x, layout->origin_y});
    return shape;
}

/* Its own inverse. */
static Site mirror(const Layout *layout, Site cell) {
    if (!layout->flip_y) {
        return cell;
    }
    return layout->flat ? (Site){-cell.n, cell.r} : (Site){cell.n, -cell.r};
}

Axes axes_at(int number) {
    static const Axes UNSIGNED[] = {{AXIS_Q, AXIS_R}, {AXIS_Q, AXIS_S}, {AXIS_S, AXIS_R},
                                    {AXIS_R, AXIS_Q}, {AXIS_S, AXIS_Q}, {AXIS_R, AXIS_S}};
    const Axes axes = UNSIGNED[number % 6];
    return number == 0 ? (Axes){0, 0}
                       : (Axes){(int16_t)(number / 6 % 2 ? -axes.first : axes.first),
                                (int16_t)(number / 12 ? -axes.second : axes.second)};
}

const char *axes_name(Axes axes) {
    static const char *const NAMES[] = {"-s", "-r", "-q", "", "q", "r", "s"};
    return axes.first ? intern_printf("%s,%s", NAMES[axes.first + 3], NAMES[axes.second + 3])
                      : "q,r";
}

typedef struct {
    int64_t q, r;
} Axial;

static Axial axial_of(const Layout *layout, Site cell) {
    const int64_t along = (cell.n - cell.r) / 2;
    return layout->flat ? (Axial){cell.r, along} : (Axial){along, cell.r};
}

static Site site_of(const Layout *layout, Axial cell) {
    return layout->flat ? (Site){2 * cell.r + cell.q, cell.q} : (Site){2 * cell.q + cell.r, cell.r};
}

/* An axis is a sum of q and r with these weights. */
static Axial weights(int axis) {
    static const Axial WEIGHTS[] = {{1, 1}, {0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}, {-1, -1}};
    return WEIGHTS[axis + 3];
}

/* The cell whose q and r are this cell's numbers along the layout's axes. */
static Site along_axes(const Layout *layout, Site cell) {
    const Axial a = weights(layout->axes.first);
    const Axial b = weights(layout->axes.second);
    const Axial own = axial_of(layout, cell);
    return site_of(layout, (Axial){a.q * own.q + a.r * own.r, b.q * own.q + b.r * own.r});
}

/* The inverse. The determinant is 1 or -1. */
static Site from_axes(const Layout *layout, Site cell) {
    const Axial a = weights(layout->axes.first);
    const Axial b = weights(layout->axes.second);
    const Axial own = axial_of(layout, cell);
    const int64_t sign = a.q * b.r - a.r * b.q;
    return site_of(layout,
                   (Axial){sign * (b.r * own.q - a.r * own.r), sign * (a.q * own.r - b.q * own.q)});
}

static bool has_name(Site cell) {
    return llabs(cell.r) <= MAX_AXIAL && llabs((cell.n - cell.r) / 2) <= MAX_AXIAL;
}

/* Its own inverse. */
static Answer transpose(bool wanted, Answer name) {
    return wanted ? cell_answer(name.row, name.col) : name;
}

/* Under every naming but `doubled`, n is twice the column plus this. */
static int64_t row_shift(CoordsKind coords, int64_t r) {
    switch (coords) {
    case COORDS_ODD:
        return r & 1;
    case COORDS_EVEN:
        return -(r & 1);
    default:
        return r;
    }
}

Answer layout_name(const Layout *layout, Site cell) {
    cell = mirror(layout, cell);
    if (layout->axes.first && has_name(cell)) {
        cell = along_axes(layout, cell);
    }
    if (!has_name(cell)) {
        return cell_answer(NO_CELL, NO_CELL);
    }
    int64_t col = layout->coords == COORDS_DOUBLED
                      ? cell.n
                      : (cell.n - row_shift(layout->coords, cell.r)) / 2;
    return transpose(layout->flat != layout->swap,
                     cell_answer((int32_t)col + layout->first, (int32_t)cell.r + layout->first));
}

bool layout_site(const Layout *layout, Answer name, Site *cell) {
    name = transpose(layout->flat != layout->swap, name);
    const int64_t col = (int64_t)name.col - layout->first;
    const int64_t r = (int64_t)name.row - layout->first;
    const int64_t n =
        layout->coords == COORDS_DOUBLED ? col : 2 * col + row_shift(layout->coords, r);
    *cell = mirror(layout, layout->axes.first ? from_axes(layout, (Site){n, r}) : (Site){n, r});
    return name.col != NO_CELL && name.row != NO_CELL && (n - r) % 2 == 0;
}

int64_t site_distance(Site cell) {
    return MAX(llabs(cell.r), (llabs(cell.n) + llabs(cell.r)) / 2);
}

Site site_neighbour(Site cell, int side) {
    static const Site STEPS[HEX_SIDES] = {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};
    return (Site){cell.n + STEPS[side].n, cell.r + STEPS[side].r};
}

Vector2 layout_edge_point(const Layout *layout, Site cell, int corner, double share) {
    const HexShape shape = layout_shape(layout);
    const Vector2 corners[HEX_SIDES] = {{0, -shape.tip},       {1, -shape.half_side},
                                        {1, shape.half_side},  {0, shape.tip},
                                        {-1, shape.half_side}, {-1, -shape.half_side}};
    Vector2 point = corners[corner];
    Vector2 end = corners[(corner + 1) % HEX_SIDES];
    double half_widths = (double)cell.n + point.x + share * (end.x - point.x);
    double y = shape.pitch * (double)cell.r + point.y + share * (end.y - point.y);
    return layout_transpose(
        layout, (Vector2){shape.origin.x + shape.half_width * half_widths, shape.origin.y + y});
}

static int64_t nearest_whole(double value) {
    return (int64_t)floor(fmin(fmax(value, -0x1p50), 0x1p50) + 0.5);
}

Site layout_site_near(const Layout *layout, Vector2 point) {
    const HexShape shape = layout_shape(layout);
    point = layout_transpose(layout, point);
    int64_t r = nearest_whole((point.y - shape.origin.y) / shape.pitch);
    int64_t q = nearest_whole(((point.x - shape.origin.x) / shape.half_width - (double)r) / 2);
    return (Site){2 * q + r, r};
}

Layout layout_plain(const Layout *layout) {
    return (Layout){layout->size,     layout->width,    layout->height, layout->side,
                    layout->origin_x, layout->origin_y, layout->coords, .flat = layout->flat};
}

const char *layout_coords_name(const Layout *layout) {
    switch (layout->coords) {
    case COORDS_ODD:
        return layout->flat ? "odd-q" : "odd-r";
    case COORDS_EVEN:
        return layout->flat ? "even-q" : "even-r";
    case COORDS_DOUBLED:
        return "doubled";
    default:
        return "axial";
    }
}
