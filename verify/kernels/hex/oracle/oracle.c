/* The hexagon oracle: owners and depths, under the rules of a bounded map. */
#include "kernels/hex/oracle/tiers.h"
#include "model/promise.h"

static Oracle *create(const Problem *problem, OracleTiers tiers) {
    HexOracle *oracle = g_new(HexOracle, 1);
    *oracle = (HexOracle){{problem}, layout_of(problem), .fast = tiers == ORACLE_ALL_TIERS};
    hex_set_up(oracle);
    hex_set_up_gmp(oracle);
    return &oracle->base;
}

static void destroy(Oracle *oracle) {
    hex_free_gmp((HexOracle *)oracle);
    g_free(oracle);
}

static Truth find_truth(Oracle *base, const Input *input) {
    HexOracle *oracle = (HexOracle *)base;
    Truth truth = hex_owner(oracle, input);
    if (!layout_is_on_map(oracle->layout, truth.want)) {
        truth.off_map = true;
        truth.skipped = oracle->layout->off_map == OFF_MAP_ANY;
        truth.want = layout_due(oracle->layout, truth.want);
    }
    return truth;
}

/* Off the map, what is wanted may be another cell. */
static Answer owner_of(HexOracle *oracle, const Input *input, Truth truth) {
    return truth.off_map ? hex_owner(oracle, input).want : truth.want;
}

/* The point's distance from the nearest neighbour of its cell, or the nearest that is off the map.
 */
static double neighbour_depth(HexOracle *oracle, const Input *input, Answer owner,
                              bool only_off_map) {
    Site cell;
    double depth = NO_DEPTH;
    for (int side = 0; side < HEX_SIDES && layout_site(oracle->layout, owner, &cell); side++) {
        const Answer neighbour = layout_name(oracle->layout, site_neighbour(cell, side));
        if (!only_off_map || !layout_is_on_map(oracle->layout, neighbour)) {
            depth = fmin(depth, hex_depth(oracle, input, neighbour));
        }
    }
    return depth;
}

static Outcome judge(Oracle *base, const Input *input, Truth truth, Answer got, double *depth) {
    HexOracle *oracle = (HexOracle *)base;
    const Layout *layout = oracle->layout;
    const bool is_allowed_off_map = layout->map_cols > 0 && layout_allows_off_map(layout, got);
    if (truth.off_map && is_allowed_off_map) {
        return OUTCOME_RIGHT;
    }
    const Answer owner = owner_of(oracle, input, truth);
    const bool is_unclamped = layout->off_map == OFF_MAP_CLAMP && !layout_is_on_map(layout, got);
    *depth = owner.col == NO_CELL || is_unclamped ? NO_DEPTH : hex_depth(oracle, input, got);
    if (is_allowed_off_map) {
        /* Where any answer will do off the map, a far cell is excused by rounding alone. */
        const double rim_distance = neighbour_depth(oracle, input, owner, true);
        const bool is_far = layout->off_map == OFF_MAP_ANY &&
                            layout_classify_off_map(layout, got, owner) == OFF_MAP_ELSEWHERE;
        *depth = is_far && rim_distance > rounding_depth(base->problem, input)
                     ? *depth
                     : fmin(*depth, rim_distance);
    }
    return *depth == 0 ? OUTCOME_OTHER_TIE : OUTCOME_WRONG;
}

static double clearance(Oracle *base, const Input *input, Truth truth) {
    HexOracle *oracle = (HexOracle *)base;
    return neighbour_depth(oracle, input, owner_of(oracle, input, truth), false);
}

static double run_end_hint(Oracle *base, const Input *first, Truth truth) {
    HexOracle *oracle = (HexOracle *)base;
    const Answer owner = owner_of(oracle, first, truth);
    return owner.col == NO_CELL ? -INFINITY : hex_exit_hint(oracle, first, owner);
}

/* A hexagon is convex. So if a later point is inside the same one, then so are all between. */
static bool run_continues(Oracle *base, const Input *first, Truth truth, const Input *later) {
    HexOracle *oracle = (HexOracle *)base;
    const Truth there = hex_owner(oracle, later);
    return !there.tie && there.want.col != NO_CELL &&
           answers_equal(there.want, owner_of(oracle, first, truth));
}

static OffMapAnswer classify_off_map(Oracle *base, const Input *input, Answer got) {
    HexOracle *oracle = (HexOracle *)base;
    return layout_classify_off_map(oracle->layout, got, hex_owner(oracle, input).want);
}

const KernelOracle HEX_ORACLE = {create,        destroy,          find_truth,
                                 judge,         clearance,        run_end_hint,
                                 run_continues, classify_off_map, hex_clear_runs};
