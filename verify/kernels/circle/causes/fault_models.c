#include "kernels/circle/causes/fault_models.h"

enum { LEAST_OF_EACH_ANSWER = 4 };

typedef struct {
    double dx, dy, a, b; /* from A to B, and the radii */
    double k, l;         /* fitted constants */
} Pair;

/* How far apart the rule takes the circles to be. It answers hit unless that is positive. */
typedef double GapRule(Pair pair);

static double length(double x, double y) {
    return sqrt(x * x + y * y);
}

#define REACH_RULE(name, reach)                                                                    \
    static double name(Pair pair) {                                                                \
        return length(pair.dx, pair.dy) - (reach);                                                 \
    }

REACH_RULE(sum_of_squares, length(pair.a, pair.b))
REACH_RULE(unsquared_sum, sqrt(pair.a + pair.b))
REACH_RULE(doubled_sum, sqrt(2 * (pair.a + pair.b)))
REACH_RULE(squared_sum, (pair.a + pair.b) * (pair.a + pair.b))
REACH_RULE(unrooted_squares, pair.a *pair.a + pair.b * pair.b)
REACH_RULE(unbracketed, sqrt(pair.a + pair.b * pair.a + pair.b))
REACH_RULE(a_twice, 2 * pair.a)
REACH_RULE(b_twice, 2 * pair.b)
REACH_RULE(a_alone, pair.a)
REACH_RULE(b_alone, pair.b)
REACH_RULE(greater_alone, fmax(pair.a, pair.b))
REACH_RULE(lesser_alone, fmin(pair.a, pair.b))
REACH_RULE(difference, fabs(pair.a - pair.b))
REACH_RULE(with_margin, pair.a + pair.b + pair.k)

REACH_RULE(scaled, (pair.a + pair.b) * pair.k)
REACH_RULE(constant, pair.k)

/* What becomes of a reach below 0 depends on whether it is squared, so small circles are excused.
 */
static double with_inset(Pair pair) {
    return pair.a + pair.b < -2 * pair.k ? 0 : with_margin(pair);
}

static double with_squared_margin(Pair pair) {
    const double distance = length(pair.dx, pair.dy);
    const double reach = pair.a + pair.b;
    return (distance * distance - reach * reach - pair.k) / (distance + reach + 0x1p-60);
}

static double inverted(Pair pair) {
    return pair.a + pair.b - length(pair.dx, pair.dy);
}

static double boxes(Pair pair) {
    return fmax(fabs(pair.dx), fabs(pair.dy)) - (pair.a + pair.b);
}

static double diamonds(Pair pair) {
    return (fabs(pair.dx) + fabs(pair.dy) - (pair.a + pair.b)) / 2;
}

static double box_and_circle(Pair pair, double half_side, double radius) {
    const double x = fabs(pair.dx) - half_side;
    const double y = fabs(pair.dy) - half_side;
    return (x > 0 && y > 0 ? length(x, y) : fmax(x, y)) - radius;
}

static double a_as_box(Pair pair) {
    return box_and_circle(pair, pair.a, pair.b);
}

static double b_as_box(Pair pair) {
    return box_and_circle(pair, pair.b, pair.a);
}

#define SHIFT_RULE(name, x, y)                                                                     \
    static double name(Pair pair) {                                                                \
        return length(pair.dx + (x), pair.dy + (y)) - (pair.a + pair.b);                           \
    }

SHIFT_RULE(radii_added, pair.b - pair.a, pair.b - pair.a)
SHIFT_RULE(radii_subtracted, pair.a - pair.b, pair.a - pair.b)
SHIFT_RULE(radii_added_y_up, pair.b - pair.a, pair.a - pair.b)
SHIFT_RULE(a_radius_added, -pair.a, -pair.a)
SHIFT_RULE(b_radius_added, pair.b, pair.b)
SHIFT_RULE(radii_times, pair.k *(pair.b - pair.a), pair.l *(pair.b - pair.a))
SHIFT_RULE(shifted, pair.k, pair.l)

