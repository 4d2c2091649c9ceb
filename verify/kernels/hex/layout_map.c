/* The cells of a bounded map, its rim and its box. */
#include "kernels/hex/layout.h"

#include <stdlib.h>

/* Its own inverse. */
static Answer unswapped(const Layout *layout, Answer name) {
    return layout->swap ? cell_answer(name.row, name.col) : name;
}

/* The least column and row of a map. */
static Answer map_start(const Layout *layout) {
    return cell_answer(layout->first + layout->map_col, layout->first + layout->map_row);
}

/* The name of the cell that is so many columns and rows into the map. */
static Answer map_name(const Layout *layout, int32_t col, int32_t row) {
    const Answer start = map_start(layout);
    return unswapped(layout, cell_answer(start.col + col, start.row + row));
}

bool layout_is_on_map(const Layout *layout, Answer name) {
    if (layout->map_radius > 0) {
        Site cell;
        return layout_site(layout, name, &cell) && site_distance(cell) <= layout->map_radius;
    }
    const Answer start = map_start(layout);
    name = unswapped(layout, name);
    return layout->map_cols == 0 ||
           (name.col >= start.col && name.col < start.col + layout->map_cols &&
            name.row >= start.row && name.row < start.row + layout->map_rows);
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

/* The cell of the rim that is on the way to the middle. */
static Site clamped_to_radius(Site cell, int64_t radius) {
    const int64_t r = cell.r * radius / site_distance(cell);
    const int64_t widest = 2 * radius - llabs(r);
    if (llabs(r) < radius) {
        return (Site){cell.n < 0 ? -widest : widest, r};
    }
    const int64_t n = cell.n * radius / site_distance(cell);
    return (Site){n + ((n - r) & 1), r};
}

Answer layout_clamp(const Layout *layout, Answer name) {
    if (name.col == NO_CELL || layout_is_on_map(layout, name)) {
        return name;
    }
    if (layout->map_radius > 0) {
        Site cell;
        return layout_site(layout, name, &cell)
                   ? layout_name(layout, clamped_to_radius(cell, layout->map_radius))
                   : name;
    }
    const Answer start = map_start(layout);
    name = unswapped(layout, name);
    int32_t col = clamped(name.col, start.col, layout->map_cols);
    int32_t row = clamped(name.row, start.row, layout->map_rows);
    /* A doubled name has an even sum. Step along the side of the map, and not away from it. */
    if (layout->coords == COORDS_DOUBLED && (col + row) % 2 != 0) {
        *(row == 0 || (col > 0 && row + start.row != name.row) ? &col : &row) -= 1;
    }
    return map_name(layout, col, row);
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
    const uint64_t radius = (uint64_t)layout->map_radius;
    if (radius > 0) {
        return 3 * radius * (radius + 1) + 1;
    }
    const uint64_t names = (uint64_t)layout->map_cols * (uint64_t)layout->map_rows;
    return layout->coords == COORDS_DOUBLED ? (names + 1) / 2 : names;
}

/* Around its middle cell, a hexagon is three parallelograms of R by R + 1, each a third of a turn
 * from the last. */
static Site hexagon_cell(int64_t radius, int64_t number) {
    if (number == 3 * radius * (radius + 1)) {
        return (Site){0, 0};
    }
    const int64_t q = number / 3 % radius + 1;
    const int64_t r = -(number / 3 / radius);
    const int64_t cube[] = {q, r, -q - r, q};
    return (Site){2 * cube[number % 3] + cube[number % 3 + 1], cube[number % 3 + 1]};
}

Site layout_map_cell(const Layout *layout, uint64_t number) {
    if (layout->map_radius > 0) {
        return hexagon_cell(layout->map_radius, (int64_t)number);
    }
    const bool doubled = layout->coords == COORDS_DOUBLED;
    number *= doubled ? 2 : 1;
    const int32_t row = (int32_t)(number / (uint64_t)layout->map_cols);
    int32_t col = (int32_t)(number % (uint64_t)layout->map_cols);
    col += doubled ? (col + row) % 2 : 0;
    Site cell;
    layout_site(layout, map_name(layout, col, row), &cell);
    return cell;
}

/* The box around any map's outermost cells: those within one of its corners. */
static Box extent_of_corners(const Layout *layout) {
    const int32_t cols = layout->map_cols ? layout->map_cols : 2;
    const int32_t rows = layout->map_rows ? layout->map_rows : 2;
    Site most = {2 * (int64_t)layout->map_radius, layout->map_radius};
    Site least = {-most.n, -most.r};
    for (int i = 0; layout->map_radius == 0 && i < 16; i++) {
        const int32_t col = CLAMP(i % 4 < 2 ? i % 4 : cols + i % 4 - 4, 0, cols - 1);
        const int32_t row = CLAMP(i / 4 < 2 ? i / 4 : rows + i / 4 - 4, 0, rows - 1);
        Site cell;
        if (layout_site(layout, map_name(layout, col, row), &cell)) {
            least = i ? (Site){MIN(least.n, cell.n), MIN(least.r, cell.r)} : cell;
            most = i ? (Site){MAX(most.n, cell.n), MAX(most.r, cell.r)} : cell;
        }
    }
    const HexShape shape = layout_shape(layout);
    return (Box){layout_transpose(layout, (Vector2){(double)(least.n - 1) * shape.half_width,
                                                    (double)least.r * shape.pitch - shape.tip}),
                 layout_transpose(layout, (Vector2){(double)(most.n + 1) * shape.half_width,
                                                    (double)most.r * shape.pitch + shape.tip})};
}

/* The map's bounding box, from the centre of cell (0, 0). An unbounded map counts as 2 by 2. */
static Box map_extent(const Layout *layout) {
    if (layout->axes.first || layout->map_col || layout->map_row || layout->map_radius) {
        return extent_of_corners(layout);
    }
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
