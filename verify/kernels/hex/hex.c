#include "kernels/hex/hex.h"

#include "model/promise.h"

_Static_assert(sizeof(Layout) <= sizeof((Problem){0}.parameters),
               "a problem has room for a layout");

Problem hex_problem(const Precision *precision, Layout layout) {
    Problem problem = {&HEX_KERNEL, precision, .origin = {layout.origin_x, layout.origin_y},
                       .least_magnitude = layout_shape(&layout).tip,
                       .map_cells = layout_map_cells(&layout)};
    *(Layout *)problem.parameters = layout;
    return problem;
}

static double shape_size(const Problem *problem, const Input *input) {
    (void)input;
    const HexShape shape = layout_shape(layout_of(problem));
    return fmin(shape.half_width, shape.tip);
}

static double cell_size(const Problem *problem) {
    const HexShape shape = layout_shape(layout_of(problem));
    return 2 * fmax(shape.half_width, shape.tip);
}

static double bound_magnitude(const Problem *problem, const Input *input) {
    return fmax(reach_needed(problem, input), cell_size(problem) / 2);
}

const Kernel HEX_KERNEL = {
    .name = "hex",
    .function = "pick",
    .input_count = 2,
    .input_names = {"x", "y"},
    .x_column = IN_X,
    .input_form = "($, $)",
    .answer_type = ANSWER_CELL,
    .since = "0.1.0",
    .shape_size = shape_size,
    .bound_magnitude = bound_magnitude,
    .bound_terms =
        "Hexes: B is the half-width, P the row pitch, and M the greatest magnitude among\n"
        "the point, the origin and the half-sizes.",
    .feature_size = cell_size,
    .oracle = &HEX_ORACLE,
    .battery = &HEX_BATTERY,
    .gate = &HEX_GATE,
    .flags = &HEX_FLAGS,
    .calls = &HEX_CALLS,
    .plot = &HEX_PLOT,
    .causes = &HEX_CAUSES,
    .finder = &HEX_FINDER,
};
