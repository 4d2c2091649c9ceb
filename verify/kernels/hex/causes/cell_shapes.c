#include "kernels/hex/causes/cell_shapes.h"

#include <math.h>

/* Past a slant of 1 the cell has lost its upright sides, and touches the one two rows on. */
static double hexagon(const CellRule *rule, const CellView *view) {
    (void)rule;
    const double across = fabs(view->offset.x);
    const double down = fabs(view->offset.y);
    const double past_box = fmax(across - view->width / 2, down - view->pitch);
    /* The box is linear in the constants, so from far off it is the better guide to a fit. */
    if (past_box > view->width / 8 + 2 * view->rounding) {
        return past_box;
    }
    const double slope = 2 * view->slant * view->pitch / view->width;
    const double past_slant = down - view->pitch / 2 + slope * (across - view->width / 4);
    return fmax(past_box, past_slant / sqrt(1 + slope * slope));
}

/* How far whole + fraction is from the numbers that the rule turns into `whole`. */
static double past_whole(const CellRule *rule, int64_t whole, double fraction) {
    const double least = rule->truncates && whole <= 0 ? -1 : 0;
    const double most = rule->truncates && whole < 0 ? 0 : 1;
    return fmax(least - (fraction + rule->bias), fraction + rule->bias - most);
}

static double rectangle(const CellRule *rule, const CellView *view) {
    return fmax(view->width * past_whole(rule, view->place, view->offset.x / view->width),
                view->pitch * past_whole(rule, view->cell.r, view->offset.y / view->pitch));
}

static double rhombus(const CellRule *rule, const CellView *view) {
    const double r = view->offset.y / view->pitch;
    const double q = view->offset.x / view->width - r / 2;
    const double q_spacing = 1 / hypot(1 / view->width, 0.5 / view->pitch);
    return fmax(q_spacing * past_whole(rule, (view->cell.n - view->cell.r) / 2, q),
                view->pitch * past_whole(rule, view->cell.r, r));
}

static double made_whole(const CellRule *rule, double value) {
    return rule->truncates ? trunc(value + rule->bias) : floor(value + rule->bias);
}

static bool cube_rounding(const CellRule *rule, const CellView *view, Vector2 offset) {
    const double r = (double)view->cell.r + offset.y / view->pitch;
    const double q = ((double)view->cell.n - r) / 2 + offset.x / view->width;
    double whole_q = made_whole(rule, q);
    double whole_r = made_whole(rule, r);
    const double whole_s = made_whole(rule, -q - r);
    const double off_s = fabs(whole_s + q + r);
    if (fabs(whole_q - q) > fmax(fabs(whole_r - r), off_s)) {
        whole_q = -whole_r - whole_s;
    } else if (fabs(whole_r - r) > off_s) {
        whole_r = -whole_q - whole_s;
    }
    return whole_r == (double)view->cell.r && 2 * whole_q + whole_r == (double)view->cell.n;
}

/* Tiled's way. The plane is cut into blocks, a cell wide and two lines high, that begin at the top
 * of a cell's upright sides. The candidates are the four cells that reach into the block. */
static bool nearest_in_block(const CellRule *rule, const CellView *view, Vector2 offset) {
    static const Site CANDIDATES[] = {{0, 0}, {-1, 1}, {1, 1}, {0, 2}};
    const double half_width = view->width / 2;
    const double stagger = (double)((view->cell.r + rule->first_line) & 1);
    const double top =
        2 * floor((offset.y + view->half_side + stagger * view->pitch) / (2 * view->pitch));
    const double middle = 2 * floor((offset.x / half_width + stagger + 1) / 2);
    bool is_candidate = false;
    for (size_t i = 0; i < G_N_ELEMENTS(CANDIDATES); i++) {
        const double x = (middle - stagger + (double)CANDIDATES[i].n) * half_width;
        const double y = (top - stagger + (double)CANDIDATES[i].r) * view->pitch;
        if (x * (x - 2 * offset.x) + y * (y - 2 * offset.y) < 0) {
            return false;
        }
        is_candidate |= x == 0 && y == 0;
    }
    return is_candidate;
}

