/* A hexagon layout as the user states it, and the names of its cells. */
#ifndef HEXHIT_KERNELS_HEX_LAYOUT_H
#define HEXHIT_KERNELS_HEX_LAYOUT_H

#include "model/oracle.h"

typedef enum { COORDS_AXIAL, COORDS_ODD, COORDS_EVEN, COORDS_DOUBLED } CoordsKind;

/* What is due for a point off the map: anything; no cell, or a cell off the map; a cell of the rim.
 */
typedef enum { OFF_MAP_ANY, OFF_MAP_NONE, OFF_MAP_CLAMP } OffMapRule;

/* The cube axes, where s = -q - r. A negative one counts the other way. */
enum { AXIS_Q = 1, AXIS_R, AXIS_S };

/* Those along which the code counts what it calls q and r. Zeros stand for q and r themselves. */
typedef struct {
    int16_t first, second;
} Axes;

/* There are 24 pairs that name each cell once. The first is the usual one. */
enum { AXES_COUNT = 24 };
Axes axes_at(int number);

static inline bool axes_equal(Axes a, Axes b) {
    return a.first == b.first && a.second == b.second;
}

/* As --axes spells them. */
const char *axes_name(Axes axes);

/* A problem holds it among its doubles. */
typedef struct __attribute__((may_alias)) {
    double size;                /* of a regular layout; 0 for a tile */
    double width, height, side; /* of a tile */
    double origin_x, origin_y;
    CoordsKind coords;
    int32_t map_cols, map_rows; /* 0 when the map is unbounded */
    bool flat;
    bool flip_y;   /* rows count towards -y */
    bool swap;     /* answers come as (row, col) */
    int32_t first; /* the number of the first column and row */
    OffMapRule off_map;
    Axes axes;
    int32_t map_col, map_row; /* where the map begins, counted from `first` */
    int32_t map_radius;       /* of a map in the shape of a hexagon, whose sides are then 2 R + 1 */
} Layout;

/* The layout seen as pointy-top: a flat one has x and y swapped. */
typedef struct {
    double half_width; /* B; rounded when the layout is regular */
    double tip;        /* T */
    double half_side;  /* H */
    double pitch;      /* T + H, rounded */
    Vector2 origin;
} HexShape;

/* A cell by where it is, whatever its name: in the pointy-top frame its centre is
 * origin + (n B, r (T + H)). n and r are both even or both odd. */
typedef struct {
    int64_t n, r;
} Site;

enum { HEX_SIDES = 6 };

HexShape layout_shape(const Layout *layout);

/* Takes a vector from the layout's frame to the pointy-top one, or back. */
static inline Vector2 layout_transpose(const Layout *layout, Vector2 point) {
    return layout->flat ? (Vector2){point.y, point.x} : point;
}

/* NO_CELL if an axial coordinate is beyond 2^29. */
Answer layout_name(const Layout *layout, Site cell);

/* False if no cell has that name. */
bool layout_site(const Layout *layout, Answer name, Site *cell);

/* Always true for an unbounded layout. */
bool layout_is_on_map(const Layout *layout, Answer name);

/* Whether the answer will do for a point off the map. */
bool layout_allows_off_map(const Layout *layout, Answer name);

/* The cell of the map that is nearest by its column and row. No cell stays so. */
Answer layout_clamp(const Layout *layout, Answer name);

OffMapAnswer layout_classify_off_map(const Layout *layout, Answer got, Answer owner);

uint64_t layout_map_cells(const Layout *layout);

/* The map's cells are numbered row by row, from 0. */
Site layout_map_cell(const Layout *layout, uint64_t number);

/* The answer that is shown as due where the point's own cell is `owner`. */
Answer layout_due(const Layout *layout, Answer owner);

/* The steps from cell (0, 0). */
int64_t site_distance(Site cell);

Site site_neighbour(Site cell, int side);

/* The point that is this share of the way from one corner to the next, in double. */
Vector2 layout_edge_point(const Layout *layout, Site cell, int corner, double share);

/* The cell whose bounding rectangle, less the tips, holds the point: its own, or a neighbour. */
Site layout_site_near(const Layout *layout, Vector2 point);

/* The origin that puts the top-left corner of the map's bounding box at `corner`. */
Vector2 layout_origin_from_corner(const Layout *layout, Vector2 corner);

Vector2 layout_corner(const Layout *layout);

Box layout_map_box(const Layout *layout);

static inline bool layout_has_offset_coords(const Layout *layout) {
    return layout->coords == COORDS_ODD || layout->coords == COORDS_EVEN;
}

/* Without its map, or the conventions by which the library's names are changed. */
Layout layout_plain(const Layout *layout);

/* As --coords spells it. */
const char *layout_coords_name(const Layout *layout);

#endif
