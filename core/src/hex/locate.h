/* One formula for every layout, over one vector of points. Included once per precision.
 *
 * With s = v - k/2, round(s) = n names the band from the top of row n's upright sides to the top
 * of row n + 1's. The one zigzag in it is s + 2k |du| = n + 1/2, with du measured from the nearest
 * centre of row n. So adding that triangle wave to s straightens the boundary, and rounding gives
 * the row. Rounding u - row/2 then gives the column. A point is clear of every edge if both
 * roundings leave residuals well short of 1/2.
 *
 * The steps are apart so that a caller can interleave vectors: each is one long dependency. */

typedef struct {
    P(vector) u_scale, u_shift, s_scale, s_shift, wave_gain, margin_slope, sure_below;
} P(filter);

typedef struct {
    P(vector) u;
    P(vector) magnitude; /* max(|u|, |s|) */
    P(vector) q, r;      /* axial, and not yet rounded */
    P(vector) row;       /* r, rounded */
} P(location);

static ALWAYS_INLINE P(filter) P(filter_of)(const hex_grid *grid) {
    return (P(filter)){
        P(splat)(grid->PRECISION.u_scale),    P(splat)(grid->PRECISION.u_shift),
        P(splat)(grid->PRECISION.s_scale),    P(splat)(grid->PRECISION.s_shift),
        P(splat)(grid->PRECISION.wave_gain),  P(splat)(grid->PRECISION.margin_slope),
        P(splat)(grid->PRECISION.sure_below),
    };
}

static ALWAYS_INLINE void P(find_row)(bool exact, P(location) *at, const P(filter) *filter,
                                      P(vector) x, P(vector) y) {
    P(vector) s = P(product_plus)(exact, y, filter->s_scale, filter->s_shift);
    at->u = P(product_plus)(exact, x, filter->u_scale, filter->u_shift);
    P(vector) du = P(residual)(P(fma)(P(round)(s), P(splat)(-0.5F), at->u));
    at->magnitude = P(max_abs)(at->u, s);
    at->r = P(product_plus)(exact, P(abs)(du), filter->wave_gain, s);
}

static ALWAYS_INLINE void P(find_cell)(P(location) *at) {
    at->row = P(round)(at->r);
    at->q = P(fma)(at->row, P(splat)(-0.5F), at->u);
}

/* A NaN in x or y reaches both residuals, so it survives however max_abs treats it. */
static ALWAYS_INLINE P(vector) P(greatest_residual)(const P(location) *at) {
    return P(max_abs)(at->r - at->row, P(residual)(at->q));
}

/* False for NaN and infinity, and for magnitudes too great to round. */
static ALWAYS_INLINE P(mask)
    P(is_sure)(const P(filter) *filter, P(vector) residual, P(vector) magnitude) {
    P(mask) clear = P(less)(P(fma)(magnitude, filter->margin_slope, residual), filter->sure_below);
    /* |q| <= 1.5 magnitude + 1, so this leaves every HEXHIT_NO_CELL to the last tier. In float the
     * margin has done that already. */
    P(mask) in_range = P(less)(magnitude, P(splat)((REAL)MAX_AXIAL / 2));
    return IS_DOUBLE ? P(mask_and)(clear, in_range) : clear;
}
