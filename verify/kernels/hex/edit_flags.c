/* Changes the flags that were given into those of another layout, as a cause advises. */
#include "kernels/hex/flags.h"

static const char *pair_text(double first, const char *separator, double second) {
    return intern_printf("%s%s%s", double_text(first).text, separator, double_text(second).text);
}

static bool has_same_shape(const Layout *a, const Layout *b) {
    return a->size == b->size && a->width == b->width && a->height == b->height &&
           a->side == b->side;
}

static void edit_shape(FlagEdits *edits, const Layout *layout) {
    const bool is_regular = layout->size > 0;
    flag_edit(edits, FLAG(SIZE), is_regular ? double_text(layout->size).text : NULL);
    flag_edit(edits, FLAG(TILE), is_regular ? NULL : pair_text(layout->width, "x", layout->height));
    flag_edit(edits, FLAG(SIDE), is_regular ? NULL : double_text(layout->side).text);
}

/* Keeps to the way in which the origin was given. If it was not, takes the shorter. */
static void edit_origin(FlagEdits *edits, const Layout *layout, bool has_moved) {
    /* To a nanopixel, which hides what subtracting the origin's inset leaves over. */
    const Vector2 corner = layout_corner(layout);
    const char *as_corner =
        pair_text(round(corner.x * 1e9) / 1e9 + 0.0, ",", round(corner.y * 1e9) / 1e9 + 0.0);
    const char *as_origin = pair_text(layout->origin_x, ",", layout->origin_y);
    const bool had_corner =
        flag_text(edits->flags, FLAG(CORNER)) || flag_text(edits->flags, FLAG(TILED));
    const bool is_shorter = has_moved && !flag_text(edits->flags, FLAG(ORIGIN)) &&
                            strlen(as_corner) < strlen(as_origin);
    if (layout_has_offset_coords(layout) && (had_corner || is_shorter)) {
        flag_edit(edits, FLAG(CORNER), as_corner);
        flag_edit(edits, FLAG(ORIGIN), NULL);
    } else if (has_moved || had_corner) {
        flag_edit(edits, FLAG(ORIGIN), as_origin);
        flag_edit(edits, FLAG(CORNER), NULL);
    }
}

void hex_edit_flags(FlagEdits *edits, const Problem *old_problem, const Problem *problem) {
    const Layout *old = layout_of(old_problem);
    const Layout *layout = layout_of(problem);
    flag_edit(edits, FLAG(PIXEL_CENTRES), problem->pixel_centres ? "" : NULL);
    flag_edit(edits, FLAG(FLIP_Y), layout->flip_y ? "" : NULL);
    flag_edit(edits, FLAG(SWAP), layout->swap ? "" : NULL);
    if (!axes_equal(layout->axes, old->axes)) {
        flag_edit(edits, FLAG(AXES), layout->axes.first ? axes_name(layout->axes) : NULL);
    }
    if (layout->off_map != old->off_map) {
        flag_edit(edits, FLAG(OFF_MAP), OFF_MAP_NAMES[layout->off_map]);
    }
    if (layout->first != old->first) {
        flag_edit(edits, FLAG(FIRST), layout->first ? intern_printf("%d", layout->first) : NULL);
    }
    const bool has_moved = layout->origin_x != old->origin_x || layout->origin_y != old->origin_y;
    if (layout->coords == old->coords && layout->flat == old->flat && has_same_shape(old, layout) &&
        layout->flip_y == old->flip_y && !has_moved) {
        return;
    }
    /* A map file cannot be amended, so all that it said is spelled out. */
    const bool spells_out = flag_text(edits->flags, FLAG(TILED));
    flag_edit(edits, FLAG(TILED), NULL);
    if (spells_out || !has_same_shape(old, layout)) {
        edit_shape(edits, layout);
    }
    if (spells_out || !g_str_equal(layout_coords_name(old), layout_coords_name(layout))) {
        flag_edit(edits, FLAG(COORDS), layout_coords_name(layout));
    }
    if (!layout->flat || !layout_has_offset_coords(layout)) {
        flag_edit(edits, FLAG(FLAT), layout->flat ? "" : NULL);
    }
    edit_origin(edits, layout, has_moved);
    if (spells_out && layout->map_cols > 0) {
        flag_edit(edits, FLAG(MAP), intern_printf("%dx%d", layout->map_cols, layout->map_rows));
    }
}
