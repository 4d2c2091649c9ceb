/* The search behind `sqrt` and `squared`. Included once per precision. */

/* Tries the four centres around the point. `rooted` compares distances, and not their squares. */
static ALWAYS_INLINE hexhit_cell P(nearest_centre)(bool rooted, const hex_grid *grid, REAL x,
                                                   REAL y) {
    const REAL half_width = (REAL)grid->half_width;
    const REAL pitch = (REAL)row_pitch(grid);
    x -= (REAL)grid->origin_x;
    y -= (REAL)grid->origin_y;
    REAL first_row = REAL_FLOOR(y / pitch);
    REAL first_step = REAL_FLOOR(x / half_width);
    if (!is_countable(first_row) || !is_countable(first_step)) {
        return no_cell();
    }

    REAL least = INFINITY;
    int64_t best_q = 0;
    int64_t best_r = 0;
    for (int64_t r = (int64_t)first_row; r <= (int64_t)first_row + 1; r++) {
        int64_t first_q = ((int64_t)first_step - r) >> 1;
        for (int64_t q = first_q; q <= first_q + 1; q++) {
            REAL dx = x - half_width * (REAL)(2 * q + r);
            REAL dy = y - pitch * (REAL)r;
            REAL length = rooted ? REAL_SQRT(dx * dx + dy * dy) : dx * dx + dy * dy;
            if (length < least) {
                least = length;
                best_q = q;
                best_r = r;
            }
        }
    }
    return name_cell(grid, best_q, best_r);
}

static inline hexhit_cell P(nearest_by_distance)(const hex_grid *grid, REAL x, REAL y) {
    return P(nearest_centre)(true, grid, x, y);
}

static inline hexhit_cell P(nearest_by_square)(const hex_grid *grid, REAL x, REAL y) {
    return P(nearest_centre)(false, grid, x, y);
}
