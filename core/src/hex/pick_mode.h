/* The choices that a vector loop is compiled for. */
#ifndef HEXHIT_HEX_PICK_MODE_H
#define HEXHIT_HEX_PICK_MODE_H

#include "grid.h"

/* Constants in each call, so that no branch on them is left in the loop. */
typedef struct {
    bool exact, streams;
    coords naming;
} pick_mode;

/* name_cell, for vectors. */
static ALWAYS_INLINE i32_vector name_columns(coords naming, i32_vector q, i32_vector r) {
    switch (naming) {
    case COORDS_ODD:
        return i32_add(q, i32_halve(r));
    case COORDS_EVEN:
        return i32_add(q, i32_halve(i32_add(r, i32_splat(1))));
    case COORDS_DOUBLED:
        return i32_add(i32_add(q, q), r);
    default:
        return q;
    }
}

#endif
