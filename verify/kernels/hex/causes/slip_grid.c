/* Finds the origin and size of a grid to within a pixel or so, whatever slip its cube rounding has.
 *
 * Some slips send answers far away, so a consensus of the rest gives a first guess. Those lie in a
 * six-pointed star about their cell's centre, since two of the three axes were merely rounded. The
 * guess is moved until they do, and then until the likeliest slip gives the most answers. */
#include "kernels/hex/causes/cube_slips.h"
#include "kernels/hex/causes/fault_model.h"

enum {
    MOST_PAIRS = 4096,
    LEAST_OFF_AXES = 512,
    VOTERS = 128,
    JUDGES = 1024,
    SEEDS = 48,
    HALVINGS = 6,
    WAYS = 8,
    MOST_TURNS = 64
};

/* In the pointy-top frame: a point, and the centre of its answer on the stated grid at zero. */
typedef struct {
    Vector2 point, centre;
    Site cell;
} Match;

typedef struct {
    Match items[MOST_PAIRS];
    size_t count;
    HexShape shape;
    Vector2 sign; /* of the way in which cells are counted */
    bool may_scale;

    /* The slip that is assumed, once there is one. */
    const CellRule *slip;
    unsigned variant;
} Matches;

/* It takes each centre to origin + scale * centre. */
typedef struct {
    Vector2 origin;
    double scale;
} Placement;

/* False if an answer on the map names no cell, which no slip leads to. */
static bool find_matches(const Layout *naming, const Constraints *constraints, size_t most,
                         Matches *matches) {
    const HexShape shape = layout_shape(naming);
    matches->count = 0;
    matches->shape = shape;
    matches->sign = layout_transpose(naming, (Vector2){1, naming->flip_y ? -1 : 1});
    matches->may_scale = naming->size > 0;
    for (size_t i = 0; i < MIN(constraints->count, most); i++) {
        const Observation *observation = constraint_in_turn(constraints, i)->observation;
        const double *values = observation->point.values;
        Site cell;
        if (means_outside(naming, observation->example.got)) {
            continue;
        }
        if (layout_site(naming, observation->example.got, &cell)) {
            matches->items[matches->count++] =
                (Match){layout_transpose(naming, (Vector2){values[IN_X], values[IN_Y]}),
                        {shape.half_width * (double)cell.n, shape.pitch * (double)cell.r},
                        cell};
        } else {
            return false;
        }
    }
    return true;
}

/* Of the point from the centre, on the stated scale. */
static Vector2 offset_of(Placement placement, const Match *match) {
    return (Vector2){(match->point.x - placement.origin.x) / placement.scale - match->centre.x,
                     (match->point.y - placement.origin.y) / placement.scale - match->centre.y};
}

/* The second greatest of the point's three cube coordinates, from the centre. Up to 1/2 is in the
 * star. */
static double star_norm(const Matches *matches, Placement placement, const Match *match) {
    const Vector2 offset = offset_of(placement, match);
    const double r = offset.y / matches->shape.pitch;
    const double q = (offset.x / matches->shape.half_width - r) / 2;
    return MAX(MIN(fabs(q), fabs(r)), MIN(MAX(fabs(q), fabs(r)), fabs(q + r)));
}

static bool is_near(const Matches *matches, Placement placement, const Match *match) {
    return star_norm(matches, placement, match) < 1.25;
}

/* Least squares. */
static Placement place(const Match items[], size_t count, bool may_scale) {
    Match mean = {.point = {0, 0}};
    for (const Match *match = items; match < items + count; match++) {
        mean.point.x += match->point.x / (double)count;
        mean.point.y += match->point.y / (double)count;
        mean.centre.x += match->centre.x / (double)count;
        mean.centre.y += match->centre.y / (double)count;
    }
    double products = 0;
    double squares = 0;
    for (const Match *match = items; match < items + count; match++) {
        const Vector2 centre = {match->centre.x - mean.centre.x, match->centre.y - mean.centre.y};
        products +=
            centre.x * (match->point.x - mean.point.x) + centre.y * (match->point.y - mean.point.y);
        squares += centre.x * centre.x + centre.y * centre.y;
    }
    const double scale = may_scale && products > 0 ? products / squares : 1;
    return (Placement){{mean.point.x - scale * mean.centre.x, mean.point.y - scale * mean.centre.y},
                       scale};
}

