/* Turns flags, or the Tiled map that they name, into a layout. */
#include "import/tiled.h"
#include "kernels/hex/flags.h"
#include "subject/calls.h"
#include "support/terminal.h"

static void read_coords(Flags *flags, Layout *layout) {
    static const char *const NAMES[] = {"axial",  "odd-r",   "even-r", "odd-q",
                                        "even-q", "doubled", NULL};
    static const CoordsKind KINDS[] = {COORDS_AXIAL, COORDS_ODD,  COORDS_EVEN,
                                       COORDS_ODD,   COORDS_EVEN, COORDS_DOUBLED};
    int choice = 0;
    flag_choice(flags, FLAG(COORDS), NAMES, &choice);
    layout->coords = KINDS[choice];
    layout->flat = flag_text(flags, FLAG(FLAT)) || g_str_has_suffix(NAMES[choice], "-q");
    if (layout->flat && g_str_has_suffix(NAMES[choice], "-r")) {
        fail(&flags->error, "--coords %s is for pointy-top layouts, and cannot go with --flat",
             NAMES[choice]);
    }
}

static void check_limits(Flags *flags, const Flag *flag, const Layout *layout) {
    const Problem problem = hex_problem(&F32, *layout);
    hexhit_layout unused;
    const hexhit_status status = HEX_CALLS.prepare(&problem, &unused);
    if (status != HEXHIT_OK) {
        fail(&flags->error, "--%s %s: %s", flag->name, flag_text(flags, flag),
             hexhit_status_text(status));
    }
}

static void read_shape(Flags *flags, Layout *layout, bool is_partial) {
    flags_exclude(flags, FLAG(SIZE), FLAG(TILE));
    flag_needs(flags, FLAG(SIDE), FLAG(TILE));
    const char *text = flag_text(flags, FLAG(TILE));
    double tile[2];
    if (flag_positive(flags, FLAG(SIZE), &layout->size)) {
        check_limits(flags, FLAG(SIZE), layout);
    } else if (is_partial) {
        layout->size = STAND_IN_SIZE;
    } else if (!text) {
        fail(&flags->error, "hex needs a layout: --size R, --tile WxL or --tiled FILE (it is found "
                            "only when hexhit-verify checks your code alone)");
    } else if (parse_numbers(text, "xX", tile, 2) ||
               flag_reject(flags, FLAG(TILE), "two lengths")) {
        layout->width = tile[0];
        layout->height = tile[1];
        layout->side = tile[layout->flat ? 0 : 1] / 2;
        check_limits(flags, FLAG(TILE), layout);
        if (flag_positive(flags, FLAG(SIDE), &layout->side)) {
            check_limits(flags, FLAG(SIDE), layout);
        }
    }
}

static Layout read_stated(Flags *flags, bool is_partial) {
    Layout layout = {0};
    read_coords(flags, &layout);
    read_shape(flags, &layout, is_partial);
    uint64_t cells[2] = {0, 0};
    flag_counts(flags, FLAG(MAP), "xX", MAX_MAP_SIDE, cells, 2);
    layout.map_cols = (int32_t)cells[0];
    layout.map_rows = (int32_t)cells[1];
    flags_exclude(flags, FLAG(MAP), FLAG(MAP_RADIUS));
    if (flag_counts(flags, FLAG(MAP_RADIUS), "", MAX_MAP_SIDE / 2, cells, 1)) {
        layout.map_radius = (int32_t)cells[0];
        layout.map_cols = layout.map_rows = 2 * layout.map_radius + 1;
    }
    return layout;
}

static Layout read_tiled(Flags *flags, const char *path) {
    const Flag *const map_flags[] = {FLAG(SIZE),   FLAG(TILE), FLAG(SIDE),      FLAG(FLAT),
                                     FLAG(COORDS), FLAG(MAP),  FLAG(MAP_RADIUS)};
    for (size_t i = 0; i < G_N_ELEMENTS(map_flags); i++) {
        flags_exclude(flags, FLAG(TILED), map_flags[i]);
    }
    TiledMap map;
    g_autoptr(GError) error = NULL;
    if (flags->error || !tiled_read(path, &map, &error)) {
        fail(&flags->error, "--tiled %s: %s", path, error ? error->message : "");
        return (Layout){0};
    }
    const Layout layout = {.width = map.drawn_tile.x,
                           .height = map.drawn_tile.y,
                           .side = map.side,
                           .flat = map.is_flat,
                           .coords = map.is_even ? COORDS_EVEN : COORDS_ODD,
                           .map_cols = map.cols,
                           .map_rows = map.rows};
    const Vector2 stated = map.stated_tile;
    if (layout.width != stated.x || layout.height != stated.y) {
        print_notice("%s: Tiled 1.10.1 and later draw its %.0fx%.0f tiles as %.0fx%.0f, and so "
                     "they are judged. For code that does not round, use --tile %.0fx%.0f --side "
                     "%.0f --coords %s --corner 0,0",
                     path, stated.x, stated.y, layout.width, layout.height, stated.x, stated.y,
                     layout.side, layout_coords_name(&layout));
    }
    return layout;
}

