#include "cli/causes_flags.h"

#include "cli/subject_names.h"
#include "io/describe.h"
#include "io/text.h"
#include "model/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const arguments *given;
    char *values[OPT_COUNT]; /* new ones; "" for an option that takes none */
    bool dropped[OPT_COUNT];
} edits;

static void drop(edits *to, option which) {
    to->dropped[which] = option_value(to->given, which);
}

/* Takes over the value. */
static void set(edits *to, option which, char *value) {
    const char *old = option_value(to->given, which);
    if (old && strcmp(old, value) == 0) {
        free(value);
    } else {
        to->values[which] = value;
    }
}

static void set_switch(edits *to, option which, bool is_on) {
    if (is_on) {
        set(to, which, format_text("%s", ""));
    } else {
        drop(to, which);
    }
}

static char *number_text(double value) {
    return format_text("%s", double_text(value).text);
}

static char *pair_text(double first, const char *between, double second) {
    return format_text("%s%s%s", double_text(first).text, between, double_text(second).text);
}

static bool has_offset_coords(const layout *in) {
    return in->coords == COORDS_ODD || in->coords == COORDS_EVEN;
}

static bool has_same_shape(const layout *a, const layout *b) {
    return a->size == b->size && a->width == b->width && a->height == b->height &&
           a->side == b->side;
}

static void edit_shape(edits *to, const layout *now) {
    if (now->size > 0) {
        set(to, OPT_SIZE, number_text(now->size));
        drop(to, OPT_TILE);
        drop(to, OPT_SIDE);
    } else {
        set(to, OPT_TILE, pair_text(now->width, "x", now->height));
        set(to, OPT_SIDE, number_text(now->side));
        drop(to, OPT_SIZE);
    }
}

/* To a nanopixel, which hides what subtracting the origin's inset leaves over. */
static vector2 corner_of(const layout *in) {
    const vector2 inset = layout_origin_from_corner(in, (vector2){0, 0});
    return (vector2){round((in->origin_x - inset.x) * 1e9) / 1e9 + 0.0,
                     round((in->origin_y - inset.y) * 1e9) / 1e9 + 0.0};
}

/* Keeps to the way in which the origin was given. If it was not, takes the shorter. */
static void edit_origin(edits *to, const layout *old, const layout *now) {
    const vector2 corner = corner_of(now);
    char *as_corner = pair_text(corner.x, ",", corner.y);
    char *as_origin = pair_text(now->origin_x, ",", now->origin_y);
    const bool had_corner = option_value(to->given, OPT_CORNER) || to->dropped[OPT_TILED];
    const bool has_moved = now->origin_x != old->origin_x || now->origin_y != old->origin_y;
    const bool is_shorter =
        has_moved && !option_value(to->given, OPT_ORIGIN) && strlen(as_corner) < strlen(as_origin);
    if (has_offset_coords(now) && (had_corner || is_shorter)) {
        set(to, OPT_CORNER, format_text("%s", as_corner));
    } else if (has_moved || had_corner) {
        set(to, OPT_ORIGIN, format_text("%s", as_origin));
        drop(to, OPT_CORNER);
    }
    free(as_corner);
    free(as_origin);
}

static void edit_layout(edits *to, const layout *old, const layout *now) {
    set_switch(to, OPT_FLIP_Y, now->flip_y);
    set_switch(to, OPT_SWAP, now->swap);
    if (now->off_map != old->off_map) {
        set(to, OPT_OFF_MAP, format_text("%s", OFF_MAP_NAMES[now->off_map]));
    }
    const bool is_renamed = now->coords != old->coords || now->flat != old->flat;
    if (!is_renamed && has_same_shape(old, now) && now->flip_y == old->flip_y &&
        now->origin_x == old->origin_x && now->origin_y == old->origin_y) {
        return;
    }
    /* A map file cannot be amended, so all that it said is spelled out. */
    drop(to, OPT_TILED);
    const bool spells_out = to->dropped[OPT_TILED];
    if (spells_out || !has_same_shape(old, now)) {
        edit_shape(to, now);
    }
    if (spells_out || strcmp(layout_coords_name(old), layout_coords_name(now)) != 0) {
        set(to, OPT_COORDS, format_text("%s", layout_coords_name(now)));
    }
    if (!now->flat || !has_offset_coords(now)) {
        set_switch(to, OPT_FLAT, now->flat);
    }
    edit_origin(to, old, now);
    if (spells_out && now->map_cols > 0) {
        set(to, OPT_MAP, format_text("%dx%d", now->map_cols, now->map_rows));
    }
}

