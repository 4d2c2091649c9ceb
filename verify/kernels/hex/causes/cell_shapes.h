/* The shapes of the cells that faulty picks give.
 * Everything here is in the pointy-top frame of the model's own naming. */
#ifndef HEXHIT_KERNELS_HEX_CAUSES_CELL_SHAPES_H
#define HEXHIT_KERNELS_HEX_CAUSES_CELL_SHAPES_H

#include "kernels/hex/layout.h"

typedef enum {
    CELLS_DRAWN,
    CELLS_NEAREST,
    CELLS_RECTANGLES,
    CELLS_AXIAL,
    CELLS_CAST,
    CELLS_SLIP
} CellKind;

/* The two cube axes that are made whole, if they are so separately. */
typedef enum { AXES_Q_R, AXES_Q_S, AXES_R_S } RoundedAxes;

typedef struct CellRule CellRule;

/* A point, as seen from the centre of the cell that was answered. Its axes point the way in which
 * cells are counted. */
typedef struct {
    Vector2 offset;
    Site cell;
    int64_t place; /* the cell's number within its staggered line */
    double width, pitch, slant;
    double half_side; /* as it is stated */
    double rounding;
    bool is_being_fitted;
    unsigned variant; /* of the model */
} CellView;

/* The q and r of a point at this offset from the cell's centre. */
static inline Vector2 fractional_axial(const CellView *view, Vector2 offset) {
    const double r = (double)view->cell.r + offset.y / view->pitch;
    return (Vector2){((double)view->cell.n - r) / 2 + offset.x / view->width, r};
}

static inline bool is_viewed_cell(const CellView *view, double q, double r) {
    return r == (double)view->cell.r && 2 * q + r == (double)view->cell.n;
}

struct CellRule {
    double (*excess)(const CellRule *rule, const CellView *view);
    double (*slant)(const HexShape *stated);
    double bias; /* what is added before a number is made whole */
    CellKind kind;
    RoundedAxes axes;
    bool truncates;   /* toward zero, and not down */
    bool unstaggered; /* the cells are in plain rows and columns */
    int first_line;   /* 0 or 1: the parity of the lines at which blocks of candidates begin */
    const char *message;

    /* For cells of no simple shape, whose constants cannot be fitted: whether such code gives the
     * cell at this offset from its centre. */
    bool (*gives)(const CellRule *rule, const CellView *view, Vector2 offset);
};

/* The list ends with one whose excess is NULL. The first is the hexagon as it is drawn. */
extern const CellRule CELL_RULES[];

/* The excess for a rule that has `gives`. It looks around the point, as far as rounding reaches,
 * and tells only yes from no. For a fit, it measures a short distance too. */
double sampled_excess(const CellRule *rule, const CellView *view);

double slant_as_drawn(const HexShape *stated);

#endif
