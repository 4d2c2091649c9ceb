#include "oracle/tiers.h"

#include "model/memory.h"

#include <stdlib.h>

oracle *oracle_create(const scene *in, oracle_tiers tiers) {
    oracle *judge = allocate(1, sizeof *judge);
    judge->scene = in;
    judge->fast = tiers == ORACLE_ALL_TIERS;
    for (int i = 0; i < SCRATCH_INTEGERS; i++) {
        mpz_init(judge->scratch[i]);
    }
    if (in->kernel == KERNEL_HEX) {
        hex_set_up(judge);
        hex_set_up_gmp(judge);
    }
    return judge;
}

void oracle_free(oracle *judge) {
    if (judge->scene->kernel == KERNEL_HEX) {
        hex_free_gmp(judge);
    }
    for (int i = 0; i < SCRATCH_INTEGERS; i++) {
        mpz_clear(judge->scratch[i]);
    }
    free(judge);
}

static bool is_hex(const oracle *judge) {
    return judge->scene->kernel == KERNEL_HEX;
}

truth oracle_truth(oracle *judge, input point) {
    return is_hex(judge) ? hex_truth(judge, point) : circle_truth(judge, point);
}

double oracle_depth(oracle *judge, input point, answer got) {
    return is_hex(judge) ? hex_depth(judge, point, got) : circle_depth(judge, point, got);
}

/* How far the point is from the nearest neighbour of its cell that is off the map. */
static double depth_of_outside(oracle *judge, input point, answer owner) {
    const layout *in = &judge->scene->layout;
    site cell;
    layout_site(in, owner, &cell);
    double depth = NO_DEPTH;
    for (int side = 0; side < HEX_SIDES; side++) {
        answer neighbour = layout_name(in, site_neighbour(cell, side));
        if (!layout_is_on_map(in, neighbour)) {
            depth = fmin(depth, hex_depth(judge, point, neighbour));
        }
    }
    return depth;
}

outcome oracle_outcome(oracle *judge, input point, truth known, answer got, double *depth) {
    const layout *in = &judge->scene->layout;
    *depth = 0;
    const bool is_off_map = !layout_is_on_map(in, known.want);
    if (is_off_map && in->off_map == OFF_MAP_ANY) {
        return OUTCOME_SKIPPED;
    }
    /* A point that has no cell at all may get none, whatever the rule. */
    if (is_off_map ? layout_allows_off_map(in, got) ||
                         (known.want.col == NO_CELL && answers_equal(got, known.want))
                   : answers_equal(got, known.want)) {
        return OUTCOME_RIGHT;
    }
    const bool is_unclamped = in->off_map == OFF_MAP_CLAMP && !layout_is_on_map(in, got);
    *depth = (is_hex(judge) && known.want.col == NO_CELL) || is_unclamped
                 ? NO_DEPTH
                 : oracle_depth(judge, point, got);
    /* Rounding may have taken the point off the map, where this answer would do. */
    if (in->map_cols > 0 && !is_off_map && layout_allows_off_map(in, got)) {
        *depth = fmin(*depth, depth_of_outside(judge, point, known.want));
    }
    return *depth == 0 ? OUTCOME_OTHER_TIE : OUTCOME_WRONG;
}

double oracle_clearance(oracle *judge, input point, truth known) {
    if (!is_hex(judge)) {
        return circle_depth(judge, point, (answer){!known.want.col, 0});
    }
    const layout *in = &judge->scene->layout;
    site cell;
    double least = NO_DEPTH;
    for (int side = 0; side < HEX_SIDES && layout_site(in, known.want, &cell); side++) {
        least = fmin(least, hex_depth(judge, point, layout_name(in, site_neighbour(cell, side))));
    }
    return least;
}

/* The inside of a hexagon or a disc is convex, and so is each side of the outside of a disc. So if
 * a later point has the same truth, and neither is a tie, then so have all between them. */
static bool continues_run(oracle *judge, input first, truth known, float x) {
    input point = first;
    point.of[moving_x(judge->scene->kernel)] = x;
    if (!is_hex(judge) && !known.want.col &&
        (x < first.of[IN_AX]) != (first.of[IN_BX] < first.of[IN_AX])) {
        return false;
    }
    truth later = oracle_truth(judge, point);
    return !later.tie && answers_equal(later.want, known.want);
}

size_t oracle_run_length(oracle *judge, input first, truth known, const float *xs, size_t count) {
    if (count == 1 || known.tie || (is_hex(judge) && known.want.col == NO_CELL)) {
        return 1;
    }
    /* The hint only says where to look first. */
    double exit = is_hex(judge) ? hex_exit_hint(judge, first, known.want)
                                : circle_exit_hint(first, known.want.col);
    double spacing = ((double)xs[count - 1] - xs[0]) / (double)(count - 1);
    double steps = (exit - xs[0]) / spacing;
    size_t last = steps < (double)(count - 1) ? (size_t)fmax(steps, 0) : count - 1;
    /* The usual miss is by one, where the row leaves through a tie. */
    for (int misses = 0; last > 0 && !continues_run(judge, first, known, xs[last]); misses++) {
        last = misses == 0 ? last - 1 : last / 2;
    }
    return last + 1;
}
