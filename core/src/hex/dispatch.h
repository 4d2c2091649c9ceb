/* Hands points to an implementation, or to the single pick's filter. Included once per precision.
 */

static void P(pick_oriented)(const kernel_calls *calls, const hex_grid *grid, size_t n,
                             const REAL *xs, const REAL *ys, int32_t *cols, int32_t *rows) {
    if (grid->flat) {
        calls->PRECISION.pick_batch(grid, n, ys, xs, rows, cols);
    } else {
        calls->PRECISION.pick_batch(grid, n, xs, ys, cols, rows);
    }
}

static hexhit_status P(pick_batch_with)(const hexhit_impl *impl, const hex_grid *grid, size_t n,
                                        const REAL *xs, const REAL *ys, int32_t *cols,
                                        int32_t *rows) {
    const kernel_calls *calls = NULL;
    hexhit_status status = hexhit_impl_calls(impl, HEXHIT_HEX, IS_DOUBLE, grid, &calls);
    if (status == HEXHIT_OK) {
        P(pick_oriented)(calls, grid, n, xs, ys, cols, rows);
    }
    return status;
}

static OUT_OF_LINE hexhit_cell P(pick_doubtful)(const hex_grid *grid, REAL x, REAL y) {
    hexhit_cell cell;
    P(pick_oriented)(&hexhit_isa_scalar.exact, grid, 1, &x, &y, &cell.col, &cell.row);
    return cell;
}

static ALWAYS_INLINE hexhit_cell P(pick_single)(const hex_grid *grid, REAL x, REAL y) {
    hexhit_cell cell;
    if (!filter_single(IS_DOUBLE, grid, grid->flat ? y : x, grid->flat ? x : y, &cell)) {
        return P(pick_doubtful)(grid, x, y);
    }
    return grid->flat ? (hexhit_cell){cell.row, cell.col} : cell;
}
