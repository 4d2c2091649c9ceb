/* Fits a model's constants by the ellipsoid method.
 *
 * Each answer confines the constants to one side of a surface that is nearly a plane. An ellipsoid
 * holds all constants that may yet fit. While its centre leaves an answer unexplained, that plane
 * cuts it, and the least ellipsoid around the rest takes its place. Unlike least squares, this
 * finds constants that explain every answer, or shows that there are none. */
#include "diagnose/fault_model.h"

enum { MOST_CUTS = 1500, MOST_HALVINGS = 64, CONSTRAINTS_PER_LOOK = 48, MOST_DIGITS = 13 };

/* The step of a finite difference, as a share of the ellipsoid. */
#define NUDGE 0x1p-10

/* The model's constants, plus any sum of the axes with weights of length up to 1. */
typedef struct {
    double axes[MAX_CONSTANTS][MAX_CONSTANTS];
    int count;
} Ellipsoid;

typedef struct {
    size_t index;
    double amount;
} Violation;

static double miss_of(const FaultModel *model, const Constraint *constraint) {
    const double amount =
        model->excess(model, constraint->observation->point, constraint->observation->example.got) -
        constraint->slack;
    return isnan(amount) ? INFINITY : amount;
}

static void keep_worse(Violation *worst, const FaultModel *model, const Constraints *constraints,
                       size_t index) {
    const double amount = miss_of(model, &constraints->items[index]);
    if (amount > worst->amount) {
        *worst = (Violation){index, amount};
    }
}

/* The worst of a few constraints, or the first that is missed among the rest. `amount` is 0 if none
 * is. */
static Violation find_miss(const FaultModel *model, Constraints *constraints, size_t *cursor) {
    Violation worst = {0, 0};
    for (size_t i = 0; i < HARD_CONSTRAINTS && i < constraints->refutations; i++) {
        keep_worse(&worst, model, constraints, constraints->hard[i]);
    }
    const double worst_known = worst.amount;
    for (size_t i = 0; i < constraints->count && (i < CONSTRAINTS_PER_LOOK || worst.amount == 0);
         i++) {
        /* A prime stride visits each constraint once, and neighbours in the list are too much
         * alike. */
        *cursor = (*cursor + 104729) % constraints->count;
        keep_worse(&worst, model, constraints, *cursor);
    }
    if (worst.amount > worst_known) {
        constraints->hard[constraints->refutations++ % HARD_CONSTRAINTS] = worst.index;
    }
    return worst;
}

static Ellipsoid enclose(const FaultModel *model) {
    int free_count = 0;
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        free_count += model->spread[constant] > 0;
    }
    Ellipsoid ellipsoid = {.count = 0};
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        if (model->spread[constant] > 0) {
            ellipsoid.axes[ellipsoid.count++][constant] =
                model->spread[constant] * sqrt(free_count);
        }
    }
    return ellipsoid;
}

/* Sets the direction in which the miss grows, in terms of the axes. Returns how fast it does. */
static double find_slope(const FaultModel *model, const Ellipsoid *ellipsoid,
                         const Constraint *constraint, double amount, double direction[]) {
    double length = 0;
    for (int axis = 0; axis < ellipsoid->count; axis++) {
        FaultModel nudged = *model;
        for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
            nudged.constants[constant] += NUDGE * ellipsoid->axes[axis][constant];
        }
        direction[axis] = (miss_of(&nudged, constraint) - amount) / NUDGE;
        length = hypot(length, direction[axis]);
    }
    for (int axis = 0; axis < ellipsoid->count; axis++) {
        direction[axis] /= length;
    }
    return length;
}

/* False if nothing is left. It cuts half as deep as a plane would allow, as the surface bends. One
 * constant alone is bisected, which holds however much it bends. */
static bool cut(FaultModel *model, Ellipsoid *ellipsoid, const Constraint *constraint,
                double amount) {
    double direction[MAX_CONSTANTS];
    const double slope = find_slope(model, ellipsoid, constraint, amount, direction);
    const double depth = ellipsoid->count == 1 ? 0 : amount / slope / 2;
    if (!isnormal(slope) || !(depth < 1)) {
        return false;
    }
    const double n = ellipsoid->count;
    const double shrink = n * (1 - depth) / (n + 1);
    const double stretch = n > 1 ? n * sqrt((1 - depth * depth) / (n * n - 1)) : 1;
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        double step = 0;
        for (int axis = 0; axis < ellipsoid->count; axis++) {
            step += direction[axis] * ellipsoid->axes[axis][constant];
        }
        model->constants[constant] -= step * (1 + n * depth) / (n + 1);
        for (int axis = 0; axis < ellipsoid->count; axis++) {
            double *part = &ellipsoid->axes[axis][constant];
            *part = stretch * *part + (shrink - stretch) * direction[axis] * step;
        }
    }
    return true;
}

static void narrow_spreads(FaultModel *model, const Ellipsoid *ellipsoid) {
    for (int constant = 0; constant < MAX_CONSTANTS; constant++) {
        model->spread[constant] = 0;
        for (int axis = 0; axis < ellipsoid->count; axis++) {
            model->spread[constant] =
                hypot(model->spread[constant], ellipsoid->axes[axis][constant]);
        }
    }
}

bool model_fit(FaultModel *model, Constraints *constraints) {
    Ellipsoid ellipsoid = enclose(model);
    size_t cursor = 0;
    for (int cuts = 0; cuts < (ellipsoid.count == 1 ? MOST_HALVINGS : MOST_CUTS); cuts++) {
        const Violation worst = find_miss(model, constraints, &cursor);
        if (worst.amount == 0) {
            narrow_spreads(model, &ellipsoid);
            return true;
        }
        if (!cut(model, &ellipsoid, &constraints->items[worst.index], worst.amount)) {
            return false;
        }
    }
    return false;
}

bool model_try(FaultModel *model, Constraints *constraints, int constant, double value) {
    if (model->spread[constant] > 0 &&
        fabs(value - model->constants[constant]) <= model->spread[constant]) {
        FaultModel fixed = *model;
        fixed.constants[constant] = value;
        fixed.spread[constant] = 0;
        if (model_fit(&fixed, constraints)) {
            *model = fixed;
        }
    }
    return model->spread[constant] == 0;
}

/* The values that fit form an interval. If it holds a multiple of the step, then it holds one of
 * the two next to any value in it. */
static bool try_multiples(FaultModel *model, Constraints *constraints, int constant,
                          Measure measure, int exponent) {
    const double step = pow(10, exponent);
    const double steps = (model->constants[constant] - measure.offset) / measure.unit / step;
    const double nearer = round(steps);
    const double farther = nearer + (steps > nearer ? 1 : -1);
    return model_try(model, constraints, constant, measure.offset + measure.unit * nearer * step) ||
           model_try(model, constraints, constant, measure.offset + measure.unit * farther * step);
}

void model_round(FaultModel *model, Constraints *constraints, int constant,
                 const Measure measures[], size_t count) {
    const double size = fabs(model->constants[constant]) + model->spread[constant];
    const int first = size > 0 ? (int)ceil(log10(size)) : 0;
    for (int exponent = first; exponent > first - MOST_DIGITS; exponent--) {
        for (size_t i = 0; i < count; i++) {
            if (try_multiples(model, constraints, constant, measures[i], exponent)) {
                return;
            }
        }
    }
    model->spread[constant] = 0;
}
