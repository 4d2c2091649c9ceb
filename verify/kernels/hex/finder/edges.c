/* Each round asks about points in a narrower band along the edges of the hexagons so far, and moves
 * their constants to explain every answer. Code with cells of another shape stops that early, and
 * is then left with the constants that its centres give. */
#include "kernels/hex/finder/finder.h"
#include "model/promise.h"

enum {
    ROUND_POINTS = 384,
    CONFIRMING_POINTS = 1536,
    MOST_CONSTRAINTS = 16384,
    MOST_TRIES = 48,
    NARROWING = 6,
    TELLING_ROUNDS = 3 /* after which the edges say more than the centres */
};

/* As a share of the cell. */
#define FIRST_BAND 0.5
#define WIDE_BAND 0.125
#define FINEST_BAND 0x1p-30

/* Of the default tolerance. The rest is left for the points that were not asked about. */
#define SLACK_SHARE 0.25

/* In standard errors. */
#define CONFIDENCE 4

typedef struct {
    Inquiry *inquiry;
    const Grid *grid;
    bool is_inner;  /* it keeps away from the rim and from negative names, where much code errs */
    Problem rough;  /* with the layout so far */
    bool tries_rim; /* the rim's outer edges too, beyond which it says no cell */
} Probing;

static Fit fit_of_centres(const Grid *grid) {
    const Plane *plane = &grid->centres;
    const Vector2 step = {plane->by_first.x, plane->by_second.y};
    const Vector2 origin = layout_transpose(&grid->naming, plane_point(plane, (Vector2){0, 0}));
    const Vector2 tile = layout_transpose(&grid->naming, (Vector2){2 * step.x, step.y * 4 / 3});
    Layout layout = grid->naming;
    layout.width = tile.x;
    layout.height = tile.y;
    layout.side = step.y * 2 / 3;
    layout.origin_x = origin.x;
    layout.origin_y = origin.y;
    Fit fit = {.model = hex_model(CELL_RULES, &layout)};
    const Vector2 mean = plane->mean.cell;
    const Vector2 error = {CONFIDENCE * sqrt(plane->scatter.x / (double)plane->count),
                           CONFIDENCE * sqrt(plane->scatter.y / (double)plane->count)};
    const double leverage = sqrt(1 + mean.x * mean.x / plane->cell_variance.x +
                                 mean.y * mean.y / plane->cell_variance.y);
    fit.model.spread[WIDTH] = 2 * error.x / sqrt(plane->cell_variance.x);
    fit.model.spread[PITCH] = error.y / sqrt(plane->cell_variance.y);
    fit.model.spread[ACROSS] = error.x * leverage;
    fit.model.spread[DOWN] = error.y * leverage;
    return fit;
}

void fit_clear(Fit *fit) {
    g_clear_pointer(&fit->observations, g_free);
    g_clear_pointer(&fit->constraints.items, g_free);
}

void fit_forget_edges(Fit *fit, const Grid *grid) {
    fit_clear(fit);
    *fit = fit_of_centres(grid);
}

static double tolerance_at(const Probing *probing, Vector2 point) {
    const Input input = {{point.x, point.y}};
    return fmin(rounding_depth(&probing->rough, &input), tolerance_cap(&probing->rough, &input));
}

/* The origin is known from the near cells, and the spacing from the far ones. */
static Answer near_or_far_name(Rng *rng, NameBox box) {
    const int32_t span = MAX(box.most.col - box.least.col, box.most.row - box.least.row) + 1;
    const int kind = rng_int(rng, 0, 3);
    const int32_t reach = kind < 2 ? (int32_t)ceil(rng_log_uniform(rng, 2, kind ? span : 3)) : span;
    for (int number = 0; number < 2; number++) {
        int32_t *least = &box.least.outputs[number];
        int32_t *most = &box.most.outputs[number];
        const int32_t middle = CLAMP(0, *least, *most);
        *least = MAX(*least, middle - reach);
        *most = MIN(*most, middle + reach);
    }
    return random_name(rng, box);
}

static bool is_probed(const Probing *probing, Site cell) {
    const Answer name = layout_name(&probing->grid->naming, cell);
    const Answer most = probing->grid->seen.most;
    return grid_holds(probing->grid, cell, probing->is_inner) &&
           (!probing->is_inner ||
            ((name.col > 0 || most.col < 3) && (name.row > 0 || most.row < 3)));
}

/* A point near an edge between two cells. Returns how far it is from the edge, over how far it may
 * be; infinite if the cells will not do. */
