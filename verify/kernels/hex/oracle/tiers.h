/* The inside of the hexagon oracle, which works in the pointy-top frame. It finds cells by
 * another method than any of the library's. */
#ifndef HEXHIT_KERNELS_HEX_ORACLE_TIERS_H
#define HEXHIT_KERNELS_HEX_ORACLE_TIERS_H

#include "kernels/hex/hex.h"
#include "model/exact_arithmetic.h"

enum { SCRATCH_INTEGERS = 10 };

typedef struct {
    Oracle base;
    const Layout *layout;
    bool fast; /* may use the first two tiers */
    HexShape shape;
    struct {
        bool applies;
        int64_t half_width, tip, half_side, origin_x, origin_y;
    } dyadic;
    struct {
        int scale;        /* 0 until it is first needed */
        mpz_t half_width; /* B, or for a regular layout B / sqrt(3) */
        mpz_t tip, rise, pitch, half_side, origin_x, origin_y;
    } big;
    mpz_t scratch[SCRATCH_INTEGERS];
} HexOracle;

typedef struct {
    Site cell;
    bool tie;
} HexOwner;

/* The lines x = jB and y = i(T + H) cut the plane into boxes. Each box has one slanted edge, which
 * parts a cell of row i from one of row i + 1. Their centres are at opposite corners. */
static inline bool upper_centre_is_left(int64_t j, int64_t i) {
    return (j - i) % 2 == 0;
}

/* A point's place against one hexagon, folded into the quadrant of the corners (B, H) and (0, T).
 */
typedef struct {
    double across;    /* |dx| */
    double past_side; /* |dx| - B */
    double past_knee; /* |dy| - H */
    double past_tip;  /* |dy| - T */
    double excess;    /* B (|dy| - T) + (T - H) |dx| */
} HexOffset;

/* `excess_sign` is that of the point's excess over the slanted edge of the cell in row i. */
static inline HexOwner owner_in_box(const Layout *layout, int64_t j, int64_t i, int excess_sign,
                                    bool on_left_line) {
    const bool upper_left = upper_centre_is_left(j, i);
    /* At a tie, the layout's +x decides. That leads down when flat, and otherwise to the right. */
    const bool lower = excess_sign > 0 || (excess_sign == 0 && (layout->flat || upper_left));
    const bool right = lower == upper_left;
    return (HexOwner){{j + right, i + lower}, excess_sign == 0 || (on_left_line && right)};
}

/* ---- gmp_tier.c ---- */

void hex_set_up_gmp(HexOracle *oracle);
void hex_free_gmp(HexOracle *oracle);
HexOwner hex_owner_by_gmp(HexOracle *oracle, Vector2 point);

/* Each field is rounded from its exact value, so its sign is right. */
HexOffset hex_offset_by_gmp(HexOracle *oracle, Vector2 point, Site cell);

/* ---- fast_tiers.c ---- */

void hex_set_up(HexOracle *oracle);
Truth hex_owner(HexOracle *oracle, const Input *input);

/* The point's distance from that cell; or NO_DEPTH. */
double hex_depth(HexOracle *oracle, const Input *input, Answer got);

/* The `clear_runs` of model/oracle.h. It stops at the map's rim. */
size_t hex_clear_runs(Oracle *base, const Inputs *row, TruthRun runs[], size_t capacity);

/* Roughly the greatest x, in the layout's frame, at which this row is still in `cell`. */
double hex_exit_hint(const HexOracle *oracle, const Input *input, Answer cell);

#endif
