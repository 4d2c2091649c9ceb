/* Neighbours, ranges and lines. They are found in axial coordinates, and then named. */
#include "grid.h"

#include <stdlib.h>

/* Clockwise on a screen, for any i. The first edge of a flat hexagon is one turn further on. */
static hexhit_cell axial_direction(const hexhit_layout *layout, int i) {
    static const hexhit_cell DIRECTIONS[6] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};
    return DIRECTIONS[(i + grid_of(layout)->flat) % 6];
}

static hexhit_cell axial_moved(hexhit_cell axial, hexhit_cell direction, int32_t steps) {
    return (hexhit_cell){axial.col + steps * direction.col, axial.row + steps * direction.row};
}

static hexhit_cell named_or_none(const hexhit_layout *layout, hexhit_cell axial) {
    hexhit_cell cell;
    return hexhit_from_axial(layout, axial, &cell) == HEXHIT_OK ? cell : no_cell();
}

hexhit_status hexhit_neighbours(const hexhit_layout *layout, hexhit_cell cell,
                                hexhit_cell neighbours[6]) {
    hexhit_cell axial;
    const hexhit_status status =
        neighbours ? hexhit_to_axial(layout, cell, &axial) : HEXHIT_NULL_ARGUMENT;
    for (int i = 0; status == HEXHIT_OK && i < 6; i++) {
        neighbours[i] = named_or_none(layout, axial_moved(axial, axial_direction(layout, i), 1));
    }
    return status;
}

static size_t cells_in_range(uint32_t steps) {
    const uint64_t third = steps * (steps + UINT64_C(1));
    return third > (SIZE_MAX - 1) / 3 ? SIZE_MAX : (size_t)(1 + 3 * third);
}

size_t hexhit_range(const hexhit_layout *layout, hexhit_cell centre, uint32_t steps,
                    size_t capacity, hexhit_cell *cells) {
    hexhit_cell middle;
    if ((capacity && !cells) || hexhit_to_axial(layout, centre, &middle) != HEXHIT_OK) {
        return 0;
    }
    const size_t count = cells_in_range(steps);
    const size_t wanted = count < capacity ? count : capacity;
    size_t written = 0;
    if (wanted) {
        cells[written++] = centre;
    }
    /* No array holds 2^30 rings, so the coordinates fit. */
    for (int32_t ring = 1; written < wanted; ring++) {
        for (int side = 0; side < 6; side++) {
            const hexhit_cell corner = axial_moved(middle, axial_direction(layout, side), ring);
            const hexhit_cell along = axial_direction(layout, side + 2);
            for (int32_t i = 0; i < ring && written < wanted; i++) {
                cells[written++] = named_or_none(layout, axial_moved(corner, along, i));
            }
        }
    }
    return count;
}

/* change * step / steps, to the nearest whole number, with halves rounded up. The change is at most
 * 2^30 in magnitude, and the steps at most 2^31, so nothing overflows. */
static int64_t share_of_change(int64_t change, int64_t step, int64_t steps) {
    const int64_t numerator = 2 * change * step + steps;
    return numerator / (2 * steps) - (numerator % (2 * steps) < 0);
}

/* Of col, row and col + row, one changes by 1 at every step. So each point lies between the centres
 * of two neighbours, and belongs to the nearer. At a tie the owner is the one with the greater col,
 * or else the greater row. Rounding both up gives that, unless their sum is the one that steps. */
size_t hexhit_line(const hexhit_layout *layout, hexhit_cell from, hexhit_cell to, size_t capacity,
                   hexhit_cell *cells) {
    hexhit_cell start;
    hexhit_cell end;
    if ((capacity && !cells) || hexhit_to_axial(layout, from, &start) != HEXHIT_OK ||
        hexhit_to_axial(layout, to, &end) != HEXHIT_OK) {
        return 0;
    }
    const int64_t cols = (int64_t)end.col - start.col;
    const int64_t rows = (int64_t)end.row - start.row;
    const int64_t steps = hexhit_distance(layout, from, to);
    const bool sum_steps = llabs(cols + rows) == steps;
    if (capacity) {
        cells[0] = from;
    }
    for (int64_t step = 1; step <= steps && (size_t)step < capacity; step++) {
        const int64_t col = share_of_change(cols, step, steps);
        const int64_t row =
            sum_steps ? (cols + rows) / steps * step - col : share_of_change(rows, step, steps);
        cells[step] = named_or_none(
            layout, (hexhit_cell){(int32_t)(start.col + col), (int32_t)(start.row + row)});
    }
    return (size_t)steps + 1;
}