static void edit_terms(edits *to, const terms *old, const terms *now) {
    if (now->scene.kernel == KERNEL_HEX) {
        edit_layout(to, &old->scene.layout, &now->scene.layout);
        set_switch(to, OPT_PIXEL_CENTRES, now->scene.pixel_centres);
    }
    set_switch(to, OPT_HOSTILE, now->domain.hostile);
    /* --pixel-centres brings a quantum of 1 with it. */
    if (now->domain.quantum > 0 && !now->scene.pixel_centres &&
        (now->domain.quantum != old->domain.quantum || old->scene.pixel_centres)) {
        set(to, OPT_QUANTUM, number_text(now->domain.quantum));
    }
    if (now->promise.kind != PROMISE_TOLERANCE) {
        drop(to, OPT_TOLERANCE);
    } else if (now->promise.absolute != old->promise.absolute) {
        set(to, OPT_TOLERANCE, format_text("%.3g", now->promise.absolute));
    }
    set_switch(to, OPT_STRICT_TIES, now->promise.strict_ties);
}

/* Whether the option says what is checked, and is not about the output or another subject. */
static bool is_kept(const edits *changes, const identity *who, const given_option *one) {
    const unsigned group = option_group(one->which);
    if (changes->dropped[one->which] || changes->values[one->which]) {
        return false;
    }
    if (group & (GROUP_LAYOUT | GROUP_CONVENTION | GROUP_CIRCLES | GROUP_DOMAIN) ||
        one->which == OPT_TOLERANCE) {
        return true;
    }
    char *wanted = format_text("%s", "");
    append_option(&wanted, one->which, one->value);
    append_text(&wanted, " ");
    char *own = format_text(" %s ", who->flags);
    const bool is_own = strstr(own, wanted);
    free(own);
    free(wanted);
    return is_own;
}

static char *edited_command(const edits *changes, const identity *who, const terms *passes) {
    const arguments *given = changes->given;
    char *command = format_text(VERIFY_PROGRAM " %s", kernel_name(passes->scene.kernel));
    for (const given_option *one = given->options; one < given->options + given->option_count;
         one++) {
        if (is_kept(changes, who, one)) {
            append_option(&command, one->which, one->value);
        }
    }
    /* Other code can be checked on the rows of a file, which are then its domain. */
    if (passes->domain.flags && !strstr(command, passes->domain.flags)) {
        append_text(&command, " %s", passes->domain.flags);
    }
    for (option which = 0; which < OPT_COUNT; which++) {
        if (changes->values[which]) {
            append_option(&command, which, changes->values[which]);
        }
    }
    return command;
}

json_t *passing_flags_json(const arguments *given, const identity *who, const terms *failed,
                           const terms *passes) {
    edits changes = {.given = given};
    edit_terms(&changes, failed, passes);
    json_t *command = json_of_new_text(edited_command(&changes, who, passes));
    json_t *flags = json_array();
    json_t *without = json_array();
    for (option which = 0; which < OPT_COUNT; which++) {
        char *value = changes.values[which];
        if (value || changes.dropped[which]) {
            json_array_append_new(value ? flags : without,
                                  json_sprintf("--%s", option_name(which)));
        }
        if (value && *value) {
            json_array_append_new(flags, json_string(value));
        }
        free(value);
    }
    return json_pack("{sososo}", "flags", flags, "without", without, "command", command);
}