/* A far answer says more of the scale than a near one does. */
static double weight_of(const Matches *matches, const Match *match) {
    return log(2 + (fabs(match->centre.x) + fabs(match->centre.y)) / matches->shape.pitch);
}

static double support_for(const Matches *matches, Placement placement) {
    double support = 0;
    for (const Match *match = matches->items; match < matches->items + matches->count; match++) {
        if (is_near(matches, placement, match)) {
            support += weight_of(matches, match);
        }
    }
    return support;
}

static Placement refined(const Matches *matches, Placement placement) {
    Match *near = g_new(Match, matches->count);
    size_t count = 0;
    for (size_t i = 0; i < matches->count; i++) {
        near[count] = matches->items[i];
        count += is_near(matches, placement, &matches->items[i]);
    }
    placement = count > 0 ? place(near, count, matches->may_scale) : placement;
    g_free(near);
    return placement;
}

/* False if none has the support of a fair share. */
static bool find_consensus(const Matches *matches, Placement *best) {
    double total = 0;
    for (const Match *match = matches->items; match < matches->items + matches->count; match++) {
        total += weight_of(matches, match);
    }
    double most = 0;
    for (size_t i = 0; i + 2 <= MIN(matches->count, 2 * SEEDS); i += 2) {
        Placement seed = place(&matches->items[i], 2, matches->may_scale);
        if (!is_near(matches, seed, &matches->items[i])) {
            continue;
        }
        seed = refined(matches, refined(matches, seed));
        const double support = support_for(matches, seed);
        if (support > most) {
            most = support;
            *best = seed;
        }
    }
    return most > total / 9;
}

/* A lost sign mirrors an answer in an axis, and so does not send it far if it lay close to one. */
static void keep_off_the_axes(Matches *matches) {
    size_t count = 0;
    for (size_t i = 0; i < matches->count; i++) {
        const Match match = matches->items[i];
        const double r = match.centre.y / matches->shape.pitch;
        const double q = (match.centre.x / matches->shape.half_width - r) / 2;
        if (fmin(fmin(fabs(q), fabs(r)), fabs(q + r)) > 2.5) {
            matches->items[i] = matches->items[count];
            matches->items[count++] = match;
        }
    }
    matches->count = count >= LEAST_OFF_AXES ? count : matches->count;
}

/* How badly a placement explains a match, from 0 to 1. */
typedef double Loss(const Matches *matches, Placement placement, const Match *match);

static double star_loss(const Matches *matches, Placement placement, const Match *match) {
    const double overshoot = 4 * (star_norm(matches, placement, match) - 0.5);
    return CLAMP(overshoot, 0, 1);
}

static double slip_loss(const Matches *matches, Placement placement, const Match *match) {
    const Vector2 offset = offset_of(placement, match);
    const Vector2 sign = matches->sign;
    const CellView view = {
        .cell = {(int64_t)sign.x * match->cell.n, (int64_t)sign.y * match->cell.r},
        .width = 2 * matches->shape.half_width,
        .pitch = matches->shape.pitch,
        .variant = matches->variant};
    return !matches->slip->gives(matches->slip, &view,
                                 (Vector2){sign.x * offset.x, sign.y * offset.y});
}

/* Of the first `count` matches. It stops adding at `enough`. */
static double total_loss(const Matches *matches, Loss *loss, Placement placement, size_t count,
                         double enough) {
    double total = 0;
    for (size_t i = 0; i < MIN(count, matches->count) && total < enough; i++) {
        total += loss(matches, placement, &matches->items[i]);
    }
    return total;
}

/* The ways to move a placement: six of its origin, and two of its scale. */
static const double MOVES[WAYS][3] = {{1, 0, 0},    {-1, 0, 0},   {0.5, 1, 0}, {-0.5, -1, 0},
                                      {-0.5, 1, 0}, {0.5, -1, 0}, {0, 0, 1},   {0, 0, -1}};

static Placement moved(Placement placement, int way, double step, double scale_unit) {
    const double *move = MOVES[way];
    return (Placement){{placement.origin.x + step * move[0], placement.origin.y + step * move[1]},
                       placement.scale + step * move[2] * scale_unit};
}

