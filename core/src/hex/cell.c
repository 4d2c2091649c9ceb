/* The geometry of named cells: centre, corners, distance and axial coordinates. */
#include "grid.h"

#include <stdlib.h>

typedef struct {
    int64_t q, r;
} axial_position;

/* The inverse of name_cell, in the grid's pointy-top frame. */
static bool to_axial(const hex_grid *grid, hexhit_cell cell, axial_position *result) {
    int64_t col = grid->flat ? cell.row : cell.col;
    int64_t r = grid->flat ? cell.col : cell.row;
    if (col == HEXHIT_NO_CELL || r == HEXHIT_NO_CELL) {
        return false;
    }
    *result = (axial_position){col, r};
    if (grid->coords == COORDS_DOUBLED) {
        result->q = (col - r) / 2;
        return (col - r) % 2 == 0;
    }
    if (grid->coords != COORDS_AXIAL) {
        result->q -= (r + (grid->coords == COORDS_EVEN)) >> 1;
    }
    return true;
}

/* The point that lies `half_widths` times B along the row from the cell's centre, and dy across. */
static hexhit_point point_of(const hex_grid *grid, axial_position cell, int half_widths,
                             double dy) {
    double x = grid->origin_x + grid->half_width * (double)(2 * cell.q + cell.r + half_widths);
    double y = grid->origin_y + (row_pitch(grid) * (double)cell.r + dy);
    return grid->flat ? (hexhit_point){y, x} : (hexhit_point){x, y};
}

hexhit_status hexhit_centre(const hexhit_layout *layout, hexhit_cell cell, hexhit_point *centre) {
    if (!layout || !centre) {
        return HEXHIT_NULL_ARGUMENT;
    }
    axial_position position;
    if (!to_axial(grid_of(layout), cell, &position)) {
        return HEXHIT_BAD_CELL;
    }
    *centre = point_of(grid_of(layout), position, 0, 0);
    return HEXHIT_OK;
}

hexhit_status hexhit_corners(const hexhit_layout *layout, hexhit_cell cell,
                             hexhit_point corners[6]) {
    if (!layout || !corners) {
        return HEXHIT_NULL_ARGUMENT;
    }
    const hex_grid *grid = grid_of(layout);
    axial_position position;
    if (!to_axial(grid, cell, &position)) {
        return HEXHIT_BAD_CELL;
    }
    const double tip = grid->tip;
    const double side = grid->half_side;
    const int half_widths[6] = {0, 1, 1, 0, -1, -1};
    const double dys[6] = {-tip, -side, side, tip, side, -side};
    /* Swapping the axes mirrors the order. Negating dy restores it. */
    const double turn = grid->flat ? -1 : 1;
    for (int i = 0; i < 6; i++) {
        corners[i] = point_of(grid, position, half_widths[i], turn * dys[i]);
    }
    return HEXHIT_OK;
}

int64_t hexhit_distance(const hexhit_layout *layout, hexhit_cell a, hexhit_cell b) {
    axial_position from;
    axial_position to;
    if (!layout || !to_axial(grid_of(layout), a, &from) || !to_axial(grid_of(layout), b, &to)) {
        return -1;
    }
    int64_t dq = to.q - from.q;
    int64_t dr = to.r - from.r;
    return (llabs(dq) + llabs(dr) + llabs(dq + dr)) / 2;
}

/* Between the grid's frame and the layout's, in either direction. */
static hexhit_cell swap_if_flat(const hex_grid *grid, hexhit_cell cell) {
    return grid->flat ? (hexhit_cell){cell.row, cell.col} : cell;
}

hexhit_status hexhit_to_axial(const hexhit_layout *layout, hexhit_cell cell, hexhit_cell *axial) {
    if (!layout || !axial) {
        return HEXHIT_NULL_ARGUMENT;
    }
    const hex_grid *grid = grid_of(layout);
    axial_position position;
    if (!to_axial(grid, cell, &position) || llabs(position.q) > MAX_AXIAL ||
        llabs(position.r) > MAX_AXIAL) {
        return HEXHIT_BAD_CELL;
    }
    *axial = swap_if_flat(grid, (hexhit_cell){(int32_t)position.q, (int32_t)position.r});
    return HEXHIT_OK;
}

hexhit_status hexhit_from_axial(const hexhit_layout *layout, hexhit_cell axial, hexhit_cell *cell) {
    if (!layout || !cell) {
        return HEXHIT_NULL_ARGUMENT;
    }
    const hex_grid *grid = grid_of(layout);
    const hexhit_cell position = swap_if_flat(grid, axial);
    const hexhit_cell named = name_cell(grid, position.col, position.row);
    if (named.col == HEXHIT_NO_CELL) {
        return HEXHIT_BAD_CELL;
    }
    *cell = swap_if_flat(grid, named);
    return HEXHIT_OK;
}
