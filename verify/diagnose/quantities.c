#include "diagnose/hypotheses.h"

static double weighted_sum(const Quantity *self, const Problem *problem,
                           const Observation *observation) {
    (void)problem;
    const double *values = observation->example.sent.values;
    return self->weights[0] * values[self->columns[0]] +
           self->weights[1] * values[self->columns[1]];
}

static double magnitude(const Quantity *self, const Problem *problem,
                        const Observation *observation) {
    return fabs(weighted_sum(self, problem, observation));
}

static double greatest_magnitude(const Quantity *self, const Problem *problem,
                                 const Observation *observation) {
    (void)self, (void)problem;
    return input_magnitude(&observation->example.sent);
}

/* From the first point, or from the origin if there is but one. */
static double distance(const Quantity *self, const Problem *problem,
                       const Observation *observation) {
    (void)self;
    const Input *sent = &observation->example.sent;
    const Vector2 end = input_point(problem, sent);
    const Vector2 start = problem->kernel->x_column == 0
                              ? problem->origin
                              : (Vector2){sent->values[0], sent->values[1]};
    return hypot(end.x - start.x, end.y - start.y);
}

static double output_due(const Quantity *self, const Problem *problem,
                         const Observation *observation) {
    (void)problem;
    return observation->example.want.outputs[self->columns[0]];
}

static void add(GArray *all, Quantity quantity) {
    g_array_append_val(all, quantity);
}

static const char *term(const Kernel *kernel, int column, int weight) {
    const char *name = kernel->input_names[column];
    return abs(weight) == 1 ? name : intern_printf("%d%s", abs(weight), name);
}

static void add_sum(GArray *all, const Kernel *kernel, Quantity sum) {
    sum.of = weighted_sum;
    sum.name =
        intern_printf("%s %c %s", term(kernel, sum.columns[0], sum.weights[0]),
                      sum.weights[1] < 0 ? '-' : '+', term(kernel, sum.columns[1], sum.weights[1]));
    add(all, sum);
}

/* Only a line of a simple slope passes through many inputs. */
static void add_slanted_lines(GArray *all, const Kernel *kernel) {
    static const int WEIGHTS[][2] = {{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(WEIGHTS); i++) {
        const int *weights = WEIGHTS[i / 2];
        add_sum(all, kernel,
                (Quantity){.traits = i < 2 ? HAS_LINES | HAS_RANGES : HAS_LINES,
                           .columns = {0, 1},
                           .weights = {weights[0], i % 2 ? weights[1] : -weights[1]}});
    }
}

static void add_pairs(GArray *all, const Kernel *kernel) {
    const unsigned both = HAS_LINES | HAS_RANGES;
    const int first = g_bit_nth_lsf(kernel->radius_columns, -1);
    const int second = g_bit_nth_lsf(kernel->radius_columns, first);
    for (int sign = 1; second >= 0 && sign >= -1; sign -= 2) {
        add_sum(all, kernel,
                (Quantity){.traits = both, .columns = {first, second}, .weights = {1, sign}});
    }
    for (int axis = 0; axis < 2; axis++) {
        add_sum(all, kernel,
                (Quantity){.traits = both,
                           .columns = {kernel->x_column + axis, axis},
                           .weights = {1, -1}});
    }
}

GArray *list_quantities(const Problem *problem) {
    const Kernel *kernel = problem->kernel;
    GArray *all = g_array_new(false, false, sizeof(Quantity));
    for (int column = 0; column < kernel->input_count; column++) {
        add(all, (Quantity){kernel->input_names[column], weighted_sum, HAS_LINES | HAS_RANGES,
                            .columns = {column}, .weights = {1}});
    }
    const bool has_one_point = kernel->x_column == 0;
    add(all, (Quantity){has_one_point ? "the distance from the origin"
                                      : "the distance between the centres",
                        distance, .traits = HAS_RANGES});
    (has_one_point ? add_slanted_lines : add_pairs)(all, kernel);
    for (int column = 0; column < kernel->input_count; column++) {
        if (!(kernel->radius_columns >> column & 1)) {
            add(all, (Quantity){intern_printf("|%s|", kernel->input_names[column]), magnitude,
                                HAS_RANGES, .columns = {column}, .weights = {1}});
        }
    }
    add(all,
        (Quantity){"the greatest magnitude of an input", greatest_magnitude, .traits = HAS_RANGES});
    if (kernel->answer_type == ANSWER_CELL) {
        add(all, (Quantity){"the first number of the cell", output_due, HAS_LINES, .columns = {0}});
        add(all,
            (Quantity){"the second number of the cell", output_due, HAS_LINES, .columns = {1}});
    }
    for (const Quantity *own = kernel->causes->quantities; own && own->name; own++) {
        add(all, *own);
    }
    return all;
}
