#include "kernels/swept/swept.h"

Problem swept_problem(const Precision *precision, double a_radius, Vector2 move, double b_radius) {
    return (Problem){&SWEPT_KERNEL, precision,
                     .fixed.values = {0, 0, a_radius, move.x, move.y, 0, 0, b_radius, 0, 0}};
}

Problem usual_swept_problem(const Precision *precision) {
    return swept_problem(precision, 10, (Vector2){240, 180}, 20);
}

static double shape_size(const Problem *problem, const Input *pair) {
    (void)problem;
    return flight_of(pair).reach;
}

static double starting_distance(const Problem *problem, const Input *pair) {
    (void)problem;
    return distance_at(flight_of(pair), 0);
}

static double fixed_size(const Problem *problem) {
    const double reach = flight_of(&problem->fixed).reach;
    return reach > 0 && reach < precision_square_limit(problem->precision) / 4 ? reach : 1;
}

const Kernel SWEPT_KERNEL = {
    .name = "swept",
    .function = "swept",
    .input_count = SWEPT_INPUTS,
    .input_names = {"ax", "ay", "ar", "adx", "ady", "bx", "by", "br", "bdx", "bdy"},
    .x_column = MOVER_B + MOVER_X,
    .radius_columns = 1 << (MOVER_A + MOVER_R) | 1 << (MOVER_B + MOVER_R),
    .input_form = "A ($, $) r $ by ($, $), B ($, $) r $ by ($, $)",
    .answer_type = ANSWER_HIT,
    .since = "0.2.0",
    .shape_size = shape_size,
    .bound_magnitude = starting_distance,
    .bound_terms = "Moving circles: M is the distance between the centres at the start.",
    .feature_size = fixed_size,
    .oracle = &SWEPT_ORACLE,
    .battery = &SWEPT_BATTERY,
    .gate = &SWEPT_GATE,
    .flags = &SWEPT_FLAGS,
    .calls = &SWEPT_CALLS,
    .plot = &SWEPT_PLOT,
    .causes = &SWEPT_CAUSES,
};