typedef struct {
    const char *id;
    GapRule *gap;
    int constants;
    const char *message; /* K and L after a dollar sign stand for the constants */
} CircleRule;

/* Those with nothing to fit come first. */
static const CircleRule RULES[] = {
    {"radius", sum_of_squares, 0,
     "It compares the squared distance with ar^2 + br^2, which lacks the 2 * ar * br of the "
     "squared sum."},
    {"radius", unsquared_sum, 0, "It compares the squared distance with ar + br, unsquared."},
    {"radius", doubled_sum, 0,
     "It compares the squared distance with ar + br doubled, not squared."},
    {"radius", squared_sum, 0, "It compares the distance, unsquared, with (ar + br)^2."},
    {"radius", unrooted_squares, 0, "It compares the distance, unsquared, with ar^2 + br^2."},
    {"radius", unbracketed, 0,
     "It compares the squared distance with ar + br * ar + br: the brackets are missing."},
    {"radius", a_twice, 0, "It takes A's radius twice, and B's not at all."},
    {"radius", b_twice, 0, "It takes B's radius twice, and A's not at all."},
    {"radius", a_alone, 0, "It leaves B's radius out."},
    {"radius", b_alone, 0, "It leaves A's radius out."},
    {"radius", greater_alone, 0, "It takes the greater radius alone."},
    {"radius", lesser_alone, 0, "It takes the lesser radius alone."},
    {"radius", difference, 0, "It takes the difference of the radii, and not their sum."},
    {"rectangular", boxes, 0, "It tests the bounding boxes, which overlap at their corners too."},
    {"rectangular", diamonds, 0, "It takes |dx| + |dy| for the distance, and so tests diamonds."},
    {"rectangular", a_as_box, 0, "It tests B against the bounding box of A."},
    {"rectangular", b_as_box, 0, "It tests A against the bounding box of B."},
    {"origin", radii_added, 0, "It adds each radius to its centre, as if that were a corner."},
    {"origin", radii_subtracted, 0,
     "It subtracts each radius from its centre, and so measures between corners."},
    {"origin", radii_added_y_up, 0,
     "It adds each radius to x and subtracts it from y, as if the centre were a corner."},
    {"origin", a_radius_added, 0, "It adds A's radius to its centre, as if that were a corner."},
    {"origin", b_radius_added, 0, "It adds B's radius to its centre, as if that were a corner."},
    {"unknown", inverted, 0,
     "It answers the opposite: hit for circles apart, and miss for circles that overlap."},
    {"radius", with_margin, 1, "It adds a margin of $K to the sum of the radii."},
    {"radius", with_inset, 1, "It adds a margin of $K to the sum of the radii."},
    {"radius", scaled, 1, "It takes the sum of the radii $K times."},
    {"radius", with_squared_margin, 1, "It adds a margin of $K to the squared sum of the radii."},
    {"radius", constant, 1, "It takes the sum of the radii to be $K, whatever they are."},
    {"origin", radii_times, 2, "It moves each centre by ($K, $L) times its radius."},
    {"origin", shifted, 2, "It moves B by ($K, $L) against A."},
};

static double excess(const FaultModel *model, Input point, Answer got) {
    const CircleRule *rule = model->rule;
    const double *values = point.values;
    if (got.hit != 0 && got.hit != 1) {
        return INFINITY;
    }
    const double gap =
        rule->gap((Pair){values[IN_BX] - values[IN_AX], values[IN_BY] - values[IN_AY],
                         values[IN_AR], values[IN_BR], model->constants[0], model->constants[1]});
    return got.hit ? gap : -gap;
}

static void settle(FaultModel *model, Constraints *constraints) {
    for (int constant = 0; constant < 2; constant++) {
        if (!model_try(model, constraints, constant, 0)) {
            model_round(model, constraints, constant, &(Measure){1, 0}, 1);
        }
    }
}

/* A miss confines a shift to the outside of a disc, which is not convex. The middle of the hits is
 * close enough to the answer for that not to matter. */
