/* Under the right naming, x goes by a cell's n alone and y by its r, to within the cell. Under any
 * other, the points scatter more. */
#include "kernels/hex/finder/finder.h"

/* The bits of a naming's number are, from the lowest: two for the coords, swap, flip and flat. */
enum { NAMINGS = 32 * AXES_COUNT };

enum { PARTS = 24, PART_REACH = 3, PART_POINTS = 256 };

/* The variance of x in half-widths, and of y in rows, is 0.28 and 0.093 for a regular hexagon. A
 * plain rectangle that is taken for a staggered one has 0.58 across. */
#define MOST_SCATTER 3

/* Rounded constants shear the rows a little. More than this is a grid that is turned. */
#define MOST_SHEAR 0.2

static Layout naming_at(int number) {
    return (Layout){.coords = (CoordsKind)(number % 4),
                    .swap = number >> 2 & 1,
                    .flip_y = number >> 3 & 1,
                    .flat = number >> 4 & 1,
                    .axes = axes_at(number >> 5)};
}

/* Offset or doubled coordinates on turned axes are nobody's, and would match a grid that is askew.
 */
static bool is_plausible(const Layout *naming, const Layout *stated) {
    const Axes mirrored = naming->flat ? (Axes){AXIS_Q, AXIS_S} : (Axes){AXIS_S, AXIS_R};
    return naming->coords == COORDS_AXIAL || naming->axes.first == 0 ||
           axes_equal(naming->axes, mirrored) || axes_equal(naming->axes, stated->axes);
}

int count_contradictions(const Layout *naming, const Flags *given, const Layout *stated) {
    const bool has_coords = flag_text(given, FLAG(COORDS));
    const bool has_top = stated->flat || layout_has_offset_coords(stated);
    return (has_coords && naming->coords != stated->coords) +
           (has_top && naming->flat != stated->flat) + (stated->swap && !naming->swap) +
           (stated->flip_y && !naming->flip_y) +
           (flag_text(given, FLAG(AXES)) && !axes_equal(naming->axes, stated->axes));
}

/* Some namings give every cell the same name. Of those, the one of fewest flags is wanted. */
static double handicap(const Layout *naming, const Flags *given, const Layout *stated) {
    return 1 + 0.01 * (naming->swap + naming->flip_y + 1.5 * (naming->axes.first != 0)) +
           0.05 * count_contradictions(naming, given, stated);
}

static Answer name_of(const PlacedCell *named) {
    return cell_answer((int32_t)named->cell.x, (int32_t)named->cell.y);
}

static bool fit_centres(const GArray *patch, const Layout *naming, GArray *cells, Plane *plane) {
    g_array_set_size(cells, patch->len);
    for (size_t i = 0; i < patch->len; i++) {
        const PlacedCell *named = &g_array_index(patch, PlacedCell, i);
        Site cell;
        if (!layout_site(naming, name_of(named), &cell)) {
            return false;
        }
        g_array_index(cells, PlacedCell, i) =
            (PlacedCell){{(double)cell.n, (double)cell.r}, layout_transpose(naming, named->point)};
    }
    return plane_fit(plane, cells);
}

bool has_level_rows(const Plane *centres) {
    return fabs(centres->by_second.x) <=
               MOST_SHEAR * centres->by_second.y + centres->by_first.x / 8 &&
           fabs(centres->by_first.y) <= MOST_SHEAR * centres->by_first.x;
}

/* The product of the variances that are left, with no shear allowed. Infinite if they are great. */
static double scatter_of(const Plane *plane) {
    const Vector2 step = {plane->covariance.x / plane->cell_variance.x,
                          plane->covariance.y / plane->cell_variance.y};
    const Vector2 left = {plane->point_variance.x - step.x * plane->covariance.x,
                          plane->point_variance.y - step.y * plane->covariance.y};
    const Vector2 in_steps = {left.x / (step.x * step.x), left.y / (step.y * step.y)};
    if (!(step.x > 0 && step.y > 0 && in_steps.x < MOST_SCATTER && 4 * in_steps.y < MOST_SCATTER) ||
        !has_level_rows(plane)) {
        return INFINITY;
    }
    /* Doubled names read alike when flat. A cell is two steps across, and little over one down. */
    return left.x * left.y * (in_steps.x > in_steps.y ? 1 : 2);
}

