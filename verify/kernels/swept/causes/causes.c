#include "kernels/swept/causes/fault_models.h"

static Hypothesis *const HYPOTHESES[] = {
    explain_ties,
    explain_float_rounding,
    explain_cancellation,
    explain_exact_geometry,
    explain_ignored_motion,
    explain_tunnelling,
    explain_few_digits,
    explain_whole_numbers,
    explain_unresolved_floats,
    explain_coarse_rounding,
    explain_fixed_point,
    explain_rough_geometry,
    explain_integer_division,
    NULL,
};

static const Region REGIONS[] = {
    {"negative", below_zero, 0, 0, "It goes wrong where a centre has a negative coordinate.",
     "Keep coordinates in a signed type, and subtract them before anything else.", false},
    {0},
};

/* The quadratic's discriminant holds fourth powers. */
static bool overflows(const Problem *problem, const Observation *observation) {
    return input_magnitude(&observation->point) >
           sqrt(precision_square_limit(problem->precision)) / 4;
}

static SlackKind greatest_slack(const Problem *problem) {
    (void)problem;
    return SLACK_FRACTIONS;
}

/* Small whole numbers along an axis, so that the example shown can be worked by hand. */
static void add_probes(ProbeList *probes) {
    static const double MOVES[] = {0, 2, 20, 60, 1000};
    static const double SIDEWAYS[] = {0, 3, 4, 5, 6};
    for (size_t move = 0; move < G_N_ELEMENTS(MOVES); move++) {
        for (size_t side = 0; side < G_N_ELEMENTS(SIDEWAYS); side++) {
            for (int x = -12; x <= 70; x += x < 12 ? 1 : 3) {
                const double y = SIDEWAYS[side];
                probes_add_whole(probes, (Input){{0, 0, 2, MOVES[move], 0, x, y, 3, 0, 0}});
                if (y == 0) {
                    probes_add_whole(probes, (Input){{0, 0, 2, 0, 0, x, 0, 3, -MOVES[move], 0}});
                }
            }
        }
    }
}

static double relative_speed(const Quantity *self, const Problem *problem,
                             const Observation *observation) {
    (void)self, (void)problem;
    return vector_length(flight_of(&observation->point).move);
}

static double time_of_approach(const Quantity *self, const Problem *problem,
                               const Observation *observation) {
    (void)self, (void)problem;
    return closest_time(flight_of(&observation->point));
}

static const Quantity QUANTITIES[] = {
    {"the length of the relative motion", relative_speed, .traits = HAS_RANGES},
    {"the time of the closest approach", time_of_approach, .traits = HAS_RANGES},
    {0},
};

const KernelCauses SWEPT_CAUSES = {
    .hypotheses = HYPOTHESES,
    .regions = REGIONS,
    .extremes =
        {
            INVALID_CIRCLE_EXTREMES("ten"),
            {overflows, "overflow",
             "It goes wrong where its products overflow. In float, squares do so past lengths of "
             "1.8e19, and the quadratic's discriminant past 4e9.",
             HUGE_FIX},
        },
    .tie_message = "It answers miss for circles that just touch.",
    .tie_fix = "Compare with <=, not with <, and count t = 0 and t = 1 as within the step.",
    .whole_number_loss = 8, /* four vectors move by under sqrt(2), and two radii lose under 1 */
    .greatest_slack = greatest_slack,
    .add_probes = add_probes,
    .find_model = find_swept_model,
    .describe_model = describe_swept_model,
    .quantities = QUANTITIES,
};