static void start_shift(FaultModel *model, const Constraints *constraints) {
    const bool by_radii = ((const CircleRule *)model->rule)->gap == radii_times;
    double total = 0;
    Vector2 sum = {0, 0};
    for (size_t i = 0; i < constraints->count; i++) {
        const double *values = constraints->items[i].observation->point.values;
        const double unit = by_radii ? values[IN_BR] - values[IN_AR] : 1;
        const double reach = values[IN_AR] + values[IN_BR];
        if (constraints->items[i].observation->example.got.hit == 1 && reach > 0) {
            const double weight = unit / ((1 + reach) * (1 + reach));
            total += weight * unit;
            sum.x -= weight * (values[IN_BX] - values[IN_AX]);
            sum.y -= weight * (values[IN_BY] - values[IN_AY]);
        }
    }
    model->constants[0] = total > 0 ? sum.x / total : 0;
    model->constants[1] = total > 0 ? sum.y / total : 0;
    model->spread[0] = model->spread[1] =
        by_radii ? 2 : feature_size(&constraints->evidence->setup.problem);
}

static bool fit_rule(const CircleRule *rule, Constraints *constraints, FaultModel *model) {
    *model = (FaultModel){.excess = excess, .settle = settle, .rule = rule};
    if (rule->gap == with_inset) {
        model->spread[0] = feature_size(&constraints->evidence->setup.problem) / 8;
        model->constants[0] = -model->spread[0];
    } else if (rule->constants == 1) {
        model->spread[0] = 0x1p24;
    } else if (rule->constants == 2) {
        start_shift(model, constraints);
    }
    return model_fit(model, constraints);
}

/* Sets *is_alike if a later rule fits too: with one pair of radii, many rules are the same. */
static bool has_rival(const CircleRule *chosen, Constraints *constraints, bool *is_alike) {
    for (const CircleRule *rule = chosen + 1; rule < RULES + G_N_ELEMENTS(RULES); rule++) {
        FaultModel rival;
        if (fit_rule(rule, constraints, &rival)) {
            if (strcmp(rule->id, chosen->id) != 0) {
                return true;
            }
            /* These two only restate earlier rules. */
            *is_alike |= rule->gap != radii_times && rule->gap != with_inset;
        }
    }
    return false;
}

/* Code that always answers alike has no rule to find. */
static bool has_both_answers(const Constraints *constraints) {
    size_t hits = 0;
    for (size_t i = 0; i < constraints->count; i++) {
        hits += constraints->items[i].observation->example.got.hit == 1;
    }
    return hits >= LEAST_OF_EACH_ANSWER && constraints->count - hits >= LEAST_OF_EACH_ANSWER;
}

bool find_circle_model(Constraints *constraints, FaultModel *model) {
    if (!has_both_answers(constraints)) {
        return false;
    }
    for (const CircleRule *rule = RULES; rule < RULES + G_N_ELEMENTS(RULES); rule++) {
        if (fit_rule(rule, constraints, model) && model_survives(model, constraints)) {
            return !has_rival(rule, constraints, &model->is_one_of_several);
        }
    }
    return false;
}

static const char *filled_in(const char *message, const FaultModel *model) {
    g_autoptr(GString) text = g_string_new(message);
    g_string_replace(text, "$K", intern_printf("%.9g", model->constants[0] + 0.0), 1);
    g_string_replace(text, "$L", intern_printf("%.9g", model->constants[1] + 0.0), 1);
    return intern_printf(
        "%s%s", text->str,
        model->is_one_of_several ? " Other rules would give these radii the same answers." : "");
}

void describe_circle_model(Diagnosis *diagnosis, Constraints *constraints,
                           const FaultModel *model) {
    const CircleRule *rule = model->rule;
    diagnosis_add(diagnosis, rule->id, filled_in(rule->message, model),
                  strcmp(rule->id, "origin") == 0
                      ? "Take the coordinates as centres: dx = bx - ax and dy = by - ay."
                      : "Test dx * dx + dy * dy <= (ar + br) * (ar + br).",
                  simplest_constraint(constraints));
}
