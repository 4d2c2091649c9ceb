/* The two steps of two_step.h. Included once per precision. */

typedef struct {
    bool found;
    int64_t col, row;
    REAL dx, dy; /* from the rectangle's centre */
} P(guess);

static ALWAYS_INLINE P(guess)
    P(guess_rectangle)(parity_fn *parity, const hex_grid *grid, REAL x, REAL y) {
    const REAL half_width = (REAL)grid->half_width;
    const REAL pitch = (REAL)row_pitch(grid);
    x -= (REAL)grid->origin_x;
    y -= (REAL)grid->origin_y;
    if (!is_countable(x / half_width) || !is_countable(y / pitch)) {
        return (P(guess)){.found = false};
    }
    int64_t row = (int64_t)REAL_FLOOR(y / pitch + 0.5F);
    int64_t col = (int64_t)REAL_FLOOR((x / half_width - (REAL)parity(row)) / 2 + 0.5F);
    REAL dx = x - half_width * (REAL)(2 * col + parity(row));
    REAL dy = y - pitch * (REAL)row;
    return (P(guess)){true, col, row, dx, dy};
}

static ALWAYS_INLINE P(guess)
    P(correct_triangle)(parity_fn *parity, const hex_grid *grid, P(guess) cell) {
    const REAL tip = (REAL)grid->tip;
    const REAL rise = tip - (REAL)grid->half_side;
    /* Rounding can leave |dx| above B. A steep edge, followed past its end, would magnify that. */
    const REAL across = REAL_ABS(cell.dx) / (REAL)grid->half_width;
    if (REAL_ABS(cell.dy) > tip - rise * (across < 1 ? across : 1)) {
        cell.row += cell.dy > 0 ? 1 : -1;
        bool odd = parity(cell.row) != 0;
        if (odd && cell.dx < 0) {
            cell.col--;
        } else if (!odd && cell.dx > 0) {
            cell.col++;
        }
    }
    return cell;
}

static inline hexhit_cell P(name_guess)(const hex_grid *grid, P(guess) cell) {
    return cell.found ? name_cell(grid, cell.col - (cell.row >> 1), cell.row) : no_cell();
}

static ALWAYS_INLINE hexhit_cell P(pick_in_two_steps)(parity_fn *parity, const hex_grid *grid,
                                                      REAL x, REAL y) {
    P(guess) cell = P(guess_rectangle)(parity, grid, x, y);
    return P(name_guess)(grid, P(correct_triangle)(parity, grid, cell));
}
