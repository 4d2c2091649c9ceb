/* A map excuses the answers off it, so none is inferred unless they are all as a rule would have.
 */
#include "kernels/hex/finder/finder.h"

enum { CENTRE_PROBES = 1024 };

bool map_first(const Grid *grid, int32_t *first) {
    const Answer least = grid->seen.least;
    const Answer most = grid->seen.most;
    if (!grid_is_bounded(grid)) {
        return false;
    }
    if (grid->radius > 0) {
        *first = least.row + (most.row - least.row) / 2;
    } else {
        *first = least.col == 1 && least.row == 1;
    }
    return true;
}

bool has_bounds(const Inquiry *inquiry, const Grid *grid) {
    bool has = false;
    for (int number = 0; number < 2; number++) {
        const bool *ends = grid->ends[number];
        const int32_t least = grid->seen.least.outputs[number];
        has |= inquiry->says_outside ? ends[0] || ends[1]
                                     : ends[0] && ends[1] && (least == 0 || least == 1);
    }
    const bool stops_at_zero =
        grid->ends[0][0] && grid->ends[1][0] && answers_equal(grid->seen.least, cell_answer(0, 0));
    return has || (inquiry->clamps && (stops_at_zero || grid_is_bounded(grid)));
}

static Layout with_map(const Inquiry *inquiry, const Grid *grid, Layout layout) {
    const int col = layout.swap;
    const NameBox seen = grid->seen;
    layout.off_map = inquiry->says_outside ? OFF_MAP_NONE : OFF_MAP_CLAMP;
    layout.map_radius = grid->radius;
    if (grid->radius > 0) {
        layout.map_cols = layout.map_rows = 2 * grid->radius + 1;
        return layout;
    }
    layout.map_cols = seen.most.outputs[col] - seen.least.outputs[col] + 1;
    layout.map_rows = seen.most.outputs[!col] - seen.least.outputs[!col] + 1;
    layout.map_col = seen.least.outputs[col] - layout.first;
    layout.map_row = seen.least.outputs[!col] - layout.first;
    return layout;
}

/* At the rim itself, it is for the check to say whether the code is right. */
static bool is_well_off_map(const Layout *layout, Site near) {
    bool is_off = !layout_is_on_map(layout, layout_name(layout, near));
    for (int side = 0; is_off && side < HEX_SIDES; side++) {
        is_off = !layout_is_on_map(layout, layout_name(layout, site_neighbour(near, side)));
    }
    return is_off;
}

static bool keeps_to_rule(const Inquiry *inquiry, const Layout *layout) {
    const Samples all = inquiry_all(inquiry);
    for (const Sample *sample = all.first; sample < all.end; sample++) {
        const Site near = layout_site_near(layout, sample->point);
        const Answer owner = layout_name(layout, near);
        if (owner.col != NO_CELL && is_well_off_map(layout, near) &&
            !(layout_allows_off_map(layout, sample->got) &&
              (layout->off_map == OFF_MAP_NONE
                   ? is_outside_answer(inquiry, sample->got)
                   : layout_classify_off_map(layout, sample->got, owner) == OFF_MAP_CLAMPED))) {
            return false;
        }
    }
    return true;
}

/* One cell that is missing is a mistake. More are a map of another shape. */
static bool lacks_cells(Inquiry *inquiry, const Grid *grid, const Layout *layout) {
    NameBox seen = grid->seen;
    for (int i = 0; i < CENTRE_PROBES; i++) {
        Answer name = random_name(&inquiry->rng, seen);
        if (i % 8 < 4) {
            name.outputs[i % 2] = (i % 8 < 2 ? seen.least : seen.most).outputs[i % 2];
        }
        Site cell;
        if (layout_site(layout, name, &cell) && layout_is_on_map(layout, name)) {
            const Vector2 top = layout_edge_point(layout, cell, 0, 0);
            const Vector2 bottom = layout_edge_point(layout, cell, HEX_SIDES / 2, 0);
            inquiry_add(inquiry, (Vector2){(top.x + bottom.x) / 2, (top.y + bottom.y) / 2});
        }
    }
    const Samples asked = inquiry_ask(inquiry);
    const Sample *missing = NULL;
    for (const Sample *sample = asked.first; sample < asked.end; sample++) {
        if (is_outside_answer(inquiry, sample->got)) {
            if (missing &&
                (missing->point.x != sample->point.x || missing->point.y != sample->point.y)) {
                return true;
            }
            missing = sample;
        }
    }
    return false;
}

bool find_map(Inquiry *inquiry, const Grid *grid, Layout *layout) {
    const Layout bounded = with_map(inquiry, grid, *layout);
    const bool is_found =
        grid_is_bounded(grid) &&
        (bounded.coords != COORDS_DOUBLED || (bounded.map_col + bounded.map_row) % 2 == 0) &&
        keeps_to_rule(inquiry, &bounded) && !lacks_cells(inquiry, grid, &bounded);
    *layout = is_found ? bounded : *layout;
    return is_found;
}