static bool is_index(double number) {
    return number == floor(number) && fabs(number) <= MAX_MAP_SIDE;
}

static void read_axes(Flags *flags, Layout *layout) {
    const char *text = flag_text(flags, FLAG(AXES));
    g_autoptr(GString) bare = g_string_new(text);
    g_string_replace(g_string_ascii_down(bare), " ", "", 0);
    for (int i = 0; text && i < AXES_COUNT; i++) {
        if (g_str_equal(bare->str, axes_name(axes_at(i)))) {
            layout->axes = axes_at(i);
            return;
        }
    }
    if (text) {
        flag_reject(flags, FLAG(AXES), "two of q, r and s, each with or without a minus");
    }
}

static void read_map_start(Flags *flags, Layout *layout) {
    flag_needs(flags, FLAG(MAP_FROM), FLAG(MAP));
    double start[2];
    if (flag_numbers(flags, FLAG(MAP_FROM), start, 2) &&
        ((is_index(start[0]) && is_index(start[1])) ||
         flag_reject(flags, FLAG(MAP_FROM), "whole numbers up to 2^28 in magnitude")) &&
        (layout->coords != COORDS_DOUBLED || fmod(start[0] + start[1], 2) == 0 ||
         flag_reject(flags, FLAG(MAP_FROM), "a cell: doubled coordinates have an even sum"))) {
        layout->map_col = (int32_t)start[0] - layout->first;
        layout->map_row = (int32_t)start[1] - layout->first;
    }
}

static void read_conventions(Flags *flags, Layout *layout, bool is_partial) {
    layout->flip_y = flag_text(flags, FLAG(FLIP_Y));
    layout->swap = flag_text(flags, FLAG(SWAP));
    double first = 0;
    flag_numbers(flags, FLAG(FIRST), &first, 1);
    if (is_index(first) ||
        flag_reject(flags, FLAG(FIRST), "a whole number up to 2^28 in magnitude")) {
        layout->first = (int32_t)first;
    }
    read_axes(flags, layout);
    read_map_start(flags, layout);
    int rule = OFF_MAP_ANY;
    if (flag_choice(flags, FLAG(OFF_MAP), OFF_MAP_NAMES, &rule) && layout->map_cols == 0 &&
        !is_partial) {
        fail(&flags->error, "--off-map needs --map, or a Tiled map that is not infinite");
    }
    layout->off_map = (OffMapRule)rule;
}

/* A Tiled map has its corner at (0, 0), unless it is placed elsewhere. */
static void read_placement(Flags *flags, Layout *layout, bool is_partial) {
    flags_exclude(flags, FLAG(ORIGIN), FLAG(CORNER));
    const Flag *flag = flag_text(flags, FLAG(ORIGIN)) ? FLAG(ORIGIN) : FLAG(CORNER);
    double point[2] = {0, 0};
    const bool is_placed = flag_numbers(flags, flag, point, 2);
    Vector2 origin = {point[0], point[1]};
    if (flag == FLAG(CORNER) && (is_placed || flag_text(flags, FLAG(TILED)))) {
        if (!layout_has_offset_coords(layout) && !(is_partial && !flag_text(flags, FLAG(COORDS)))) {
            fail(&flags->error, "--corner needs --coords odd-r, even-r, odd-q or even-q");
        }
        origin = layout_origin_from_corner(layout, origin);
    }
    layout->origin_x = origin.x;
    layout->origin_y = origin.y;
    if (is_placed) {
        check_limits(flags, flag, layout);
    }
}

void hex_read_flags(Flags *flags, bool is_replay, Problem *problem) {
    (void)is_replay;
    const char *tiled = flag_text(flags, FLAG(TILED));
    const bool is_partial = problem->is_partial && !tiled && !flag_text(flags, FLAG(SIZE)) &&
                            !flag_text(flags, FLAG(TILE));
    Layout layout = tiled ? read_tiled(flags, tiled) : read_stated(flags, is_partial);
    read_conventions(flags, &layout, is_partial);
    read_placement(flags, &layout, is_partial);
    *problem = hex_problem(problem->precision, layout);
    problem->is_partial = is_partial;
    problem->pixel_centres = flag_text(flags, FLAG(PIXEL_CENTRES));
}
