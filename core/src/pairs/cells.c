/* The culler for even scenes: a counting sort into square cells, row by row.
 *
 * Circles that touch lie in the same cell or in adjacent ones. So a circle has two runs to be
 * tested against: the rest of its own cell with the next, and three cells of the row below. Each
 * row ends in an empty cell, and an empty row follows the last, so the rim is no special case. */
#include "search.h"

/* Why rounding loses no pair. The centres of circles that touch differ by at most 2R on each axis,
 * for R the greatest radius. A side is at least 2R (1 + 2^-20), so that is under 1 - 2^-21 cells,
 * even with the side and its inverse rounded. A position is at most n / 2 <= 2^29 cells, and is
 * rounded twice, so it is off by under 2^-22.9. Two positions thus differ by less than 1, and their
 * whole parts by at most 1. No double here overflows or is subnormal. */
#define CELL_SIDE_IN_RADII (2 * (1 + 0x1p-20))

/* The most that a circle's cell may hold, on average over the circles. A scene with c circles in
 * each cell has at most 5 c^2 candidates for each, so this keeps the time linear. */
enum { MOST_CROWDING = 32 };

typedef struct {
    double least_x, least_y, inverse_side;
    uint32_t columns, count; /* with the empty cells */
} cell_lattice;

static ALWAYS_INLINE uint32_t cells_along(float value, double least, double inverse_side) {
    return (uint32_t)((f32_to_double(value) - least) * inverse_side);
}

/* There are at most (width / side + 2) (height / side + 2) <= 2n + 4 cells. */
static cell_lattice fit_cells(const circle_bounds *bounds, size_t n) {
    const double width = bounds_extent(bounds, AXIS_X);
    const double height = bounds_extent(bounds, AXIS_Y);
    const double for_reach = CELL_SIDE_IN_RADII * f32_to_double(bounds->greatest[AXIS_RADIUS]);
    const double for_room =
        fmax(sqrt(width * height / (double)n), 2 * (width + height) / (double)n);
    const double inverse_side = 1 / fmax(fmax(for_reach, for_room), 0x1p-149);
    const uint32_t columns = (uint32_t)(width * inverse_side) + 2;
    const uint32_t rows = (uint32_t)(height * inverse_side) + 2;
    return (cell_lattice){f32_to_double(bounds->least[AXIS_X]),
                          f32_to_double(bounds->least[AXIS_Y]), inverse_side, columns,
                          columns * rows};
}

static ALWAYS_INLINE uint32_t cell_of_circle(cell_lattice cells, float x, float y) {
    return cells_along(y, cells.least_y, cells.inverse_side) * cells.columns +
           cells_along(x, cells.least_x, cells.inverse_side);
}

/* Notes each circle's cell in `scratch`, and where each cell ends in `cell_starts`. Returns the sum
 * of the squares of the cells' counts. */
static uint64_t count_into_cells(pair_search *search, cell_lattice cells) {
    uint32_t *counts = search->cell_starts;
    memset(counts, 0, (cells.count + 1) * sizeof *counts);
    for (size_t i = 0; i < search->n; i++) {
        const float *at = search->circles[i].at;
        const uint32_t cell = cell_of_circle(cells, at[AXIS_X], at[AXIS_Y]);
        search->scratch[i] = cell;
        counts[cell]++;
    }
    uint64_t squares = 0;
    uint32_t end = 0;
    for (size_t cell = 0; cell <= cells.count; cell++) {
        squares += (uint64_t)counts[cell] * counts[cell];
        end += counts[cell];
        counts[cell] = end;
    }
    return squares;
}

bool hexhit_cull_by_cells(pair_search *search) {
    const size_t n = search->n;
    const circle_bounds bounds = hexhit_circle_bounds(search->circles, n);
    const cell_lattice cells = fit_cells(&bounds, n);
    if (count_into_cells(search, cells) > (uint64_t)MOST_CROWDING * n) {
        return false;
    }
    /* Filling each cell from its end leaves its start. */
    uint32_t *starts = search->cell_starts;
    for (size_t i = n; i-- > 0;) {
        search->indices[--starts[search->scratch[i]]] = (uint32_t)i;
    }
    for (size_t i = 0; i < n; i++) {
        place_circle(search, i, &search->circles[search->indices[i]]);
    }
    for (uint32_t i = 0; i < n; i++) {
        const uint32_t cell = cell_of_circle(cells, search->xs[i], search->ys[i]);
        const uint32_t below = cell + cells.columns;
        list_run(search, (candidate_run){i, i + 1, starts[cell + 2]});
        list_run(search, (candidate_run){i, starts[below - 1], starts[below + 2]});
    }
    return true;
}