/* Takes a slip only if its loss is below `least`, and returns the least there then is. */
static double choose_better_slip(Matches *matches, Placement placement, double least) {
    const CellRule *best = matches->slip;
    unsigned best_variant = matches->variant;
    for (matches->slip = CUBE_SLIPS; matches->slip->excess; matches->slip++) {
        for (matches->variant = 0; matches->variant < cube_slip_variants(matches->slip);
             matches->variant++) {
            const double total = total_loss(matches, slip_loss, placement, VOTERS, least);
            if (total < least) {
                least = total;
                best = matches->slip;
                best_variant = matches->variant;
            }
        }
    }
    matches->slip = best;
    matches->variant = best_variant;
    return least;
}

/* Stars may leave the origin a sixth of a cell in doubt, so it looks at places around it too. */
static Placement choose_slip_and_place(Matches *matches, Placement start) {
    matches->slip = CUBE_SLIPS;
    matches->variant = 0;
    Placement best = start;
    double least = choose_better_slip(matches, start, INFINITY);
    for (int way = 0; way < HEX_SIDES && least > VOTERS / 16.0; way++) {
        const Placement next = moved(start, way, start.scale * matches->shape.pitch / 9, 0);
        const double loss = choose_better_slip(matches, next, least);
        best = loss < least ? next : best;
        least = loss;
    }
    return best;
}

/* How far out the farthest answer is that lies near its point. */
static double reach_of(const Matches *matches, Placement placement) {
    double reach = matches->shape.pitch;
    for (const Match *match = matches->items; match < matches->items + matches->count; match++) {
        if (is_near(matches, placement, match)) {
            reach = fmax(reach, hypot(match->centre.x, match->centre.y));
        }
    }
    return reach;
}

/* A pattern search. */
static Placement descend(const Matches *matches, Loss *loss, Placement best) {
    const double scale_unit = matches->may_scale ? 2 / reach_of(matches, best) : 0;
    double least = total_loss(matches, loss, best, JUDGES, INFINITY);
    for (int halving = 0; halving < HALVINGS; halving++) {
        const double step = ldexp(best.scale * matches->shape.pitch / 8, -halving);
        /* It goes on until every way has been tried since the last gain. */
        for (int turn = 0, last_gain = 0; turn <= last_gain + WAYS && turn < MOST_TURNS; turn++) {
            const Placement next = moved(best, turn % WAYS, step, scale_unit);
            const double total = total_loss(matches, loss, next, JUDGES, least);
            if (total < least) {
                least = total;
                best = next;
                last_gain = turn;
            }
        }
    }
    return best;
}

/* Returns the mean loss; 1 if there is no guess. */
static double guess_by_stars(const Layout *naming, const Constraints *constraints, Matches *matches,
                             Placement *placement) {
    if (!find_matches(naming, constraints, VOTERS, matches) ||
        !find_consensus(matches, placement) ||
        !find_matches(naming, constraints, MOST_PAIRS, matches)) {
        return 1;
    }
    keep_off_the_axes(matches);
    *placement = refined(matches, refined(matches, refined(matches, *placement)));
    *placement = descend(matches, star_loss, *placement);
    const double loss = total_loss(matches, star_loss, *placement, SIZE_MAX, INFINITY);
    return loss / (double)matches->count;
}

double slipped_grid_misfit(const Layout *naming, const Constraints *constraints) {
    Matches *matches = g_new(Matches, 1);
    Placement placement;
    const double misfit = guess_by_stars(naming, constraints, matches, &placement);
    g_free(matches);
    return misfit;
}

FaultModel guess_slipped_grid(const Layout *naming, const Constraints *constraints, int rounds) {
    Matches *matches = g_new(Matches, 1);
    Placement placement = {{0, 0}, 1};
    guess_by_stars(naming, constraints, matches, &placement);
    for (int round = 0; round < rounds; round++) {
        placement = descend(matches, slip_loss, choose_slip_and_place(matches, placement));
    }
    FaultModel model = hex_model(CELL_RULES, naming);
    model.constants[ACROSS] = placement.origin.x;
    model.constants[DOWN] = placement.origin.y;
    model.constants[PITCH] *= placement.scale;
    model.has_linked_constants = matches->may_scale;
    const double doubt = model.constants[PITCH] / 24;
    model.spread[ACROSS] = model.spread[DOWN] = doubt;
    model.spread[PITCH] =
        matches->may_scale ? 3 * doubt * matches->shape.pitch / reach_of(matches, placement) : 0;
    g_free(matches);
    return model;
}
