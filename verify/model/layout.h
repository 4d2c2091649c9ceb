/* A hexagon layout as the user states it, and the names of its cells. */
#ifndef HEXHIT_MODEL_LAYOUT_H
#define HEXHIT_MODEL_LAYOUT_H

#include "model/random.h"

#define NO_CELL INT32_MIN

enum { MAX_MAP_SIDE = 1 << 28 };

typedef enum { COORDS_AXIAL, COORDS_ODD, COORDS_EVEN, COORDS_DOUBLED } coords_kind;

/* What is due for a point off the map: anything; no cell, or a cell off the map; a cell of the rim.
 */
typedef enum { OFF_MAP_ANY, OFF_MAP_NONE, OFF_MAP_CLAMP, OFF_MAP_RULES } off_map_rule;
extern const char *const OFF_MAP_NAMES[OFF_MAP_RULES];

typedef struct {
    double size;                /* of a regular layout; 0 for a tile */
    double width, height, side; /* of a tile */
    double origin_x, origin_y;
    coords_kind coords;
    int32_t map_cols, map_rows; /* 0 when the map is unbounded */
    bool flat;
    bool flip_y;   /* rows count towards -y */
    bool swap;     /* answers come as (row, col) */
    int32_t first; /* the number of the first column and row */
    off_map_rule off_map;
} layout;

/* A cell as an implementation names it. A circle answer is 0 or 1 in `col`, and 0 in `row`. */
typedef struct {
    int32_t col, row;
} answer;

/* The layout seen as pointy-top: a flat one has x and y swapped. */
typedef struct {
    double half_width; /* B; rounded when the layout is regular */
    double tip;        /* T */
    double half_side;  /* H */
    double pitch;      /* T + H, rounded */
    vector2 origin;
} hex_shape;

/* A cell by where it is, whatever its name: in the pointy-top frame its centre is
 * origin + (n B, r (T + H)). n and r are both even or both odd. */
typedef struct {
    int64_t n, r;
} site;

enum { HEX_SIDES = 6 };

hex_shape layout_shape(const layout *of);

/* Takes a vector from the layout's frame to the pointy-top one, or back. */
static inline vector2 layout_turn(const layout *of, vector2 point) {
    return of->flat ? (vector2){point.y, point.x} : point;
}

/* NO_CELL if an axial coordinate is beyond 2^29. */
answer layout_name(const layout *of, site cell);

/* False if no cell has that name. */
bool layout_site(const layout *of, answer name, site *cell);

/* Always true for an unbounded layout. */
bool layout_is_on_map(const layout *of, answer name);

/* Whether the answer will do for a point off the map. */
bool layout_allows_off_map(const layout *of, answer name);

/* The cell of the map that is nearest by its column and row. No cell stays so. */
answer layout_clamp(const layout *of, answer name);

/* What an answer to a point off the map is: no cell of the map, one near the point, or another. */
typedef enum { HABIT_OUTSIDE, HABIT_CLAMPED, HABIT_ELSEWHERE } off_map_habit;
off_map_habit layout_off_map_habit(const layout *of, answer got, answer owner);

uint64_t layout_map_cells(const layout *of);

/* The map's cells are numbered row by row, from 0. */
site layout_map_cell(const layout *of, uint64_t number);

/* The answer that is shown as due where the point's own cell is `owner`. */
answer layout_due(const layout *of, answer owner);

site site_neighbour(site cell, int side);

/* The point that is the share `along` of the way from one corner to the next, in double. */
vector2 layout_edge_point(const layout *of, site cell, int corner, double along);

/* The cell whose bounding rectangle, less the tips, holds the point: its own, or a neighbour. */
site layout_site_near(const layout *of, vector2 point);

/* The origin that puts the top-left corner of the map's bounding box at `corner`. */
vector2 layout_origin_from_corner(const layout *of, vector2 corner);

typedef struct {
    vector2 least, most;
} box;

box layout_map_box(const layout *of);

/* As --coords spells it. */
const char *layout_coords_name(const layout *of);

static inline bool answers_equal(answer a, answer b) {
    return a.col == b.col && a.row == b.row;
}

#endif
