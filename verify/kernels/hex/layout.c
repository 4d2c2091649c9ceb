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
    if (llabs(cell.r) > MAX_AXIAL || llabs((cell.n - cell.r) / 2) > MAX_AXIAL) {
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
    *cell = mirror(layout, (Site){n, r});
    return name.col != NO_CELL && name.row != NO_CELL && (n - r) % 2 == 0;
}

bool layout_is_on_map(const Layout *layout, Answer name) {
    name = transpose(layout->swap, name);
    return layout->map_cols == 0 ||
           (name.col >= layout->first && name.col < layout->first + layout->map_cols &&
            name.row >= layout->first && name.row < layout->first + layout->map_rows);
}

static bool is_on_rim(const Layout *layout, Answer name) {
    Site cell;
    const bool is_inside = layout_is_on_map(layout, name) && layout_site(layout, name, &cell);
    for (int side = 0; is_inside && side < HEX_SIDES; side++) {
        if (!layout_is_on_map(layout, layout_name(layout, site_neighbour(cell, side)))) {
            return true;
        }
    }
    return false;
}

bool layout_allows_off_map(const Layout *layout, Answer name) {
    return layout->off_map == OFF_MAP_ANY ||
           (layout->off_map == OFF_MAP_NONE ? !layout_is_on_map(layout, name)
                                            : is_on_rim(layout, name));
}

static int32_t clamped(int32_t number, int32_t first, int32_t count) {
    return number < first ? 0 : (number >= first + count ? count - 1 : number - first);
}

Answer layout_clamp(const Layout *layout, Answer name) {
    if (name.col == NO_CELL || layout_is_on_map(layout, name)) {
        return name;
    }
    name = transpose(layout->swap, name);
    int32_t col = clamped(name.col, layout->first, layout->map_cols);
    int32_t row = clamped(name.row, layout->first, layout->map_rows);
    /* A doubled name has an even sum. Step along the side of the map, and not away from it. */
    if (layout->coords == COORDS_DOUBLED && (col + row) % 2 != 0) {
        *(row == 0 || (col > 0 && row + layout->first != name.row) ? &col : &row) -= 1;
    }
    return transpose(layout->swap, cell_answer(col + layout->first, row + layout->first));
}

Answer layout_due(const Layout *layout, Answer owner) {
    if (layout->off_map == OFF_MAP_NONE && !layout_is_on_map(layout, owner)) {
        return cell_answer(NO_CELL, NO_CELL);
    }
    return layout->off_map == OFF_MAP_CLAMP ? layout_clamp(layout, owner) : owner;
}

OffMapAnswer layout_classify_off_map(const Layout *layout, Answer got, Answer owner) {
    if (!layout_is_on_map(layout, got)) {
        return OFF_MAP_OUTSIDE;
    }
    /* Code may clamp the point and not the cell, and the rim is ragged. */
    const Answer nearest = layout_clamp(layout, owner);
    const int64_t slack =
        2 + llabs((int64_t)owner.col - nearest.col) + llabs((int64_t)owner.row - nearest.row);
    return llabs((int64_t)got.col - nearest.col) <= slack &&
                   llabs((int64_t)got.row - nearest.row) <= slack
               ? OFF_MAP_CLAMPED
               : OFF_MAP_ELSEWHERE;
}

uint64_t layout_map_cells(const Layout *layout) {
    const uint64_t names = (uint64_t)layout->map_cols * (uint64_t)layout->map_rows;
    return layout->coords == COORDS_DOUBLED ? (names + 1) / 2 : names;
}

Site layout_map_cell(const Layout *layout, uint64_t number) {
    const bool doubled = layout->coords == COORDS_DOUBLED;
    number *= doubled ? 2 : 1;
    const int32_t row = (int32_t)(number / (uint64_t)layout->map_cols);
    int32_t col = (int32_t)(number % (uint64_t)layout->map_cols);
    col += doubled ? (col + row) % 2 : 0;
    Site cell;
    layout_site(layout,
                transpose(layout->swap, cell_answer(col + layout->first, row + layout->first)),
                &cell);
    return cell;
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

/* The map's bounding box, from the centre of cell (0, 0). An unbounded map counts as 2 by 2. */
static Box map_extent(const Layout *layout) {
    const HexShape shape = layout_shape(layout);
    Vector2 cells = layout_transpose(layout, (Vector2){layout->map_cols ? layout->map_cols : 2,
                                                       layout->map_rows ? layout->map_rows : 2});
    double inset = layout->coords == COORDS_EVEN ? 2 : 1;
    Vector2 least = layout_transpose(layout, (Vector2){-inset * shape.half_width, -shape.tip});
    const double half_widths[] = {[COORDS_AXIAL] = 2 * cells.x + cells.y - 2,
                                  [COORDS_ODD] = 2 * cells.x,
                                  [COORDS_EVEN] = 2 * cells.x - 1,
                                  [COORDS_DOUBLED] = cells.x};
    Vector2 most =
        layout_transpose(layout, (Vector2){half_widths[layout->coords] * shape.half_width,
                                           (cells.y - 1) * shape.pitch + shape.tip});
    return layout->flip_y ? (Box){{least.x, -most.y}, {most.x, -least.y}} : (Box){least, most};
}

Vector2 layout_origin_from_corner(const Layout *layout, Vector2 corner) {
    Box extent = map_extent(layout);
    /* When rows count towards -y, the top of the map is at its greatest y. */
    return (Vector2){corner.x - extent.least.x,
                     corner.y - (layout->flip_y ? extent.most.y : extent.least.y)};
}

Vector2 layout_corner(const Layout *layout) {
    const Vector2 inset = layout_origin_from_corner(layout, (Vector2){0, 0});
    return (Vector2){layout->origin_x - inset.x, layout->origin_y - inset.y};
}

Box layout_map_box(const Layout *layout) {
    Box extent = map_extent(layout);
    return (Box){{layout->origin_x + extent.least.x, layout->origin_y + extent.least.y},
                 {layout->origin_x + extent.most.x, layout->origin_y + extent.most.y}};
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
