#include "model/layout.h"

#include <stdlib.h>

enum { MAX_AXIAL = 1 << 29 };

const char *const OFF_MAP_NAMES[] = {"any", "none", "clamp"};

hex_shape layout_shape(const layout *of) {
    vector2 tile = layout_turn(of, (vector2){of->width, of->height});
    hex_shape shape = {.half_width = tile.x / 2, .tip = tile.y / 2, .half_side = of->side / 2};
    if (of->size > 0) {
        shape = (hex_shape){
            .half_width = sqrt(3) * of->size / 2, .tip = of->size, .half_side = of->size / 2};
    }
    shape.pitch = shape.tip + shape.half_side;
    shape.origin = layout_turn(of, (vector2){of->origin_x, of->origin_y});
    return shape;
}

/* Its own inverse. */
static site mirror(const layout *of, site cell) {
    if (!of->flip_y) {
        return cell;
    }
    return of->flat ? (site){-cell.n, cell.r} : (site){cell.n, -cell.r};
}

/* Its own inverse. */
static answer transpose(bool wanted, answer name) {
    return wanted ? (answer){name.row, name.col} : name;
}

/* Under every naming but `doubled`, n is twice the column plus this. */
static int64_t row_shift(coords_kind coords, int64_t r) {
    switch (coords) {
    case COORDS_ODD:
        return r & 1;
    case COORDS_EVEN:
        return -(r & 1);
    default:
        return r;
    }
}

answer layout_name(const layout *of, site cell) {
    cell = mirror(of, cell);
    if (llabs(cell.r) > MAX_AXIAL || llabs((cell.n - cell.r) / 2) > MAX_AXIAL) {
        return (answer){NO_CELL, NO_CELL};
    }
    int64_t col =
        of->coords == COORDS_DOUBLED ? cell.n : (cell.n - row_shift(of->coords, cell.r)) / 2;
    return transpose(of->flat != of->swap,
                     (answer){(int32_t)col + of->first, (int32_t)cell.r + of->first});
}

bool layout_site(const layout *of, answer name, site *cell) {
    name = transpose(of->flat != of->swap, name);
    const int64_t col = (int64_t)name.col - of->first;
    const int64_t r = (int64_t)name.row - of->first;
    const int64_t n = of->coords == COORDS_DOUBLED ? col : 2 * col + row_shift(of->coords, r);
    *cell = mirror(of, (site){n, r});
    return name.col != NO_CELL && name.row != NO_CELL && (n - r) % 2 == 0;
}

bool layout_is_on_map(const layout *of, answer name) {
    name = transpose(of->swap, name);
    return of->map_cols == 0 || (name.col >= of->first && name.col < of->first + of->map_cols &&
                                 name.row >= of->first && name.row < of->first + of->map_rows);
}

static bool is_on_rim(const layout *of, answer name) {
    site cell;
    const bool is_inside = layout_is_on_map(of, name) && layout_site(of, name, &cell);
    for (int side = 0; is_inside && side < HEX_SIDES; side++) {
        if (!layout_is_on_map(of, layout_name(of, site_neighbour(cell, side)))) {
            return true;
        }
    }
    return false;
}

bool layout_allows_off_map(const layout *of, answer name) {
    return of->off_map == OFF_MAP_ANY ||
           (of->off_map == OFF_MAP_NONE ? !layout_is_on_map(of, name) : is_on_rim(of, name));
}

static int32_t clamped(int32_t number, int32_t first, int32_t count) {
    return number < first ? 0 : (number >= first + count ? count - 1 : number - first);
}

answer layout_clamp(const layout *of, answer name) {
    if (name.col == NO_CELL || layout_is_on_map(of, name)) {
        return name;
    }
    name = transpose(of->swap, name);
    int32_t col = clamped(name.col, of->first, of->map_cols);
    int32_t row = clamped(name.row, of->first, of->map_rows);
    /* A doubled name has an even sum. Step along the side of the map, and not away from it. */
    if (of->coords == COORDS_DOUBLED && (col + row) % 2 != 0) {
        *(row == 0 || (col > 0 && row + of->first != name.row) ? &col : &row) -= 1;
    }
    return transpose(of->swap, (answer){col + of->first, row + of->first});
}

answer layout_due(const layout *of, answer owner) {
    if (of->off_map == OFF_MAP_NONE && !layout_is_on_map(of, owner)) {
        return (answer){NO_CELL, NO_CELL};
    }
    return of->off_map == OFF_MAP_CLAMP ? layout_clamp(of, owner) : owner;
}

