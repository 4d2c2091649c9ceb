/* Looks through namings, cell shapes and constants, the fewest changes first. */
#include "kernels/hex/causes/fault_model.h"

enum { NAMINGS = 64, TREND_CONSTRAINTS = 768, EXAMPLE_TRIES = 32768, EXAMPLE_PROBES = 256 };

/* Rounded constants shear the grid a little. More than this is some other mistake. */
#define MOST_SHEAR 0.1

/* A line through the points' coordinates on one axis, against their cells' numbers. */
typedef struct {
    double step, start;
    double step_spread, start_spread;
} Trend;

typedef struct {
    Layout naming;
    Trend across, down; /* by half-widths, and by rows */
    double shear;       /* what had to be taken out for `across` to be a line */
} Lattice;

typedef struct {
    double position[TREND_CONSTRAINTS], number[TREND_CONSTRAINTS];
    size_t count;
    double slack;
} Series;

/* Least squares, with the numbers as the noisy side. False if they are not near any rising line. */
static bool find_trend(const Series *series, double stated_step, Trend *found) {
    double mean_position = 0;
    double mean_number = 0;
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < series->count; i++) {
        mean_position += series->position[i] / (double)series->count;
        mean_number += series->number[i] / (double)series->count;
        least = fmin(least, series->number[i]);
        most = fmax(most, series->number[i]);
    }
    double squares = 0;
    double products = 0;
    for (size_t i = 0; i < series->count; i++) {
        squares += (series->position[i] - mean_position) * (series->position[i] - mean_position);
        products += (series->position[i] - mean_position) * (series->number[i] - mean_number);
    }
    const double step = most - least > 3 ? squares / products : stated_step;
    /* Rhombuses that are truncated toward zero reach three half-widths from their centre. */
    const double scatter = 6 * step + series->slack;
    *found = (Trend){step, mean_position - step * mean_number,
                     fmin(0.6 * step, 2 * scatter / (most - least + 1)), scatter};
    found->start_spread += found->step_spread * fabs(mean_number);
    bool is_near = step > 0 && isfinite(step);
    for (size_t i = 0; is_near && i < series->count; i++) {
        is_near = fabs(series->position[i] - found->start - step * series->number[i]) <= scatter;
    }
    return is_near;
}

static double covariance(const double first[], const double second[], size_t count) {
    double sum_first = 0;
    double sum_second = 0;
    double products = 0;
    for (size_t i = 0; i < count; i++) {
        sum_first += first[i] - first[0];
        sum_second += second[i] - second[0];
        products += (first[i] - first[0]) * (second[i] - second[0]);
    }
    return products - sum_first * sum_second / (double)count;
}

/* Fits number = a x + b y, and takes the part that is due to y out of each x. Returns -b / a. */
static double remove_shear(Series *across, const Series *down, double origin_y) {
    const double *x = across->position;
    const double *y = down->position;
    const double xy = covariance(x, y, down->count);
    const double xn = covariance(x, across->number, down->count);
    const double yn = covariance(y, across->number, down->count);
    const double shear = (xn * xy - yn * covariance(x, x, down->count)) /
                         (xn * covariance(y, y, down->count) - yn * xy);
    for (size_t i = 0; i < down->count; i++) {
        across->position[i] -= shear * (y[i] - origin_y);
    }
    return shear;
}

static bool find_lattice(const Constraints *constraints, Lattice *found) {
    const Layout *naming = &found->naming;
    Series across = {.count = 0};
    Series down = {.count = 0};
    for (size_t i = 0; i < constraints->count; i += constraints->count / TREND_CONSTRAINTS + 1) {
        const Observation *observation = constraints->items[i].observation;
        Site cell;
        if (means_outside(naming, observation->example.got)) {
            continue;
        }
        if (!layout_site(naming, observation->example.got, &cell)) {
            return false;
        }
        const Vector2 turned = layout_transpose(
            naming, (Vector2){observation->point.values[IN_X], observation->point.values[IN_Y]});
        across.position[across.count] = turned.x;
        across.number[across.count++] = (double)cell.n;
        down.position[down.count] = turned.y;
        down.number[down.count++] = (double)cell.r;
        across.slack = down.slack = fmax(down.slack, constraints->items[i].slack);
    }
    const HexShape stated = layout_shape(naming);
    found->shear = 0;
    if (down.count == 0 || !find_trend(&down, stated.pitch, &found->down)) {
        return false;
    }
    if (find_trend(&across, stated.half_width, &found->across)) {
        return true;
    }
    found->shear = remove_shear(&across, &down, stated.origin.y);
    return fabs(found->shear) < MOST_SHEAR &&
           find_trend(&across, stated.half_width, &found->across);
}

/* The bits of `changes` are, from the lowest: two for the coords, swap, flip, flat and the
 * first number. */
