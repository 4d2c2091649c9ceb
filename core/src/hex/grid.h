/* The inside of a hexhit_layout.
 *
 * The kernels see every layout as pointy-top: x runs along a row, and y from row to row. A flat
 * layout's inputs and outputs are swapped on the way in, and its origin is stored swapped.
 *
 *     centre of axial (q, r) = origin + (B (2q + r), (T + H) r)
 *     inside: |dx| <= B  and  |dy| <= T - (T - H) |dx| / B
 *
 * Cell units are u = (x - origin_x) / 2B and v = (y - origin_y) / (T + H). In them, one number
 * describes the shape: k = (T - H) / (T + H), which is 1/3 for a regular hexagon.
 *
 *     inside: |du| <= 1/2  and  |dv| + 2k |du| <= (1 + k) / 2 */
#ifndef HEXHIT_HEX_GRID_H
#define HEXHIT_HEX_GRID_H

#include "../precision.h"

#include <hexhit/hexhit.h>

#include <math.h>

enum { MAX_AXIAL = 1 << 29 };

typedef enum { COORDS_AXIAL, COORDS_ODD, COORDS_EVEN, COORDS_DOUBLED } coords;

/* The constants of locate.h in one precision. */
#define FILTER_CONSTANTS(real)                                                                     \
    struct {                                                                                       \
        real u_scale, u_shift; /* u = x * u_scale + u_shift */                                     \
        real s_scale, s_shift; /* s = v - k/2, likewise */                                         \
        real wave_gain;        /* 2k */                                                            \
        real margin_slope;     /* per unit of max(|u|, |s|) */                                     \
        real sure_below;       /* 1/2, less the constant part of the margin */                     \
    }

/* Moves a tie into its owner: see filter_setup.c. All zero where that cannot be done. */
typedef struct {
    double rounder; /* 2^52 p: adding it rounds a magnitude to a multiple of p */
    double u, s;
} tie_nudge;

typedef struct __attribute__((may_alias)) {
    double half_width; /* B; rounded when the layout is regular */
    double tip;        /* T */
    double half_side;  /* H */
    double origin_x, origin_y;
    bool regular, flat;
    coords coords;

    FILTER_CONSTANTS(float) f32;
    FILTER_CONSTANTS(double) f64;
    tie_nudge nudge;
    struct {
        bool applies;
        float u_shift, s_shift; /* those of f32, nudged for points that are whole numbers */
    } pixel_nudge;
    struct {
        double u_scale, v_scale; /* to cell units times 2^32 */
        int64_t k;               /* times 2^32 */
    } fixed;
} hex_grid;

_Static_assert(sizeof(hex_grid) <= sizeof(hexhit_layout), "the public type must hold the grid");

static inline const hex_grid *grid_of(const hexhit_layout *layout) {
    return (const hex_grid *)layout;
}

/* Fills in the constants that follow from the shape and the origin. */
void hexhit_set_up_filters(hex_grid *grid);

static inline double row_pitch(const hex_grid *grid) {
    return grid->tip + grid->half_side;
}

/* The lesser side of a cell unit. A bound's reach is a multiple of it. */
static inline double least_pitch(const hex_grid *grid) {
    return fmin(2 * grid->half_width, row_pitch(grid));
}

/* The reach of code in double, in least pitches. A point and an origin within it are at most 2^28
 * cells apart on each axis, so no axial coordinate exceeds MAX_AXIAL. */
#define DOUBLE_REACH_CELLS 0x1p27

static inline hexhit_cell no_cell(void) {
    return (hexhit_cell){HEXHIT_NO_CELL, HEXHIT_NO_CELL};
}

/* Axial (q, r) under the layout's coordinates. >> rounds down, for negative rows too. */
static inline hexhit_cell name_cell(const hex_grid *grid, int64_t q, int64_t r) {
    if (RARELY(q < -MAX_AXIAL || q > MAX_AXIAL || r < -MAX_AXIAL || r > MAX_AXIAL)) {
        return no_cell();
    }
    int64_t col = q;
    if (grid->coords == COORDS_DOUBLED) {
        col += q + r;
    } else if (grid->coords != COORDS_AXIAL) {
        col += (r + (grid->coords == COORDS_EVEN)) >> 1;
    }
    return (hexhit_cell){(int32_t)col, (int32_t)r};
}

/* Whether a coordinate in cell units is safe to convert to an integer. False for NaN. */
static inline bool is_countable(double cells) {
    return fabs(cells) < 0x1p31;
}

/* Defines f32_pick_batch or f64_pick_batch, for an implementation that works point by point. The
 * grid is copied so that the stores do not force it to be read again. */
#define DEFINE_PICK_BATCH(precision, pick)                                                         \
    static void precision##_pick_batch(const hex_grid *grid, size_t n, const precision##_real *xs, \
                                       const precision##_real *ys, int32_t *cols, int32_t *rows) { \
        const hex_grid unaliased = *grid;                                                          \
        for (size_t i = 0; i < n; i++) {                                                           \
            hexhit_cell cell = pick(&unaliased, xs[i], ys[i]);                                     \
            cols[i] = cell.col;                                                                    \
            rows[i] = cell.row;                                                                    \
        }                                                                                          \
    }

#endif
