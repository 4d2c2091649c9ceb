#include "kernels/circle/causes/fault_models.h"
#include "kernels/circle_models.h"

enum { PROBES_PER_LIMIT = 48 };

static Hypothesis *const HYPOTHESES[] = {
    explain_ties,
    explain_float_rounding,
    explain_exact_geometry,
    explain_few_digits,
    explain_whole_numbers,
    explain_unresolved_floats,
    explain_coarse_rounding,
    explain_fixed_point,
    explain_rough_geometry,
    explain_integer_division,
    NULL,
};

static double longest_squared(const Problem *problem, Input pair) {
    (void)problem;
    const Vector2 offset = centre_offset(&pair);
    return fmax(hypot(offset.x, offset.y), radius_sum(&pair));
}

/* Code with another mistake too may square one radius twice, or a distance between corners. */
static double longest_in_any_rule(const Problem *problem, Input pair) {
    return longest_squared(problem, pair) + (LOOSEST_MEASURE - 1) * radius_sum(&pair);
}

static double longest_held(const Problem *problem, Input pair) {
    return fmax(longest_squared(problem, pair), input_magnitude(&pair));
}

#define SQUARE_FIX "Widen the differences and the radius sum to 64 bits before you square them."

/* The limits of squares are the roots of 2^32, 2^31, 2^23, 2^16 and 2^15. With f bits of fraction,
 * a length below 2^(-f/2) squares to 0. */
static const Region REGIONS[] = {
    {"overflow", longest_squared, 65536, 0,
     "Its squares wrap around at 32 unsigned bits, once the distance or the radius sum reaches "
     "65536.",
     SQUARE_FIX, false},
    {"overflow", longest_squared, 46340.95, 0,
     "Its squares overflow int32, once the distance or the radius sum reaches 46341.", SQUARE_FIX,
     false},
    {"overflow", longest_in_any_rule, 46340.95, 0,
     "Its squares overflow 32 bits, as int32 does from lengths of 46341 on.", SQUARE_FIX, true},
    {"overflow", longest_held, 32768, 0x1p-7,
     "Its numbers wrap around as in int16 or 16.16 fixed point, once a coordinate, the distance "
     "or the radius sum reaches 32768.",
     "Hold coordinates and radii in a wider type.", false},
    {"overflow", longest_squared, 2896.31, 0x1p-3,
     "Its squares overflow as in 24.8 fixed point, once the distance or the radius sum passes "
     "2896.",
     SQUARE_FIX, false},
    {"overflow", longest_squared, 256, 0x1p-7,
     "Its squares wrap around as in unsigned 16.16 fixed point or uint16, once the distance or "
     "the radius sum reaches 256.",
     SQUARE_FIX, false},
    {"overflow", longest_squared, 181.02, 0x1p-7,
     "Its squares overflow as in 16.16 fixed point or int16, once the distance or the radius sum "
     "passes 181.",
     SQUARE_FIX, false},
    {"overflow", longest_in_any_rule, 181.02, 0x1p-7,
     "Its squares overflow as in 16.16 fixed point or int16, from lengths past 181.", SQUARE_FIX,
     true},
    {"negative", below_zero, 0, 0, "It goes wrong where a centre has a negative coordinate.",
     "Keep coordinates in a signed type, and subtract them before anything else.", false},
    {0},
};

static bool overflows(const Problem *problem, const Observation *observation) {
    return longest_squared(problem, observation->point) >
           0.999 * precision_square_limit(problem->precision);
}

static SlackKind greatest_slack(const Problem *problem) {
    (void)problem;
    return SLACK_FRACTIONS;
}

/* Circles whose distance, radii or coordinates lie on both sides of a limit. */
static void add_around_limit(ProbeList *probes, double limit) {
    const double *fixed = probes->evidence->setup.problem.fixed.values;
    for (int i = 0; i < PROBES_PER_LIMIT; i++) {
        const double share = i == 0 ? 0 : rng_uniform(&probes->rng, -0.04, 0.04);
        const double length = ceil(limit * (1 + share));
        probes_add_whole(probes, (Input){{0, 0, fixed[IN_AR], length, 0, fixed[IN_BR]}});
        if (i % 4 == 0) {
            probes_add_whole(probes, (Input){{0, 0, 20, 0, length, 10}});
            probes_add_whole(probes, (Input){{0, 0, length / 2, 0.97 * length, 0, length / 2}});
            probes_add_whole(probes, (Input){{length - 20, 0, 20, length, 0, 10}});
        }
    }
}

static void add_probes(ProbeList *probes) {
    for (const Region *region = REGIONS; region->id; region++) {
        if (region->limit > 0 && !region->needs_model) {
            add_around_limit(probes, region->limit);
        }
    }
    const double *fixed = probes->evidence->setup.problem.fixed.values;
    /* A small tie, in each direction. Floats hold its squares exactly. */
    for (int way = 0; way < 4; way++) {
        probes_add_whole(
            probes, (Input){{8, 8, 3, way % 2 ? 8 : 13 - 5 * way, way % 2 ? 18 - 5 * way : 8, 2}});
    }
    probes_add_whole(probes, (Input){{0, 0, 3, 3, 4, 2}});
    probes_add_small(probes, (Vector2){fixed[IN_AX], fixed[IN_AY]});
}

const KernelCauses CIRCLE_CAUSES = {
    .hypotheses = HYPOTHESES,
    .regions = REGIONS,
    .extremes =
        {
            INVALID_CIRCLE_EXTREMES("six"),
            {overflows, "overflow",
             "It goes wrong where its squares overflow, past lengths of 1.8e19 in float or 1.3e154 "
             "in double.",
             HUGE_FIX},
        },
    .tie_message = "It answers miss for circles that just touch.",
    .tie_fix = "Compare with <=, not with <.",
    .whole_number_loss = 5, /* two points move by under sqrt(2), and two radii lose under 1 */
    .greatest_slack = greatest_slack,
    .add_probes = add_probes,
    .find_model = find_circle_model,
    .describe_model = describe_circle_model,
};
