#include "model/promise.h"

#include "model/floats.h"

#define ROUNDING_SHARE 0x1p-19
#define LEAST_ROUNDING 0x1p-60
#define SHAPE_SHARE 0x1p-5

promise promise_of_tolerance(double tolerance, bool strict_ties) {
    promise made = {.kind = PROMISE_TOLERANCE, .absolute = tolerance, .reach = INFINITY};
    if (tolerance < 0) {
        made.kind = PROMISE_ROUNDING;
        made.relative = ROUNDING_SHARE;
        made.absolute = LEAST_ROUNDING;
    }
    made.strict_ties = strict_ties;
    return made;
}

static double origin_magnitude(const scene *in) {
    return in->kernel == KERNEL_HEX ? fmax(fabs(in->layout.origin_x), fabs(in->layout.origin_y))
                                    : 0;
}

double reach_needed(const scene *in, input point) {
    bool valid = in->kernel == KERNEL_HEX ? isfinite(point.of[IN_X]) && isfinite(point.of[IN_Y])
                                          : circles_are_valid(point);
    double needed = valid ? origin_magnitude(in) : INFINITY;
    for (int position = 0; position < input_width(in->kernel); position++) {
        double magnitude = fabsf(point.of[position]);
        needed = magnitude > needed ? magnitude : needed;
    }
    return needed;
}

double reach_needed_by_all(const scene *in, const inputs *points) {
    /* As integers, magnitudes are ordered like the floats, with NaN on top. A radius keeps its
     * sign bit, which puts a negative one on top too. */
    uint32_t greatest = 0;
    for (int position = 0; position < input_width(in->kernel); position++) {
        bool radius = in->kernel == KERNEL_CIRCLE && (position == IN_AR || position == IN_BR);
        const uint32_t kept = radius ? UINT32_MAX : INT32_MAX;
        const float *values = points->of[position];
        for (size_t i = 0; i < points->count; i++) {
            uint32_t bits;
            memcpy(&bits, &values[i], sizeof bits);
            greatest = (bits & kept) > greatest ? bits & kept : greatest;
        }
    }
    return greatest > GREATEST_RANK ? INFINITY
                                    : fmax(float_of_rank(greatest), origin_magnitude(in));
}

double float_rounding(const scene *in, input point) {
    const double tip = in->kernel == KERNEL_HEX ? layout_shape(&in->layout).tip : 0;
    return fmax(ROUNDING_SHARE * fmax(reach_needed(in, point), tip), LEAST_ROUNDING);
}

double tolerance_cap(const scene *in, input point) {
    const hex_shape shape = layout_shape(&in->layout);
    const double size = in->kernel == KERNEL_HEX ? fmin(shape.half_width, shape.tip)
                                                 : (double)point.of[IN_AR] + point.of[IN_BR];
    return size > 0 ? SHAPE_SHARE * size : INFINITY;
}

double resolved_range(double size) {
    return ldexp(1, ilogb(size * SHAPE_SHARE / ROUNDING_SHARE));
}

double promise_allowance(const promise *made, const scene *in, input point) {
    if (made->relative == 0) {
        return made->absolute;
    }
    if (made->kind == PROMISE_ROUNDING) {
        return fmin(float_rounding(in, point), tolerance_cap(in, point));
    }
    const hex_shape shape = in->kernel == KERNEL_HEX ? layout_shape(&in->layout) : (hex_shape){0};
    double magnitude = fmax(reach_needed(in, point), shape.tip);
    magnitude = in->kernel == KERNEL_HEX ? fmax(magnitude, shape.half_width)
                                         : (double)point.of[IN_AR] + point.of[IN_BR];
    return made->relative * magnitude + made->absolute;
}
