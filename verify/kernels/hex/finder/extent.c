/* Each round looks a few times as far as the last, which is as far as its centres can be trusted.
 */
#include "kernels/hex/finder/finder.h"
#include "model/promise.h"

enum {
    ROUND_POINTS = 512,
    CENTRE_POINTS = 3072,
    GROWTH = 4,
    MOST_ROUNDS = 24,
    LEAST_LIMIT = 24,
    LIMIT_OF_MAPS = 64, /* times that of code with no bounds */
    LEAST_POSITIVE = 16
};

Vector2 grid_offset(const Grid *grid, Site cell, Vector2 point) {
    const Vector2 centre = plane_point(&grid->centres, (Vector2){(double)cell.n, (double)cell.r});
    point = layout_transpose(&grid->naming, point);
    return (Vector2){(point.x - centre.x) / grid->centres.by_first.x,
                     (point.y - centre.y) / grid->centres.by_second.y};
}

/* Whether the answer is a cell at or beside the point. */
static bool is_in_place(const Inquiry *inquiry, const Grid *grid, const Sample *sample,
                        Site *cell) {
    if (is_outside_answer(inquiry, sample->got) || !layout_site(&grid->naming, sample->got, cell)) {
        return false;
    }
    const Vector2 offset = grid_offset(grid, *cell, sample->point);
    return fabs(offset.x) < 3.5 && fabs(offset.y) < 1.75;
}

static Site middle_cell(const Grid *grid) {
    const NameBox seen = grid->seen;
    Site cell;
    layout_site(&grid->naming,
                cell_answer(seen.least.col + (seen.most.col - seen.least.col) / 2,
                            seen.least.row + (seen.most.row - seen.least.row + 1) / 2),
                &cell);
    return cell;
}

bool grid_holds(const Grid *grid, Site cell, bool is_inner) {
    if (grid->radius > 0) {
        const Site middle = middle_cell(grid);
        return site_distance((Site){cell.n - middle.n, cell.r - middle.r}) <=
               grid->radius - is_inner;
    }
    bool holds = name_box_holds(grid->seen, layout_name(&grid->naming, cell));
    for (int side = 0; holds && is_inner && side < HEX_SIDES; side++) {
        holds = name_box_holds(grid->seen, layout_name(&grid->naming, site_neighbour(cell, side)));
    }
    return holds;
}

/* Anywhere in a rectangle that is as large as the cell. */
static void add_near(Inquiry *inquiry, const Grid *grid, Answer name) {
    Site cell;
    layout_site(&grid->naming, name, &cell);
    const double n = (double)cell.n + rng_uniform(&inquiry->rng, -1, 1);
    const double r = (double)cell.r + rng_uniform(&inquiry->rng, -0.5, 0.5);
    inquiry_add(inquiry,
                layout_transpose(&grid->naming, plane_point(&grid->centres, (Vector2){n, r})));
}

static void refit(const Inquiry *inquiry, Grid *grid, Samples samples, NameBox trusted) {
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(PlacedCell));
    for (const Sample *sample = samples.first; sample < samples.end; sample++) {
        Site cell;
        if (is_in_place(inquiry, grid, sample, &cell) && is_telling_answer(inquiry, sample->got) &&
            name_box_holds(trusted, sample->got) &&
            (grid->radius == 0 || grid_holds(grid, cell, inquiry->clamps))) {
            g_array_append_vals(cells,
                                &(PlacedCell){{(double)cell.n, (double)cell.r},
                                              layout_transpose(&grid->naming, sample->point)},
                                1);
        }
    }
    Plane plane;
    if (cells->len >= ROUND_POINTS / 8 && plane_fit(&plane, cells) && plane.by_first.x > 0 &&
        plane.by_second.y > 0) {
        grid->centres = plane;
    }
}

static NameBox widened(NameBox box, int32_t by) {
    return (NameBox){cell_answer(box.least.col - by, box.least.row - by),
                     cell_answer(box.most.col + by, box.most.row + by)};
}

/* Code with no bounds is followed as far as the battery goes. */
static int32_t limit_in_cells(const Inquiry *inquiry, const Grid *grid) {
    const Vector2 step = {grid->centres.by_first.x, grid->centres.by_second.y};
    const double range = fmin(resolved_range(&F32, fmin(step.x, step.y)), DEFAULT_RANGE);
    const double cells = range / fmax(3 * step.x, 1.5 * step.y);
    return (int32_t)fmax(cells, LEAST_LIMIT) *
           (inquiry->says_outside || inquiry->clamps ? LIMIT_OF_MAPS : 1);
}