/* Looks around the point, as far as rounding reaches, and tells only yes from no. */
static double sampled(const CellRule *rule, const CellView *view) {
    bool found = rule->gives(rule, view, view->offset);
    for (int row = -2; row <= 2 && !found; row++) {
        for (int col = -2; col <= 2 && !found; col++) {
            const Vector2 nearby = {view->offset.x + col * view->rounding,
                                    view->offset.y + row * view->rounding};
            found = rule->gives(rule, view, nearby);
        }
    }
    return found ? 0 : INFINITY;
}

static double as_drawn(const HexShape *stated) {
    return (stated->tip - stated->half_side) / stated->pitch;
}

/* The bisector between centres (B, P) apart has the slope B / P. */
static double on_screen(const HexShape *stated) {
    return pow(stated->half_width / stated->pitch, 2);
}

static double as_regular(const HexShape *stated) {
    (void)stated;
    return 1.0 / 3;
}

#define SEPARATELY " q and r separately, so its cells are rhombuses."
#define NOT_NEAREST " the cube coordinates, where cube rounding needs the nearest whole numbers."
#define AS_TILED                                                                                   \
    "It takes the nearest of four centres, as Tiled does. That is the drawn cell for regular "     \
    "hexagons only."

const CellRule CELL_RULES[] = {
    {hexagon, as_drawn, .kind = CELLS_DRAWN},
    {hexagon, on_screen, .kind = CELLS_NEAREST,
     .message = "It takes the nearest centre, which is the drawn cell for regular hexagons only."},
    {hexagon, as_regular, .kind = CELLS_NEAREST,
     .message = "It takes the nearest centre on a grid scaled to be regular, as cube rounding "
                "does. That is the drawn cell only if the side is half the tile's length."},
    {sampled, on_screen, .kind = CELLS_NEAREST, .message = AS_TILED, .gives = nearest_in_block},
    {sampled, on_screen, .kind = CELLS_NEAREST, .first_line = 1, .message = AS_TILED,
     .gives = nearest_in_block},
    {rectangle, as_drawn, 0.5, CELLS_RECTANGLES, .message = "staggered rectangles"},
    {rectangle, as_drawn, 0.5, CELLS_RECTANGLES, .unstaggered = true,
     .message = "a plain grid of rectangles"},
    {rectangle, as_drawn, 0.5, CELLS_RECTANGLES, .truncates = true,
     .message = "staggered rectangles"},
    {rectangle, as_drawn, 0.5, CELLS_RECTANGLES, .truncates = true, .unstaggered = true,
     .message = "a plain grid of rectangles"},
    {rhombus, as_drawn, 0.5, CELLS_AXIAL, .message = "It rounds" SEPARATELY},
    {rhombus, as_drawn, 0, CELLS_AXIAL, .message = "It takes the floor of" SEPARATELY},
    {rhombus, as_drawn, 1, CELLS_AXIAL, .message = "It takes the ceiling of" SEPARATELY},
    {rhombus, as_drawn, 0, CELLS_AXIAL, .truncates = true, .message = "It truncates" SEPARATELY},
    {rhombus, as_drawn, 0.5, CELLS_AXIAL, .truncates = true,
     .message = "It adds 0.5 and truncates" SEPARATELY},
    {sampled, as_drawn, 0, CELLS_AXIAL, .message = "It takes the floor of" NOT_NEAREST,
     .gives = cube_rounding},
    {sampled, as_drawn, 0, CELLS_AXIAL, .truncates = true, .message = "It truncates" NOT_NEAREST,
     .gives = cube_rounding},
    {sampled, as_drawn, 0.5, CELLS_CAST, .truncates = true,
     .message = "It rounds cube coordinates by adding 0.5 and truncating, which is wrong for "
                "negative ones, and one of the three nearly always is.",
     .gives = cube_rounding},
    {0},
};
