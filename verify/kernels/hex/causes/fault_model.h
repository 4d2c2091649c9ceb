/* A model of a faulty pick: one shape of cell, on a lattice that may be stretched and moved. */
#ifndef HEXHIT_KERNELS_HEX_CAUSES_FAULT_MODEL_H
#define HEXHIT_KERNELS_HEX_CAUSES_FAULT_MODEL_H

#include "kernels/hex/causes/causes.h"
#include "kernels/hex/causes/cell_shapes.h"

/* A hex model's constants. The slant is the height of a tip, T - H, over the pitch: 1/3 for a
 * regular hexagon, and 0 for a rectangle. The shear moves each row across, by a share of its
 * distance from the origin. If constants are linked, the hexagons are regular. */
enum { WIDTH, PITCH, SLANT, SHEAR, ACROSS, DOWN };

/* The model that the code has these cells and this naming, and otherwise the stated constants. */
FaultModel hex_model(const CellRule *rule, const Layout *naming);

/* How cells are named, and the stated constants. */
static inline const Layout *naming_of(const FaultModel *model) {
    return (const Layout *)model->parameters;
}

/* False if the answer names no cell. */
bool hex_model_view(const FaultModel *model, Input point, Answer got, CellView *view);

double hex_model_width(const FaultModel *model);

/* The layout with the model's naming and constants. */
Layout hex_model_layout(const FaultModel *model);

/* Without a map, a free origin already stands for any first number. */
static inline bool is_redundant_with_free_origin(const Constraints *constraints,
                                                 const Layout *naming) {
    const Layout *stated = layout_of(&constraints->evidence->setup.problem);
    return naming->first != stated->first && stated->map_cols == 0;
}

/* On a bounded map, code says "outside" with no cell, or with (-1, -1). */
bool means_outside(const Layout *layout, Answer got);

#endif
