#include "kernels/hex/flags.h"

#include "results/json.h"

#define LAYOUT GROUP_PROBLEM, FLAG_REPLACES
#define CONVENTION GROUP_PROBLEM, FLAG_REPLACES | FLAG_FOR_USER_CODE

const Flag HEX_FLAG_TABLE[] = {
    // clang-format off
    [HEX_SIZE] = {"size", "R", "regular hexagons, R from centre to corner", LAYOUT},
    [HEX_TILE] = {"tile", "WxL", "hexagons that fill a W by L tile, as in Tiled", LAYOUT},
    [HEX_SIDE] = {"side", "S", "the sides that lie along the tile (default: half of it)", LAYOUT},
    [HEX_FLAT] = {"flat", NULL, "flat-top (default: pointy-top)", LAYOUT},
    [HEX_COORDS] = {"coords", "NAME", "axial (default), odd-r, even-r, odd-q, even-q, doubled", LAYOUT},
    [HEX_ORIGIN] = {"origin", "X,Y", "the centre of cell (0, 0) (default: 0,0)", LAYOUT},
    [HEX_CORNER] = {"corner", "X,Y", "instead: the top-left corner of the map's bounding box", LAYOUT},
    [HEX_TILED] = {"tiled", "FILE", "take the layout and its bounds from a Tiled map", LAYOUT},
    [HEX_MAP] = {"map", "COLSxROWS", "a bounded map", LAYOUT},
    [HEX_MAP_FROM] = {"map-from", "COL,ROW", "its least column and row (default: the first)", LAYOUT},
    [HEX_MAP_RADIUS] = {"map-radius", "N", "instead: the cells within N steps of cell (0, 0)", LAYOUT},
    [HEX_OFF_MAP] = {"off-map", "RULE", "due off the map: any (default), none or clamp", CONVENTION},
    [HEX_FIRST] = {"first", "N", "columns and rows count from N (default: 0)", CONVENTION},
    [HEX_AXES] = {"axes", "A,B", "the cube axes that it takes for q and r, such as q,s or -s,r", CONVENTION},
    [HEX_FLIP_Y] = {"flip-y", NULL, "rows count towards -y", CONVENTION},
    [HEX_SWAP] = {"swap", NULL, "answers come as (row, col)", CONVENTION},
    [HEX_PIXEL_CENTRES] = {"pixel-centres", NULL, "send whole pixels, and judge at their centres", CONVENTION},
    {0},
    // clang-format on
};

static void append(GString *command, const Problem *problem, const Domain *domain) {
    (void)domain;
    const Layout *layout = layout_of(problem);
    if (layout->size > 0 && !problem->is_partial) {
        g_string_append_printf(command, " --size %s", double_text(layout->size).text);
    } else if (!problem->is_partial) {
        g_string_append_printf(command, " --tile %sx%s --side %s", double_text(layout->width).text,
                               double_text(layout->height).text, double_text(layout->side).text);
    }
    g_string_append(command, layout->flat && !layout_has_offset_coords(layout) ? " --flat" : "");
    if (layout->coords != COORDS_AXIAL) {
        append_flag(command, FLAG(COORDS), layout_coords_name(layout));
    }
    if (layout->origin_x != 0 || layout->origin_y != 0) {
        g_string_append_printf(command, " --origin %s,%s", double_text(layout->origin_x).text,
                               double_text(layout->origin_y).text);
    }
    if (layout->map_radius > 0) {
        g_string_append_printf(command, " --map-radius %d", layout->map_radius);
    } else if (layout->map_cols > 0) {
        g_string_append_printf(command, " --map %dx%d", layout->map_cols, layout->map_rows);
    }
    if (layout->map_col != 0 || layout->map_row != 0) {
        g_string_append_printf(command, " --map-from %d,%d", layout->first + layout->map_col,
                               layout->first + layout->map_row);
    }
    if (layout->off_map != OFF_MAP_ANY) {
        append_flag(command, FLAG(OFF_MAP), OFF_MAP_NAMES[layout->off_map]);
    }
    if (layout->first != 0) {
        g_string_append_printf(command, " --first %d", layout->first);
    }
    if (layout->axes.first) {
        append_flag(command, FLAG(AXES), axes_name(layout->axes));
    }
    g_string_append_printf(command, "%s%s%s", layout->flip_y ? " --flip-y" : "",
                           layout->swap ? " --swap" : "",
                           problem->pixel_centres ? " --pixel-centres" : "");
}

static json_t *to_json(const Problem *problem) {
    const Layout *layout = layout_of(problem);
    json_t *object =
        layout->size > 0
            ? json_pack("{so}", "size", json_from_number(layout->size))
            : json_pack("{sososo}", "width", json_from_number(layout->width), "height",
                        json_from_number(layout->height), "side", json_from_number(layout->side));
    json_object_update_new(
        object,
        json_pack("{sbsss[oo]sbsbsbso?ss*so*}", "flat", layout->flat, "coords",
                  layout_coords_name(layout), "origin", json_from_number(layout->origin_x),
                  json_from_number(layout->origin_y), "flip_y", layout->flip_y, "swap",
                  layout->swap, "pixel_centres", problem->pixel_centres, "map",
                  layout->map_cols ? json_pack("[ii]", layout->map_cols, layout->map_rows) : NULL,
                  "off_map", layout->off_map == OFF_MAP_ANY ? NULL : OFF_MAP_NAMES[layout->off_map],
                  "first", layout->first ? json_integer(layout->first) : NULL));
    json_object_update_new(
        object,
        json_pack(
            "{ss*so*so*}", "axes", layout->axes.first ? axes_name(layout->axes) : NULL, "map_from",
            layout->map_col || layout->map_row ? json_pack("[ii]", layout->first + layout->map_col,
                                                           layout->first + layout->map_row)
                                               : NULL,
            "map_radius", layout->map_radius ? json_integer(layout->map_radius) : NULL));
    return object;
}

const KernelFlags HEX_FLAGS = {
    .summary = "which hexagon is under a point",
    .intro = "Usage: hexhit-verify hex [--size R | --tile WxL] [OPTION]...\n"
             "Checks which hexagon each implementation finds under each point.\n"
             "With no size, the layout of your code is found from its answers.\n",
    .examples = "  hexhit-verify hex --impl picker.py\n"
                "  hexhit-verify hex --size 32 --coords odd-r --grid 1920x1080\n"
                "  hexhit-verify hex --tile 75x65 --side 40 --coords odd-q --impl simd --hostile\n"
                "  hexhit-verify hex --size 32 --at 0,32\n",
    .table = HEX_FLAG_TABLE,
    .read = hex_read_flags,
    .append = append,
    .to_json = to_json,
    .edit = hex_edit_flags,
};
