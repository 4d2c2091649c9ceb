/* Checks a layout's parameters, and turns them into a hex_grid. */
#include "../subnormal.h"
#include "grid.h"

#include <string.h>

static const double SQRT3 = 1.7320508075688772935;

static bool is_length(double length) {
    return length >= 0x1p-10 && length <= 0x1p30;
}

static bool is_origin(double component) {
    return is_zero(component) || (fabs(component) >= 0x1p-100 && fabs(component) <= 0x1p60);
}

static bool read_coords(unsigned flags, coords *result) {
    switch (flags & ~(unsigned)HEXHIT_FLAT) {
    case 0:
        *result = COORDS_AXIAL;
        return true;
    case HEXHIT_ODD:
        *result = COORDS_ODD;
        return true;
    case HEXHIT_EVEN:
        *result = COORDS_EVEN;
        return true;
    case HEXHIT_DOUBLED:
        *result = COORDS_DOUBLED;
        return true;
    default:
        return false;
    }
}

/* Completes a grid that has its shape, and stores it. */
static hexhit_status place(hexhit_layout *layout, hex_grid *grid, double origin_x, double origin_y,
                           unsigned flags) {
    if (!layout) {
        return HEXHIT_NULL_ARGUMENT;
    }
    if (!read_coords(flags, &grid->coords)) {
        return HEXHIT_BAD_FLAGS;
    }
    if (!is_origin(origin_x) || !is_origin(origin_y)) {
        return HEXHIT_BAD_ORIGIN;
    }
    grid->flat = flags & HEXHIT_FLAT;
    grid->origin_x = grid->flat ? origin_y : origin_x;
    grid->origin_y = grid->flat ? origin_x : origin_y;
    hexhit_set_up_filters(grid);
    memset(layout, 0, sizeof *layout);
    memcpy(layout, grid, sizeof *grid);
    return HEXHIT_OK;
}

hexhit_status hexhit_layout_regular(hexhit_layout *layout, double size, double origin_x,
                                    double origin_y, unsigned flags) {
    if (!is_length(size)) {
        return HEXHIT_BAD_LENGTH;
    }
    hex_grid grid = {
        .regular = true, .half_width = size * SQRT3 / 2, .tip = size, .half_side = size / 2};
    return place(layout, &grid, origin_x, origin_y, flags);
}

hexhit_status hexhit_layout_tile(hexhit_layout *layout, double width, double height, double side,
                                 double origin_x, double origin_y, unsigned flags) {
    if (!is_length(width) || !is_length(height) || !is_length(side)) {
        return HEXHIT_BAD_LENGTH;
    }
    bool flat = flags & HEXHIT_FLAT;
    hex_grid grid = {.half_width = (flat ? height : width) / 2,
                     .tip = (flat ? width : height) / 2,
                     .half_side = side / 2};
    if (grid.half_side >= grid.tip) {
        return HEXHIT_BAD_SIDE;
    }
    return place(layout, &grid, origin_x, origin_y, flags);
}
