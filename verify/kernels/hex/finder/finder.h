/* The steps by which a layout is found. Each but the first two takes it that the code may be wrong
 * in places, and then gives its best guess. None judges: the check that follows does. */
#ifndef HEXHIT_KERNELS_HEX_FINDER_FINDER_H
#define HEXHIT_KERNELS_HEX_FINDER_FINDER_H

#include "kernels/hex/causes/fault_model.h"
#include "kernels/hex/finder/plane.h"
#include "kernels/hex/finder/samples.h"
#include "kernels/hex/flags.h"

/* The cells that the code gives, roughly. */
typedef struct {
    Layout naming;   /* with no lengths, origin or map, and counted from 0 */
    Plane centres;   /* in the pointy-top frame, against each cell's n and r */
    NameBox seen;    /* the names that it gave in their places */
    bool ends[2][2]; /* for each number of a name: whether they stop at the least, and the most */
    int32_t radius;  /* if the cells seen make a hexagon; else 0 */
} Grid;

/* survey.c: looks at every scale for a point whose answer tells where it is. False if none does. */
bool find_anchor(Inquiry *inquiry, Sample *anchor);

/* Fills an array of PlacedCell with points of a few dozen cells around it, by name. False if those
 * lie near no plane. The second is for code of which many answers are far off, and keeps them all.
 */
bool survey_patch(Inquiry *inquiry, Sample anchor, GArray *patch);
void survey_mixed_patch(Inquiry *inquiry, Sample anchor, GArray *patch);

/* naming.c: the naming under which those cells lie in level rows. False if none is near it. */
bool find_naming(const GArray *patch, const Flags *given, const Layout *stated, Grid *grid);

/* Likewise, from those of a mixed patch's answers that agree with each other. */
bool find_naming_in_part(const GArray *patch, const Flags *given, const Layout *stated, Grid *grid);

bool has_level_rows(const Plane *centres);

/* How many of the flags that were given the naming goes against. */
int count_contradictions(const Layout *naming, const Flags *given, const Layout *stated);

/* extent.c: follows the cells outwards to their ends, and fits their centres. */
void find_extent(Inquiry *inquiry, Grid *grid);

static inline bool grid_is_bounded(const Grid *grid) {
    return grid->ends[0][0] && grid->ends[0][1] && grid->ends[1][0] && grid->ends[1][1];
}

/* Whether the cell is among those seen, and if `is_inner` its neighbours too. */
bool grid_holds(const Grid *grid, Site cell, bool is_inner);

/* Where the point is from the cell's centre, in half-widths across and in rows down. */
Vector2 grid_offset(const Grid *grid, Site cell, Vector2 point);

/* A model of hexagons, with the spread of each constant, and the answers that it must explain. With
 * none, the spreads alone say which values will do. */
typedef struct {
    FaultModel model;
    Constraints constraints;
    Observation *observations;
    bool is_exact; /* the code's edges are those of hexagons, as far as rounding lets one tell */
    bool is_inner; /* it was not asked about the rim, or about negative names */
    bool is_whole; /* it was asked about whole numbers only */
    bool may_be_pixels; /* and the check will be too */
} Fit;

/* A layout and whether it is judged at pixel centres, with the origin as it is to be written. */
typedef struct {
    Layout layout;
    bool pixel_centres, by_corner;
    bool may_be_regular; /* regular hexagons fit too, if only with more digits */
    Vector2 place;
    FaultModel model; /* the same hexagons, under the grid's naming */
} Statement;

/* edges.c: closes in on the edges between cells. */
Fit fit_edges(Inquiry *inquiry, const Grid *grid);
void fit_clear(Fit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

/* Leaves it with the constants that the centres give. */
void fit_forget_edges(Fit *fit, const Grid *grid);

/* Tests a rounded layout along its own edges. False if that showed it wrong, and improved the fit.
 */
bool fit_confirms(Fit *fit, Inquiry *inquiry, const Grid *grid, const FaultModel *rounded);

/* rounding.c: the layout of fewest digits that fits. It has no map yet. */
Statement round_layout(Fit *fit, const Grid *grid, const Flags *given, const Problem *stated);

/* map.c: the number from which a bounded grid counts, if its map suggests one. */
bool map_first(const Grid *grid, int32_t *first);

/* Gives the layout the map that was seen, if off it every answer is no cell, or clamped. */
bool find_map(Inquiry *inquiry, const Grid *grid, Layout *layout);

/* Whether the code means to stop somewhere, whatever the shape of its map. */
bool has_bounds(const Inquiry *inquiry, const Grid *grid);

#endif
