#include "cli/layout_arguments.h"

#include "cli/input_file.h"
#include "cli/terminal.h"
#include "io/text.h"
#include "io/tiled.h"
#include "model/memory.h"
#include "subject/builtin.h"

#include <string.h>

static void read_coords(const arguments *given, layout *into) {
    const char *name = option_value(given, OPT_COORDS);
    const bool flat = option_value(given, OPT_FLAT);
    into->flat = flat;
    for (int trial = 0; name && trial < 8; trial++) {
        into->coords = (coords_kind)(trial / 2);
        into->flat = flat != (trial % 2);
        if (strcmp(name, layout_coords_name(into)) == 0) {
            if (flat && !into->flat) {
                refuse("--coords %s is for pointy-top layouts, and cannot go with --flat", name);
            }
            return;
        }
    }
    if (name) {
        refuse_value(given, OPT_COORDS, "one of axial, odd-r, even-r, odd-q, even-q and doubled");
    }
}

static void refuse_outside_limits(const arguments *given, option which, const layout *trial) {
    hexhit_layout unused;
    hexhit_status status = core_layout(trial, &unused);
    if (status != HEXHIT_OK) {
        refuse("--%s %s: %s", option_name(which), option_value(given, which),
               hexhit_status_text(status));
    }
}

static void read_shape(const arguments *given, layout *into) {
    refuse_both(given, OPT_SIZE, OPT_TILE);
    refuse_without(given, OPT_SIDE, OPT_TILE);
    if (option_positive(given, OPT_SIZE, &into->size)) {
        refuse_outside_limits(given, OPT_SIZE, into);
        return;
    }
    const char *text = option_value(given, OPT_TILE);
    double tile[2];
    if (!text) {
        refuse("hex needs a layout: --size R, --tile WxL or --tiled FILE");
    }
    if (!parse_numbers(text, "xX", tile, 2)) {
        refuse_value(given, OPT_TILE, "two lengths");
    }
    into->width = tile[0];
    into->height = tile[1];
    into->side = tile[into->flat ? 0 : 1] / 2;
    refuse_outside_limits(given, OPT_TILE, into);
    if (option_positive(given, OPT_SIDE, &into->side)) {
        refuse_outside_limits(given, OPT_SIDE, into);
    }
}

static void refuse_without_offset_coords(option which, const layout *in) {
    if (in->coords != COORDS_ODD && in->coords != COORDS_EVEN) {
        refuse("--%s needs --coords odd-r, even-r, odd-q or even-q", option_name(which));
    }
}

static void read_bounds(const arguments *given, layout *into) {
    uint64_t cells[2];
    if (option_counts(given, OPT_MAP, "xX", MAX_MAP_SIDE, cells, 2)) {
        into->map_cols = (int32_t)cells[0];
        into->map_rows = (int32_t)cells[1];
    }
}

static layout read_tiled(const arguments *given) {
    static const option IN_THE_MAP[] = {OPT_SIZE, OPT_TILE,   OPT_SIDE,
                                        OPT_FLAT, OPT_COORDS, OPT_MAP};
    for (size_t i = 0; i < COUNT_OF(IN_THE_MAP); i++) {
        refuse_both(given, OPT_TILED, IN_THE_MAP[i]);
    }
    const char *path = option_value(given, OPT_TILED);
    tiled_map map;
    FILE *file = input_open(OPT_TILED, path);
    input_close(OPT_TILED, path, file, read_tiled_map(file, &map));
    const layout *drawn = &map.layout;
    if (drawn->width != map.stated_tile.x || drawn->height != map.stated_tile.y) {
        print_notice(
            "%s: Tiled 1.10.1 and later draw its %.0fx%.0f tiles as %.0fx%.0f, and so they are "
            "judged. For code that does not round, use --tile %.0fx%.0f --side %.0f "
            "--coords %s --corner 0,0",
            path, map.stated_tile.x, map.stated_tile.y, drawn->width, drawn->height,
            map.stated_tile.x, map.stated_tile.y, drawn->side, layout_coords_name(drawn));
    }
    return map.layout;
}

/* A Tiled map has its corner at (0, 0), unless it is placed elsewhere. */
static void read_placement(const arguments *given, layout *into) {
    refuse_both(given, OPT_ORIGIN, OPT_CORNER);
    const option which = option_value(given, OPT_ORIGIN) ? OPT_ORIGIN : OPT_CORNER;
    double at[2] = {0, 0};
    const bool is_placed = option_numbers(given, which, at, 2);
    vector2 origin = {at[0], at[1]};
    if (which == OPT_CORNER && (is_placed || option_value(given, OPT_TILED))) {
        refuse_without_offset_coords(OPT_CORNER, into);
        origin = layout_origin_from_corner(into, origin);
    }
    into->origin_x = origin.x;
    into->origin_y = origin.y;
    if (is_placed) {
        refuse_outside_limits(given, which, into);
    }
}

static void read_conventions(const arguments *given, layout *into) {
    into->flip_y = option_value(given, OPT_FLIP_Y);
    into->swap = option_value(given, OPT_SWAP);
    double first = 0;
    if (option_numbers(given, OPT_FIRST, &first, 1) &&
        (first != floor(first) || fabs(first) > MAX_MAP_SIDE)) {
        refuse_value(given, OPT_FIRST, "a whole number up to 2^28 in magnitude");
    }
    into->first = (int32_t)first;
    const char *rule = option_value(given, OPT_OFF_MAP);
    while (rule && strcmp(rule, OFF_MAP_NAMES[into->off_map]) != 0) {
        if (++into->off_map == OFF_MAP_RULES) {
            refuse_value(given, OPT_OFF_MAP, "one of any, none and clamp");
        }
    }
    if (rule && into->map_cols == 0) {
        refuse("--off-map needs --map, or a Tiled map that is not infinite");
    }
}

layout layout_from_arguments(const arguments *given) {
    layout stated = {0};
    if (option_value(given, OPT_TILED)) {
        stated = read_tiled(given);
    } else {
        read_coords(given, &stated);
        read_shape(given, &stated);
        read_bounds(given, &stated);
    }
    read_conventions(given, &stated);
    read_placement(given, &stated);
    return stated;
}