off_map_habit layout_off_map_habit(const layout *of, answer got, answer owner) {
    if (!layout_is_on_map(of, got)) {
        return HABIT_OUTSIDE;
    }
    /* Code may clamp the point and not the cell, and the rim is ragged. */
    const answer nearest = layout_clamp(of, owner);
    const int64_t slack =
        2 + llabs((int64_t)owner.col - nearest.col) + llabs((int64_t)owner.row - nearest.row);
    return llabs((int64_t)got.col - nearest.col) <= slack &&
                   llabs((int64_t)got.row - nearest.row) <= slack
               ? HABIT_CLAMPED
               : HABIT_ELSEWHERE;
}

uint64_t layout_map_cells(const layout *of) {
    const uint64_t names = (uint64_t)of->map_cols * (uint64_t)of->map_rows;
    return of->coords == COORDS_DOUBLED ? (names + 1) / 2 : names;
}

site layout_map_cell(const layout *of, uint64_t number) {
    const bool doubled = of->coords == COORDS_DOUBLED;
    number *= doubled ? 2 : 1;
    const int32_t row = (int32_t)(number / (uint64_t)of->map_cols);
    int32_t col = (int32_t)(number % (uint64_t)of->map_cols);
    col += doubled ? (col + row) % 2 : 0;
    site cell;
    layout_site(of, transpose(of->swap, (answer){col + of->first, row + of->first}), &cell);
    return cell;
}

site site_neighbour(site cell, int side) {
    static const site STEPS[HEX_SIDES] = {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};
    return (site){cell.n + STEPS[side].n, cell.r + STEPS[side].r};
}

vector2 layout_edge_point(const layout *of, site cell, int corner, double along) {
    const hex_shape shape = layout_shape(of);
    const vector2 corners[HEX_SIDES] = {{0, -shape.tip},       {1, -shape.half_side},
                                        {1, shape.half_side},  {0, shape.tip},
                                        {-1, shape.half_side}, {-1, -shape.half_side}};
    vector2 from = corners[corner];
    vector2 to = corners[(corner + 1) % HEX_SIDES];
    double half_widths = (double)cell.n + from.x + along * (to.x - from.x);
    double y = shape.pitch * (double)cell.r + from.y + along * (to.y - from.y);
    return layout_turn(
        of, (vector2){shape.origin.x + shape.half_width * half_widths, shape.origin.y + y});
}

static int64_t nearest_whole(double value) {
    return (int64_t)floor(fmin(fmax(value, -0x1p50), 0x1p50) + 0.5);
}

site layout_site_near(const layout *of, vector2 point) {
    const hex_shape shape = layout_shape(of);
    point = layout_turn(of, point);
    int64_t r = nearest_whole((point.y - shape.origin.y) / shape.pitch);
    int64_t q = nearest_whole(((point.x - shape.origin.x) / shape.half_width - (double)r) / 2);
    return (site){2 * q + r, r};
}

/* The map's bounding box, from the centre of cell (0, 0). An unbounded map counts as 2 by 2. */
static box map_extent(const layout *of) {
    const hex_shape shape = layout_shape(of);
    vector2 cells = layout_turn(
        of, (vector2){of->map_cols ? of->map_cols : 2, of->map_rows ? of->map_rows : 2});
    double before = of->coords == COORDS_EVEN ? 2 : 1;
    vector2 least = layout_turn(of, (vector2){-before * shape.half_width, -shape.tip});
    const double half_widths[] = {[COORDS_AXIAL] = 2 * cells.x + cells.y - 2,
                                  [COORDS_ODD] = 2 * cells.x,
                                  [COORDS_EVEN] = 2 * cells.x - 1,
                                  [COORDS_DOUBLED] = cells.x};
    vector2 most = layout_turn(of, (vector2){half_widths[of->coords] * shape.half_width,
                                             (cells.y - 1) * shape.pitch + shape.tip});
    return of->flip_y ? (box){{least.x, -most.y}, {most.x, -least.y}} : (box){least, most};
}

vector2 layout_origin_from_corner(const layout *of, vector2 corner) {
    box extent = map_extent(of);
    /* When rows count towards -y, the top of the map is at its greatest y. */
    return (vector2){corner.x - extent.least.x,
                     corner.y - (of->flip_y ? extent.most.y : extent.least.y)};
}

box layout_map_box(const layout *of) {
    box extent = map_extent(of);
    return (box){{of->origin_x + extent.least.x, of->origin_y + extent.least.y},
                 {of->origin_x + extent.most.x, of->origin_y + extent.most.y}};
}

const char *layout_coords_name(const layout *of) {
    switch (of->coords) {
    case COORDS_ODD:
        return of->flat ? "odd-q" : "odd-r";
    case COORDS_EVEN:
        return of->flat ? "even-q" : "even-r";
    case COORDS_DOUBLED:
        return "doubled";
    default:
        return "axial";
    }
}