/* Sides are numbered: the least of each number of a name, then the most. */
static int32_t *side_of(NameBox *box, int side) {
    return &(side / 2 ? &box->most : &box->least)->outputs[side % 2];
}

static int outward(int side) {
    return side / 2 ? 1 : -1;
}

/* Asks all over the window, and just past each side of what was seen. */
static void look(Inquiry *inquiry, Grid *grid, NameBox window) {
    for (int i = 0; i < ROUND_POINTS; i++) {
        add_near(inquiry, grid, random_name(&inquiry->rng, window));
    }
    for (int i = 0; i < ROUND_POINTS / 2; i++) {
        const int side = i % 4;
        const int32_t end = *side_of(&grid->seen, side);
        const double margin = abs(*side_of(&window, side) - end);
        Answer name = random_name(&inquiry->rng, grid->seen);
        name.outputs[side % 2] =
            end + outward(side) * (int32_t)ceil(rng_log_uniform(&inquiry->rng, 1, margin));
        add_near(inquiry, grid, name);
    }
    const Samples asked = inquiry_ask(inquiry);
    for (const Sample *sample = asked.first; sample < asked.end; sample++) {
        Site cell;
        if (is_in_place(inquiry, grid, sample, &cell)) {
            grid->seen = name_box_with(grid->seen, sample->got);
        }
    }
    if (asked.end - asked.first > ROUND_POINTS) {
        refit(inquiry, grid, (Samples){asked.first, asked.first + ROUND_POINTS}, window);
    }
}

static void follow_cells(Inquiry *inquiry, Grid *grid) {
    NameBox limit = widened(grid->seen, limit_in_cells(inquiry, grid));
    int32_t growth[4] = {1, 1, 1, 1};
    /* The first quiet round may have gone by centres that were fitted far from the rim. */
    for (int round = 0, quiet = 0; quiet < 2 && round < MOST_ROUNDS; round++) {
        NameBox before = grid->seen;
        NameBox window = before;
        for (int side = 0; side < 4; side++) {
            const int32_t room = outward(side) * (*side_of(&limit, side) - *side_of(&before, side));
            *side_of(&window, side) += outward(side) * MAX(MIN(GROWTH * growth[side], room), 2);
        }
        look(inquiry, grid, window);
        quiet++;
        for (int side = 0; side < 4; side++) {
            const int32_t end = *side_of(&grid->seen, side);
            growth[side] = abs(end - *side_of(&before, side));
            grid->ends[side % 2][side / 2] = outward(side) * (*side_of(&limit, side) - end) > 0;
            quiet = growth[side] > 0 && grid->ends[side % 2][side / 2] ? 0 : quiet;
        }
    }
}

/* A hexagon of radius R spans 2 R rows, and leaves the corners of its names' box empty. */
static int32_t find_radius(const Inquiry *inquiry, const Grid *grid) {
    const Site middle = middle_cell(grid);
    const Samples all = inquiry_all(inquiry);
    int64_t radius = 0;
    int64_t rows = 0;
    for (const Sample *sample = all.first; sample < all.end; sample++) {
        Site cell;
        if (is_in_place(inquiry, grid, sample, &cell)) {
            radius = MAX(radius, site_distance((Site){cell.n - middle.n, cell.r - middle.r}));
            rows = MAX(rows, llabs(cell.r - middle.r));
        }
    }
    bool is_within = rows == radius && (middle.n - middle.r) % 2 == 0;
    for (int side = 0; is_within && side < HEX_SIDES; side++) {
        const Site step = site_neighbour((Site){0, 0}, side);
        is_within =
            grid_holds(grid, (Site){middle.n + radius * step.n, middle.r + radius * step.r}, false);
    }
    return is_within ? (int32_t)radius : 0;
}

void find_extent(Inquiry *inquiry, Grid *grid) {
    follow_cells(inquiry, grid);
    grid->radius = grid_is_bounded(grid) ? find_radius(inquiry, grid) : 0;
    NameBox trusted = grid->seen;
    for (int number = 0; number < 2; number++) {
        if (trusted.most.outputs[number] >= LEAST_POSITIVE) {
            trusted.least.outputs[number] = MAX(trusted.least.outputs[number], 1);
        }
    }
    /* The points cover every trusted cell whole, so that their mean is its centre. */
    for (int i = 0; i < CENTRE_POINTS; i++) {
        add_near(inquiry, grid, random_name(&inquiry->rng, widened(trusted, 1)));
    }
    refit(inquiry, grid, inquiry_ask(inquiry), trusted);
}
