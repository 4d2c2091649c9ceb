#include "kernels/hex/causes/causes.h"

static Hypothesis *const HYPOTHESES[] = {
    explain_ties,
    explain_float_rounding,
    explain_hex_bounds,
    explain_hex_map_and_bounds,
    explain_exact_geometry,
    explain_hex_axes,
    explain_hex_wrap,
    explain_few_digits,
    explain_whole_numbers,
    explain_unresolved_floats,
    explain_coarse_rounding,
    explain_fixed_point,
    explain_rough_geometry,
    explain_integer_division,
    NULL,
};

/* From the origin, in the pointy-top frame, in columns and rows as the layout counts them. */
static Vector2 in_cells(const Problem *problem, Input point) {
    const Layout *layout = layout_of(problem);
    const HexShape shape = layout_shape(layout);
    const double y = point.values[IN_Y] - layout->origin_y;
    const Vector2 place = layout_transpose(
        layout, (Vector2){point.values[IN_X] - layout->origin_x, layout->flip_y ? -y : y});
    return (Vector2){place.x / (2 * shape.half_width), place.y / shape.pitch};
}

/* Code may count from any part of cell 0, so all of that cell is taken to be before it. */
static double before_lines(const Problem *problem, Input point) {
    return 0.7 - in_cells(problem, point).y;
}

static double before_origin(const Problem *problem, Input point) {
    const Vector2 place = in_cells(problem, point);
    return 0.7 - fmin(place.x, place.y);
}

static double before_axes(const Problem *problem, Input point) {
    const Vector2 place = in_cells(problem, point);
    return 1 - fmin(place.x - place.y / 2, place.y);
}

#define FLOOR_FIX                                                                                  \
    "Round down with floor(), since casts and integer division round toward zero, and take "       \
    "parity with & 1, since -1 % 2 is -1."

static const Region REGIONS[] = {
    {"negative", before_lines, 0, 0,
     "It goes wrong where the staggered rows or columns have negative numbers, and next to them.",
     "Take parity with & 1, since -1 % 2 is -1, and halve with >> 1 or floor(), since integer "
     "division rounds toward zero.",
     false},
    {"negative", below_zero, 0, 0, "It goes wrong where x or y is negative.", FLOOR_FIX, false},
    {"negative", before_origin, 0, 0,
     "It goes wrong where x or y is negative, counted from the origin.", FLOOR_FIX, false},
    {"negative", before_axes, 0, 0, "It goes wrong where the axial q or r is negative.", FLOOR_FIX,
     false},
    {0},
};

static bool has_no_cell(const Problem *problem, const Observation *observation) {
    (void)problem;
    return observation->example.want.col == NO_CELL;
}

/* Within a pixel or so, small cells all look alike. */
static SlackKind greatest_slack(const Problem *problem) {
    return feature_size(problem) < 12 ? SLACK_ALLOWED : SLACK_PIXELS;
}

static void add_probes(ProbeList *probes) {
    probes_add_small(probes, probes->evidence->setup.problem.origin);
}

static bool is_flipped(const Problem *problem) {
    return layout_of(problem)->flip_y;
}

/* From the centre of the cell that is due. */
static double offset_in_cell(const Quantity *self, const Problem *problem,
                             const Observation *observation) {
    const Layout *layout = layout_of(problem);
    Site cell;
    layout_site(layout, observation->example.want, &cell);
    const Vector2 top = layout_edge_point(layout, cell, 0, 0);
    const Vector2 bottom = layout_edge_point(layout, cell, 3, 0);
    const int axis = self->columns[0];
    return observation->point.values[axis] -
           (axis == IN_X ? top.x + bottom.x : top.y + bottom.y) / 2;
}

static const Quantity QUANTITIES[] = {
    {"x, from the centre of its cell,", offset_in_cell, HAS_RANGES, .columns = {IN_X}},
    {"y, from the centre of its cell,", offset_in_cell, HAS_RANGES, .columns = {IN_Y}},
    {0},
};

#define FINITE_FIX "Answer no cell unless both coordinates are finite and the cell is within 2^29."

const KernelCauses HEX_CAUSES = {
    .hypotheses = HYPOTHESES,
    .regions = REGIONS,
    .quantities = QUANTITIES,
    .extremes = {{has_nan, "unknown", "It answers with a cell when a coordinate is NaN.",
                  FINITE_FIX},
                 {has_no_cell, "unknown",
                  "It answers with a cell for a point that is infinite, or beyond the last cell.",
                  FINITE_FIX}},
    .tie_message =
        "It gives points that lie exactly on an edge to another of the hexagons that meet there.",
    .tie_fix = "Give such a point to the hexagon on its +x side.",
    .whole_number_loss = 1.5, /* a point moves by under sqrt(2) */
    .greatest_slack = greatest_slack,
    .add_probes = add_probes,
    .lies_toward_negative_y = is_flipped,
    .find_model = find_hex_model,
    .describe_model = describe_hex_model,
    .model_problem = hex_model_problem,
};