static double try_edge(const Probing *probing, double band, Vector2 *point) {
    Rng *rng = &probing->inquiry->rng;
    const Layout *layout = layout_of(&probing->rough);
    const Answer name = near_or_far_name(rng, probing->grid->seen);
    const int side = rng_int(rng, 0, HEX_SIDES - 1);
    Site cell;
    if (!layout_site(&probing->grid->naming, name, &cell) || !is_probed(probing, cell) ||
        !(probing->tries_rim || is_probed(probing, site_neighbour(cell, side)))) {
        return INFINITY;
    }
    /* Past a corner on the rim, answers may be clamped. */
    const double inset =
        band > 0 || (probing->inquiry->clamps && !grid_holds(probing->grid, cell, true)) ? 0.05 : 0;
    const HexShape shape = layout_shape(layout);
    const Vector2 start = layout_edge_point(layout, cell, side, 0);
    const Vector2 end = layout_edge_point(layout, cell, side, 1);
    const Vector2 edge = {end.x - start.x, end.y - start.y};
    const Vector2 way = layout_transpose(layout, side % 3 == 1 ? (Vector2){1, 0} : (Vector2){0, 1});
    const double width = fmax(band * (side % 3 == 1 ? shape.half_width : shape.pitch),
                              2 * SLACK_SHARE * tolerance_at(probing, start));
    const double crossing = fabs(edge.x * way.y - edge.y * way.x);
    double least = INFINITY;
    /* Few whole points lie in a narrow band. */
    for (int tries = 0; tries < MOST_TRIES && least > 1; tries++) {
        const double share = rng_uniform(rng, inset, 1 - inset);
        const double off = rng_uniform(rng, -width, width);
        const Vector2 tried =
            inquiry_snap(probing->inquiry, (Vector2){start.x + share * edge.x + off * way.x,
                                                     start.y + share * edge.y + off * way.y});
        const double distance =
            fabs(edge.x * (tried.y - start.y) - edge.y * (tried.x - start.x)) / crossing / width;
        if (distance < least) {
            least = distance;
            *point = tried;
        }
    }
    return least;
}

static void add_edge_points(const Probing *probing, double band, int count) {
    for (int added = 0, tries = 0; added < count && tries < MOST_TRIES * count; tries++) {
        Vector2 point = {0, 0};
        if (try_edge(probing, band, &point) < INFINITY) {
            inquiry_add(probing->inquiry, point);
            added++;
        }
    }
}

/* The name that it would have, of the nearest cell that is off the map; or no cell. */
static Answer cell_off_map(const Fit *fit, const Probing *probing, Vector2 point) {
    const Site near = layout_site_near(layout_of(&probing->rough), point);
    Answer nearest = cell_answer(NO_CELL, NO_CELL);
    double least = INFINITY;
    for (int side = 0; side <= HEX_SIDES; side++) {
        const Site cell = side < HEX_SIDES ? site_neighbour(near, side) : near;
        const Answer name = layout_name(&probing->grid->naming, cell);
        const double excess = fit->model.excess(&fit->model, (Input){{point.x, point.y}}, name);
        if (excess < least && !grid_holds(probing->grid, cell, false)) {
            least = excess;
            nearest = name;
        }
    }
    return least < feature_size(&probing->rough) / 16 ? nearest : cell_answer(NO_CELL, NO_CELL);
}

/* An answer that is nowhere near is left to the check. False if many are. */
static bool add_constraints(Fit *fit, const Probing *probing, double band, int count) {
    const Inquiry *inquiry = probing->inquiry;
    const Grid *grid = probing->grid;
    add_edge_points(probing, band, count);
    const Samples asked = inquiry_ask(probing->inquiry);
    /* Such points may have left the map. */
    const double step = fmin(grid->centres.by_first.x, grid->centres.by_second.y);
    const bool skips_rim = inquiry->clamps && band + inquiry->quantum / step > WIDE_BAND;
    int strays = 0;
    for (const Sample *sample = asked.first;
         sample < asked.end && fit->constraints.count < MOST_CONSTRAINTS; sample++) {
        const bool is_outside = is_outside_answer(inquiry, sample->got);
        const Answer name = is_outside && probing->tries_rim
                                ? cell_off_map(fit, probing, sample->point)
                                : sample->got;
        if (is_outside && (!probing->tries_rim || name.col == NO_CELL)) {
            continue;
        }
        Site cell;
        const bool is_cell = layout_site(&grid->naming, name, &cell);
        const Vector2 offset = grid_offset(grid, cell, sample->point);
        if (!is_cell || fabs(offset.x) > 1.5 || fabs(offset.y) > 1.2) {
            strays += grid_holds(grid, cell, skips_rim) || !skips_rim;
        } else if (is_outside || grid_holds(grid, cell, skips_rim)) {
            Observation *observation = &fit->observations[fit->constraints.count];
            *observation =
                (Observation){.point = {{sample->point.x, sample->point.y}}, .example.got = name};
            fit->constraints.items[fit->constraints.count++] =
                (Constraint){observation, SLACK_SHARE * tolerance_at(probing, sample->point)};
        }
    }
    return asked.end > asked.first && strays < count / 4;
}