static Layout renamed(Layout stated, unsigned changes) {
    Layout other = stated;
    other.coords = (CoordsKind)((stated.coords + changes) % 4);
    other.swap ^= changes >> 2 & 1;
    other.flip_y ^= changes >> 3 & 1;
    other.flat ^= changes >> 4 & 1;
    other.first = changes >> 5 & 1 ? stated.first == 0 : stated.first;
    if (other.flat != stated.flat && stated.size == 0) {
        other.side *= other.flat ? stated.width / stated.height : stated.height / stated.width;
    }
    return other;
}

/* What is blamed. The first four also say which constants are fitted. */
enum {
    FREE_ORIGIN = 1,
    FREE_SPACING = 2,
    FREE_SLANT = 4,
    FREE_SHEAR = 8,
    KEPT_REGULAR = 16,
    OTHER_NAMING = 32,
    OTHER_CELLS = 64 /* shifted left by the kind */
};

static const unsigned FREEDOMS[] = {
    0,
    FREE_ORIGIN,
    FREE_SLANT,
    FREE_SPACING | KEPT_REGULAR,
    FREE_SPACING,
    FREE_ORIGIN | FREE_SPACING | KEPT_REGULAR,
    FREE_ORIGIN | FREE_SPACING,
    FREE_SLANT | FREE_SPACING,
    FREE_SHEAR | FREE_SPACING,
    FREE_SLANT | FREE_SPACING | FREE_ORIGIN,
};

/* The first few freedoms are a single mistake each. */
enum { SINGLE_FREEDOMS = 5 };

static bool is_worth_trying(const CellRule *rule, unsigned freedom, const FaultModel *model,
                            SlackKind slack) {
    if (freedom == FREE_SLANT && slack >= SLACK_FRACTIONS) {
        return false; /* too many mistakes look like that, to within a pixel */
    }
    if (rule->gives && freedom != 0) {
        return false;
    }
    switch (rule->kind) {
    case CELLS_DRAWN:
        return true;
    case CELLS_NEAREST:
        /* With another spacing too, these would just be other hexagons. */
        return freedom <= FREE_ORIGIN &&
               fabs(model->constants[SLANT] -
                    hex_model(CELL_RULES, naming_of(model)).constants[SLANT]) > 1e-9;
    default:
        return !(freedom & (FREE_SLANT | KEPT_REGULAR)) &&
               (rule->kind == CELLS_AXIAL || !(freedom & FREE_SHEAR));
    }
}

static void set_free(FaultModel *model, int constant, double start, double spread) {
    model->constants[constant] = start;
    model->spread[constant] = spread;
}

static void loosen(FaultModel *model, unsigned freedom, const Lattice *lattice) {
    model->has_linked_constants = freedom & KEPT_REGULAR;
    if (freedom & FREE_ORIGIN) {
        set_free(model, ACROSS, lattice->across.start, lattice->across.start_spread);
        set_free(model, DOWN, lattice->down.start, lattice->down.start_spread);
    }
    if (freedom & FREE_SPACING) {
        set_free(model, WIDTH, 2 * lattice->across.step,
                 model->has_linked_constants ? 0 : 2 * lattice->across.step_spread);
        set_free(model, PITCH, lattice->down.step, lattice->down.step_spread);
    }
    if (freedom & FREE_SHEAR) {
        set_free(model, SHEAR, lattice->shear,
                 fmin(MOST_SHEAR, 4 * lattice->down.step_spread / lattice->down.step));
    }
    if (freedom & (FREE_SLANT | KEPT_REGULAR)) {
        set_free(model, SLANT, 1.0 / 3, model->has_linked_constants ? 0 : 1);
    }
    /* Alone, it is found by bisection, which can take a wider range. */
    if (freedom == FREE_SLANT) {
        set_free(model, SLANT, 16, 16);
    }
}

typedef struct {
    Constraints *constraints;
    Lattice lattices[NAMINGS];
    size_t lattice_count;
    unsigned blamed; /* by the model that was found; 0 until there is one */
    FaultModel *found;
} Search;

static unsigned blame_of(const Search *search, const FaultModel *model, unsigned freedom) {
    const CellRule *rule = model->rule;
    const Layout *stated = layout_of(&search->constraints->evidence->setup.problem);
    const Layout *own = naming_of(model);
    const bool is_renamed = own->swap != stated->swap || own->flip_y != stated->flip_y ||
                            own->flat != stated->flat || own->first != stated->first ||
                            (own->coords != stated->coords && !rule->unstaggered);
    /* Where rectangles and rhombuses lie is a part of how they are rounded. */
    const bool is_hexagon = rule->kind == CELLS_DRAWN || rule->kind == CELLS_NEAREST;
    return (is_hexagon ? freedom & ~(unsigned)KEPT_REGULAR : 0) | (is_renamed ? OTHER_NAMING : 0) |
           (rule->kind == CELLS_DRAWN ? 0 : (unsigned)OTHER_CELLS << rule->kind);
}

