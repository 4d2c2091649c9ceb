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
    const int64_t whole_q = (view->cell.n - view->cell.r) / 2;
    const double past_q = q_spacing * past_whole(rule, whole_q, q);
    const double past_r = view->pitch * past_whole(rule, view->cell.r, r);
    if (rule->axes == AXES_Q_R) {
        return fmax(past_q, past_r);
    }
    return fmax(rule->axes == AXES_Q_S ? past_q : past_r,
                q_spacing * past_whole(rule, -whole_q - view->cell.r, -q - r));
}

static double made_whole(const CellRule *rule, double value) {
    return rule->truncates ? trunc(value + rule->bias) : floor(value + rule->bias);
}

static bool cube_rounding(const CellRule *rule, const CellView *view, Vector2 offset) {
    const Vector2 axial = fractional_axial(view, offset);
    const double q = axial.x;
    const double r = axial.y;
    double whole_q = made_whole(rule, q);
    double whole_r = made_whole(rule, r);
    const double whole_s = made_whole(rule, -q - r);
    const double off_s = fabs(whole_s + q + r);
    if (fabs(whole_q - q) > fmax(fabs(whole_r - r), off_s)) {
        whole_q = -whole_r - whole_s;
    } else if (fabs(whole_r - r) > off_s) {
        whole_r = -whole_q - whole_s;
    }
    return is_viewed_cell(view, whole_q, whole_r);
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

/* Cube rounding draws its boundaries at multiples of 30 degrees, so one of these ways is the
 * shortest across. */
static bool gives_at_distance(const CellRule *rule, const CellView *view, double distance) {
    const double c = sqrt(3) / 2;
    const double cosines[12] = {1, c, 0.5, 0, -0.5, -c, -1, -c, -0.5, 0, 0.5, c};
    /* An answer that is given only on a line of ties would never be met by chance. */
    CellView blurred = *view;
    blurred.rounding = fmax(view->rounding, distance / 4);
    bool found = false;
    for (int way = 0; way < 12 && !found; way++) {
        const Vector2 offset = {view->offset.x + distance * cosines[way],
                                view->offset.y + distance * cosines[(way + 9) % 12]};
        found = rule->gives(rule, &blurred, offset);
    }
    return found;
}

static double distance_to_cell(const CellRule *rule, const CellView *view) {
    double far = view->pitch / 64;
    while (!gives_at_distance(rule, view, far)) {
        far *= 2;
        if (far > view->pitch / 4) {
            return INFINITY;
        }
    }
    double near = 0;
    for (int i = 0; i < 36; i++) {
        const double middle = (near + far) / 2;
        *(gives_at_distance(rule, view, middle) ? &far : &near) = middle;
    }
    return far;
}

double sampled_excess(const CellRule *rule, const CellView *view) {
    bool found = rule->gives(rule, view, view->offset);
    if (!found && view->is_being_fitted) {
        return distance_to_cell(rule, view);
    }
    for (int row = -2; row <= 2 && !found; row++) {
        for (int col = -2; col <= 2 && !found; col++) {
            const Vector2 nearby = {view->offset.x + col * view->rounding,
                                    view->offset.y + row * view->rounding};
            found = rule->gives(rule, view, nearby);
        }
    }
    return found ? 0 : INFINITY;
}

double slant_as_drawn(const HexShape *stated) {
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

#define SEPARATELY(verb, bias, is_cast)                                                            \
    {rhombus, slant_as_drawn, bias, CELLS_AXIAL, AXES_Q_R, is_cast, .message = (verb)},            \
        {rhombus, slant_as_drawn, bias, CELLS_AXIAL, AXES_Q_S, is_cast, .message = (verb)}, {      \
        rhombus, slant_as_drawn, bias, CELLS_AXIAL, AXES_R_S, is_cast, .message = (verb)           \
    }
#define NOT_NEAREST " the cube coordinates, where cube rounding needs the nearest whole numbers."
#define AS_TILED                                                                                   \
    "It takes the nearest of four centres, as Tiled does. That is the drawn cell for regular "     \
    "hexagons only."

const CellRule CELL_RULES[] = {
    {hexagon, slant_as_drawn, .kind = CELLS_DRAWN},
    {hexagon, on_screen, .kind = CELLS_NEAREST,
     .message = "It takes the nearest centre, which is the drawn cell for regular hexagons only."},
    {hexagon, as_regular, .kind = CELLS_NEAREST,
     .message = "It takes the nearest centre on a grid scaled to be regular, as cube rounding "
                "does. That is the drawn cell only if the side is half the tile's length."},
    {sampled_excess, on_screen, .kind = CELLS_NEAREST, .message = AS_TILED,
     .gives = nearest_in_block},
    {sampled_excess, on_screen, .kind = CELLS_NEAREST, .first_line = 1, .message = AS_TILED,
     .gives = nearest_in_block},
    {rectangle, slant_as_drawn, 0.5, CELLS_RECTANGLES, .message = "staggered rectangles"},
    {rectangle, slant_as_drawn, 0.5, CELLS_RECTANGLES, .unstaggered = true,
     .message = "a plain grid of rectangles"},
    {rectangle, slant_as_drawn, 0.5, CELLS_RECTANGLES, .truncates = true,
     .message = "staggered rectangles"},
    {rectangle, slant_as_drawn, 0.5, CELLS_RECTANGLES, .truncates = true, .unstaggered = true,
     .message = "a plain grid of rectangles"},
    SEPARATELY("rounds", 0.5, false),
    SEPARATELY("takes the floor of", 0, false),
    SEPARATELY("takes the ceiling of", 1, false),
    SEPARATELY("truncates", 0, true),
    SEPARATELY("adds 0.5 and truncates", 0.5, true),
    {sampled_excess, slant_as_drawn, 0, CELLS_AXIAL, .message = "It takes the floor of" NOT_NEAREST,
     .gives = cube_rounding},
    {sampled_excess, slant_as_drawn, 0, CELLS_AXIAL, .truncates = true,
     .message = "It truncates" NOT_NEAREST, .gives = cube_rounding},
    {sampled_excess, slant_as_drawn, 0.5, CELLS_CAST, .truncates = true,
     .message = "It rounds cube coordinates by adding 0.5 and truncating, which is wrong for "
                "negative ones, and one of the three nearly always is.",
     .gives = cube_rounding},
    {0},
};