/* A fit may widen the spreads, which are bounds all the same. */
static bool refit(Fit *fit) {
    FaultModel model = fit->model;
    if (!model_fit(&model, &fit->constraints)) {
        return false;
    }
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        const double moved = fabs(model.constants[constant] - fit->model.constants[constant]);
        model.spread[constant] = fmin(model.spread[constant], fit->model.spread[constant] + moved);
    }
    fit->model = model;
    return true;
}

static void drop_constraints(Fit *fit, size_t kept) {
    fit->constraints.count = kept;
    fit->constraints.refutations = 0;
}

static Problem rough_problem(const Inquiry *inquiry, FaultModel model) {
    model.constants[SLANT] = CLAMP(model.constants[SLANT], 0.01, 0.99);
    return hex_problem(inquiry->problem->precision, hex_model_layout(&model));
}

/* Returns how many rounds' answers the fit explains. */
static int close_in(Fit *fit, Probing *probing) {
    *fit = fit_of_centres(probing->grid);
    fit->observations = g_new(Observation, MOST_CONSTRAINTS);
    fit->constraints.items = g_new(Constraint, MOST_CONSTRAINTS);
    fit->is_whole = probing->inquiry->quantum == 1;
    FaultModel *model = &fit->model;
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        model->spread[constant] *= 3;
    }
    model->spread[ACROSS] += probing->inquiry->quantum;
    model->spread[DOWN] += probing->inquiry->quantum;
    model->spread[SLANT] = 0.5;
    double band = FIRST_BAND;
    for (int rounds = 0;; rounds++) {
        probing->rough = rough_problem(probing->inquiry, *model);
        const double size = feature_size(&probing->rough);
        const size_t kept = fit->constraints.count;
        if (!add_constraints(fit, probing, band, ROUND_POINTS) || !refit(fit)) {
            /* The code's edges are blurred by about this much. */
            drop_constraints(fit, kept);
            for (size_t i = 0; i < kept; i++) {
                fit->constraints.items[i].slack += band * size / 2;
            }
            for (int constant = SLANT; constant <= DOWN; constant++) {
                model->spread[constant] +=
                    constant == SHEAR ? 0 : band * (constant == SLANT ? 4 : size);
            }
            return rounds;
        }
        if (band < FINEST_BAND || band * size < tolerance_at(probing, probing->rough.origin)) {
            fit->is_exact = true;
            return rounds + 1;
        }
        band /= NARROWING;
    }
}

static bool has_two_rows(const Grid *grid) {
    const int row = grid->naming.flat == grid->naming.swap;
    return grid->seen.most.outputs[row] - grid->seen.least.outputs[row] == 1;
}

Fit fit_edges(Inquiry *inquiry, const Grid *grid) {
    Fit best = fit_of_centres(grid);
    int most_rounds = TELLING_ROUNDS - 1;
    const double quantum = inquiry->quantum;
    /* Code may drop the fractions of its inputs. */
    const bool may_be_whole = quantum == 0 && grid->centres.by_first.x > 3;
    /* The one line of edges between two rows does not show how far apart they are. */
    const bool needs_rim = inquiry->says_outside && grid_is_bounded(grid) && has_two_rows(grid);
    for (int attempt = 0; attempt < (may_be_whole ? 4 : 2) && !best.is_exact; attempt++) {
        inquiry->quantum = attempt < 2 ? quantum : 1;
        Fit fit;
        const int rounds = close_in(&fit, &(Probing){inquiry, grid, .is_inner = attempt % 2,
                                                     .tries_rim = needs_rim && attempt % 2 == 0});
        fit.is_inner = attempt % 2;
        if (fit.is_exact || rounds > most_rounds) {
            fit_clear(&best);
            best = fit;
            most_rounds = rounds;
        } else {
            fit_clear(&fit);
        }
    }
    best.may_be_pixels = quantum == 1 && best.is_exact;
    inquiry->quantum = best.is_whole ? 1 : quantum;
    return best;
}

bool fit_confirms(Fit *fit, Inquiry *inquiry, const Grid *grid, const FaultModel *rounded) {
    const size_t kept = fit->constraints.count;
    if (!fit->is_exact) {
        return true;
    }
    const Probing probing = {inquiry, grid, fit->is_inner, rough_problem(inquiry, *rounded),
                             inquiry->says_outside && grid_is_bounded(grid) && !fit->is_inner};
    add_constraints(fit, &probing, 0, CONFIRMING_POINTS);
    bool holds = true;
    for (size_t i = kept; holds && i < fit->constraints.count; i++) {
        const Constraint *constraint = &fit->constraints.items[i];
        holds = rounded->excess(rounded, constraint->observation->point,
                                constraint->observation->example.got) <= constraint->slack;
    }
    if (holds || refit(fit)) {
        return holds;
    }
    drop_constraints(fit, kept);
    return true;
}
