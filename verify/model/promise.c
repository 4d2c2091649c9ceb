#include "model/promise.h"

#include <math.h>

#define SHAPE_SHARE 0x1p-5

Promise promise_of_rounding(const Precision *precision, bool strict_ties) {
    return (Promise){PROMISE_ROUNDING,
                     precision->rounding_share,
                     precision->rounding_floor,
                     INFINITY,
                     strict_ties,
                     NULL};
}

Promise promise_of_tolerance(double tolerance, bool strict_ties) {
    return (Promise){PROMISE_TOLERANCE, 0, tolerance, INFINITY, strict_ties, NULL};
}

static double origin_magnitude(const Problem *problem) {
    return MAX(fabs(problem->origin.x), fabs(problem->origin.y));
}

double reach_needed(const Problem *problem, const Input *input) {
    const double magnitude =
        input_is_valid(problem->kernel, input) ? input_magnitude(input) : INFINITY;
    return MAX(magnitude, origin_magnitude(problem));
}

double reach_needed_by_all(const Problem *problem, const Inputs *inputs) {
    double greatest = origin_magnitude(problem);
    for (int column = 0; column < inputs->width; column++) {
        const bool is_signed = !(problem->kernel->radius_columns >> column & 1);
        greatest = fmax(greatest, inputs->precision->greatest_magnitude(inputs->columns[column],
                                                                        inputs->count, is_signed));
    }
    return greatest;
}

double rounding_depth(const Problem *problem, const Input *input) {
    const double magnitude = fmax(reach_needed(problem, input), problem->least_magnitude);
    return fmax(problem->precision->rounding_share * magnitude, problem->precision->rounding_floor);
}

double tolerance_cap(const Problem *problem, const Input *input) {
    const double size = problem->kernel->shape_size(problem, input);
    return size > 0 ? SHAPE_SHARE * size : INFINITY;
}

double resolved_range(const Precision *precision, double size) {
    return ldexp(1, ilogb(size * SHAPE_SHARE / precision->rounding_share));
}

double promise_allowance(const Promise *promise, const Problem *problem, const Input *input) {
    if (promise->kind == PROMISE_ROUNDING) {
        return fmin(rounding_depth(problem, input), tolerance_cap(problem, input));
    }
    return promise->absolute +
           (promise->relative == 0
                ? 0
                : promise->relative * problem->kernel->bound_magnitude(problem, input));
}
