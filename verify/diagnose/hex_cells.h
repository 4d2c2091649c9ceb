/* The shapes of the cells that faulty picks give.
 * Everything here is in the pointy-top frame of the theory's own naming. */
#ifndef HEXHIT_DIAGNOSE_HEX_CELLS_H
#define HEXHIT_DIAGNOSE_HEX_CELLS_H

#include "model/layout.h"

typedef enum { CELLS_DRAWN, CELLS_NEAREST, CELLS_RECTANGLES, CELLS_AXIAL, CELLS_CAST } cell_kind;

typedef struct cell_rule cell_rule;

/* A point, as seen from the centre of the cell that was answered. Its axes point the way in which
 * cells are counted. */
typedef struct {
    vector2 offset;
    site cell;
    int64_t place; /* the cell's number within its staggered line */
    double width, pitch, slant;
    double half_side; /* as it is stated */
    double rounding;
} sighting;

struct cell_rule {
    double (*excess)(const cell_rule *rule, const sighting *at);
    double (*slant)(const hex_shape *stated);
    double bias; /* what is added before a number is made whole */
    cell_kind kind;
    bool truncates;   /* toward zero, and not down */
    bool unstaggered; /* the cells are in plain rows and columns */
    int first_line;   /* 0 or 1: the parity of the lines at which blocks of candidates begin */
    const char *message;

    /* For cells of no simple shape, whose constants cannot be fitted: whether such code gives the
     * cell at this offset from its centre. */
    bool (*gives)(const cell_rule *rule, const sighting *at, vector2 offset);
};

/* The list ends with one whose excess is NULL. The first is the hexagon as it is drawn. */
extern const cell_rule CELL_RULES[];

#endif