/* Whether it would clear the code of something for which the model that was found blames it. */
static bool is_rival(const Search *search, const FaultModel *model, unsigned freedom) {
    /* These would be the same cells in other words: a free slant also gives rectangles, and with a
     * slant past 1 the hexagons have turned. */
    const bool is_turned = search->found->constants[SLANT] > 1 &&
                           naming_of(model)->flat != naming_of(search->found)->flat;
    /* So would cells that count from another number, and have moved by as many. */
    const bool is_recounted = naming_of(model)->first != naming_of(search->found)->first;
    return freedom != FREE_SLANT && !is_turned && !is_recounted &&
           (search->blamed & ~blame_of(search, model, freedom));
}

/* False if this model is a rival that fits. */
static bool consider(Search *search, const Lattice *lattice, const CellRule *rule,
                     unsigned freedom) {
    FaultModel model = hex_model(rule, &lattice->naming);
    const unsigned blamed = blame_of(search, &model, freedom);
    const bool is_redundant = freedom & FREE_ORIGIN &&
                              is_redundant_with_free_origin(search->constraints, &lattice->naming);
    if (blamed == 0 || is_redundant || (search->blamed && !is_rival(search, &model, freedom)) ||
        !is_worth_trying(rule, freedom, &model, search->constraints->scope.slack_kind)) {
        return true;
    }
    loosen(&model, freedom, lattice);
    if (!model_fit(&model, search->constraints)) {
        return true;
    }
    if (search->blamed) {
        return false;
    }
    if (model_survives(&model, search->constraints) && model.constants[SLANT] > 0) {
        search->blamed = blamed;
        *search->found = model;
    }
    return true;
}

/* Among negative rows alone, parity by `% 2` looks just like the other convention. */
static bool is_parity_in_doubt(const Constraints *constraints, const Layout *naming) {
    const Layout *stated = layout_of(&constraints->evidence->setup.problem);
    bool in_doubt = stated->flip_y == naming->flip_y &&
                    ((stated->coords == COORDS_ODD && naming->coords == COORDS_EVEN) ||
                     (stated->coords == COORDS_EVEN && naming->coords == COORDS_ODD));
    for (size_t i = 0; in_doubt && i < constraints->count; i++) {
        const Answer got = constraints->items[i].observation->example.got;
        in_doubt = (naming->flat != naming->swap ? got.col : got.row) % 2 != 1;
    }
    return in_doubt;
}

bool find_hex_model(Constraints *constraints, FaultModel *model) {
    Search search = {.constraints = constraints, .found = model};
    Layout namings[NAMINGS];
    for (unsigned changes = 0; changes < NAMINGS; changes++) {
        Lattice *next = &search.lattices[search.lattice_count];
        namings[changes] = renamed(*layout_of(&constraints->evidence->setup.problem), changes);
        next->naming = namings[changes];
        search.lattice_count += find_lattice(constraints, next);
    }
    for (size_t i = 0; i < (search.blamed ? SINGLE_FREEDOMS : G_N_ELEMENTS(FREEDOMS)); i++) {
        for (size_t j = 0; j < search.lattice_count; j++) {
            for (const CellRule *rule = CELL_RULES; rule->excess; rule++) {
                if (!consider(&search, &search.lattices[j], rule, FREEDOMS[i])) {
                    return false;
                }
            }
        }
    }
    const bool is_found = search.blamed || find_cube_slip(namings, NAMINGS, constraints, model);
    return is_found && !is_parity_in_doubt(constraints, naming_of(model));
}

/* Tries points between the origin and the simplest failure so far, and closes in on the origin. */
void seek_small_example(const FaultModel *model, Constraints *constraints) {
    Evidence *evidence = constraints->evidence;
    const Problem *problem = &evidence->setup.problem;
    const Observation *known = simplest_constraint(constraints);
    const Vector2 origin = problem->origin;
    Vector2 reach = {known->example.sent.values[IN_X] - origin.x,
                     known->example.sent.values[IN_Y] - origin.y};
    if (evidence->subject->is_recorded ||
        (known->is_whole && hypot(reach.x, reach.y) < feature_size(problem))) {
        return;
    }
    g_auto(Inputs) probes = inputs_new(problem, EXAMPLE_PROBES);
    Rng rng = rng_seeded(3);
    for (int i = 0; i < EXAMPLE_TRIES && probes.count < EXAMPLE_PROBES; i++) {
        const Vector2 share = {rng_log_uniform(&rng, 0x1p-3, 1),
                               i % 2 ? rng_log_uniform(&rng, 0x1p-3, 1) : 0};
        const double x = reach.x * (i % 4 ? share.x : share.y);
        const double y = reach.y * (i % 4 ? share.y : share.x);
        const Input sent =
            probe_snapped(evidence, (Input){{round(origin.x + x), round(origin.y + y)}});
        const Input point = problem_judged(problem, sent);
        if (scope_holds(&constraints->scope, problem, point) &&
            model->excess(model, point, oracle_truth(evidence->oracle, &point).want) >
                unanswered(evidence, point).example.allowed) {
            set_input(&probes, probes.count++, sent);
            const double shrink = fmin(1, 1.5 * hypot(x, y) / hypot(reach.x, reach.y));
            reach = (Vector2){shrink * reach.x, shrink * reach.y};
        }
    }
    evidence_probe(evidence, &probes);
    constraints_update(constraints);
}
