#include "kernels/circle/circle.h"

Problem circle_problem(const Precision *precision, double a_radius, double b_radius) {
    return (Problem){&CIRCLE_KERNEL, precision,
                     .fixed.values = {[IN_AR] = a_radius, [IN_BR] = b_radius}};
}

static double shape_size(const Problem *problem, const Input *pair) {
    (void)problem;
    return radius_sum(pair);
}

static double fixed_size(const Problem *problem) {
    const double sum = radius_sum(&problem->fixed);
    return sum > 0 && sum < precision_square_limit(problem->precision) / 4 ? sum : 1;
}

const Kernel CIRCLE_KERNEL = {
    .name = "circle",
    .function = "hit",
    .input_count = CIRCLE_INPUTS,
    .input_names = {"ax", "ay", "ar", "bx", "by", "br"},
    .x_column = IN_BX,
    .radius_columns = 1 << IN_AR | 1 << IN_BR,
    .input_form = "A ($, $) r $, B ($, $) r $",
    .answer_type = ANSWER_HIT,
    .since = "0.1.0",
    .shape_size = shape_size,
    .bound_magnitude = shape_size,
    .bound_terms = "Circles: M is the radius sum.",
    .feature_size = fixed_size,
    .oracle = &CIRCLE_ORACLE,
    .battery = &CIRCLE_BATTERY,
    .gate = &CIRCLE_GATE,
    .flags = &CIRCLE_FLAGS,
    .calls = &CIRCLE_CALLS,
    .plot = &CIRCLE_PLOT,
    .causes = &CIRCLE_CAUSES,
};