bool find_naming(const GArray *patch, const Flags *given, const Layout *stated, Grid *grid) {
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(PlacedCell));
    bool has_odd_sum = false;
    for (size_t i = 0; i < patch->len; i++) {
        has_odd_sum |= name_along(name_of(&g_array_index(patch, PlacedCell, i)), 2) % 2 != 0;
    }
    double least = INFINITY;
    for (int number = 0; number < NAMINGS; number++) {
        const Layout naming = naming_at(number);
        Plane plane;
        if ((has_odd_sum || naming.coords == COORDS_DOUBLED) && is_plausible(&naming, stated) &&
            fit_centres(patch, &naming, cells, &plane)) {
            const double scatter = scatter_of(&plane) * handicap(&naming, given, stated);
            if (scatter < least * (1 - 0x1p-20)) {
                least = scatter;
                *grid = (Grid){naming, plane, .radius = 0};
            }
        }
    }
    for (size_t i = 0; least < INFINITY && i < patch->len; i++) {
        const Answer got = name_of(&g_array_index(patch, PlacedCell, i));
        grid->seen = name_box_with(i == 0 ? (NameBox){got, got} : grid->seen, got);
    }
    return least < INFINITY;
}

/* Those whose names are near the seed's, and whose points are within the distance of its point. */
static GArray *part_around(const GArray *patch, PlacedCell seed, double distance) {
    GArray *part = g_array_new(false, false, sizeof(PlacedCell));
    for (size_t i = 0; i < patch->len && part->len < PART_POINTS; i++) {
        const PlacedCell other = g_array_index(patch, PlacedCell, i);
        if (fmax(fabs(other.cell.x - seed.cell.x), fabs(other.cell.y - seed.cell.y)) <=
                PART_REACH &&
            fmax(fabs(other.point.x - seed.point.x), fabs(other.point.y - seed.point.y)) <=
                distance) {
            g_array_append_val(part, other);
        }
    }
    return part;
}

static size_t count_in_place(const GArray *patch, const Grid *grid) {
    size_t count = 0;
    for (size_t i = 0; i < patch->len; i++) {
        const PlacedCell named = g_array_index(patch, PlacedCell, i);
        Site cell;
        const bool is_cell = layout_site(&grid->naming, name_of(&named), &cell);
        const Vector2 offset = grid_offset(grid, cell, named.point);
        count += is_cell && fabs(offset.x) < 1.25 && fabs(offset.y) < 0.75;
    }
    return count;
}

/* A slip in cube rounding gives the right cell in parts of each hexagon, and in the others the cell
 * of another grid. Answers that are alike, at points nearby, are of one grid. Of grids that explain
 * about as many, the plainest is meant. */
bool find_naming_in_part(const GArray *patch, const Flags *given, const Layout *stated,
                         Grid *grid) {
    Plane whole;
    double best = 0;
    for (int seed = 0; seed < PARTS && (seed > 0 || plane_fit(&whole, patch)); seed++) {
        const double spread = sqrt(whole.point_variance.x + whole.point_variance.y);
        g_autoptr(GArray) part =
            part_around(patch, g_array_index(patch, PlacedCell, seed), ldexp(spread, -(seed % 3)));
        Plane plane;
        Grid own;
        if (plane_fit_trimmed(&plane, part) && find_naming(part, given, stated, &own)) {
            const double merit = (double)count_in_place(patch, &own) /
                                 (1 + 40 * (handicap(&own.naming, given, stated) - 1));
            *grid = merit > best ? own : *grid;
            best = fmax(merit, best);
        }
    }
    return best > 0;
}
