#include "io/tiled.h"

#include "io/text.h"
#include "io/tiled_header.h"
#include "model/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TILE_LENGTH = 1 << 30 };

/* Reading goes on after a problem, and the first one is kept. */
typedef struct {
    const json_t *header;
    char *problem;
} reader;

__attribute__((format(printf, 2, 3))) static void complain(reader *from, const char *format, ...) {
    if (!from->problem) {
        va_list arguments;
        va_start(arguments, format);
        from->problem = format_text_list(format, arguments);
        va_end(arguments);
    }
}

/* A new string, the same for XML's "32" and JSON's 32. NULL if the map lacks the attribute. */
static char *attribute(const reader *from, const char *name) {
    const json_t *value = json_object_get(from->header, name);
    if (json_is_string(value)) {
        return format_text("%s", json_string_value(value));
    }
    return value ? json_dumps(value, JSON_ENCODE_ANY) : NULL;
}

static double read_whole(reader *from, const char *name, int most) {
    char *text = attribute(from, name);
    double value = 1;
    if (!text) {
        complain(from, "the map has no %s", name);
    } else if (!parse_number(text, &value) || value != floor(value) || value < 1 || value > most) {
        complain(from, "%s is %.40s, and must be a whole number from 1 to %s", name, text,
                 count_text((uint64_t)most).text);
        value = 1;
    }
    free(text);
    return value;
}

/* Whether the attribute is `other`. Like Tiled, takes a missing one for `usual`. */
static bool read_choice(reader *from, const char *name, const char *usual, const char *other) {
    char *text = attribute(from, name);
    const bool is_other = text && strcmp(text, other) == 0;
    if (text && !is_other && strcmp(text, usual) != 0) {
        complain(from, "%s is %.40s, and must be %s or %s", name, text, usual, other);
    }
    free(text);
    return is_other;
}

static bool read_infinite(reader *from) {
    const json_t *value = json_object_get(from->header, "infinite");
    return json_is_boolean(value) ? json_is_true(value) : read_choice(from, "infinite", "0", "1");
}

static void check_kind(reader *from) {
    const char *type = member_text(from->header, "type");
    const char *orientation = member_text(from->header, "orientation");
    if (!*orientation && *type && strcmp(type, "map") != 0) {
        complain(from, "it is a %.40s, not a Tiled map", type);
    } else if (!*orientation) {
        complain(from, "it is not a Tiled map: it has no orientation");
    } else if (strcmp(orientation, "hexagonal") != 0) {
        complain(from, "the map is %.40s, not hexagonal", orientation);
    }
}

/* Tiled halves whole numbers: the width, and what the side leaves of the length. */
static void round_tile(reader *from, vector2 stated, layout *into) {
    const vector2 upright = layout_turn(into, stated);
    const vector2 drawn = {2 * floor(upright.x / 2),
                           into->side + 2 * trunc((upright.y - into->side) / 2)};
    if (drawn.y <= into->side) {
        complain(from,
                 "hexsidelength %.0f leaves no tips on a %s of %.0f, so the tiles are no hexagons",
                 into->side, into->flat ? "tilewidth" : "tileheight", upright.y);
    } else if (drawn.x == 0) {
        complain(from, "a %s of 1 is drawn as 0", into->flat ? "tileheight" : "tilewidth");
    }
    into->width = layout_turn(into, drawn).x;
    into->height = layout_turn(into, drawn).y;
}

static char *interpret(const json_t *header, tiled_map *map) {
    reader from = {.header = header};
    layout *into = &map->layout;
    check_kind(&from);
    into->flat = read_choice(&from, "staggeraxis", "y", "x");
    into->coords = read_choice(&from, "staggerindex", "odd", "even") ? COORDS_EVEN : COORDS_ODD;
    map->stated_tile.x = read_whole(&from, "tilewidth", MAX_TILE_LENGTH);
    map->stated_tile.y = read_whole(&from, "tileheight", MAX_TILE_LENGTH);
    const json_t *side = json_object_get(header, "hexsidelength");
    if (member_is(header, "hexsidelength", "0") ||
        (json_is_number(side) && json_number_value(side) == 0)) {
        complain(&from,
                 "hexsidelength is 0, so the tiles are diamonds: in Tiled's Map > Map Properties, "
                 "set Tile Side Length (Hex), or Hex Side Length, above 0 and save");
    }
    into->side = read_whole(&from, "hexsidelength", MAX_TILE_LENGTH);
    round_tile(&from, map->stated_tile, into);
    if (!read_infinite(&from)) {
        into->map_cols = (int32_t)read_whole(&from, "width", MAX_MAP_SIDE);
        into->map_rows = (int32_t)read_whole(&from, "height", MAX_MAP_SIDE);
    }
    return from.problem;
}

static bool begins_with(span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.bytes, start, strlen(start)) == 0;
}

static char *read_header(text_source *source, json_t *header) {
    const span start = text_source_peek(source);
    for (size_t i = 0; i < start.length; i++) {
        if (start.bytes[i] == '<') {
            return read_tmx_header(source, header);
        }
        if (start.bytes[i] == '{') {
            return read_tmj_header(source, header);
        }
        if (!isspace((unsigned char)start.bytes[i])) {
            break;
        }
    }
    const char *export = begins_with(start, "return {")               ? "Lua"
                         : begins_with(start, "(function(name,data)") ? "JavaScript"
                                                                      : NULL;
    return export ? format_text("it is a %s export, not a Tiled map in XML or JSON: give the .tmx "
                                "file, or choose JSON under File > Export As in Tiled",
                                export)
                  : format_text("it is not a Tiled map in XML or JSON");
}

char *read_tiled_map(FILE *file, tiled_map *map) {
    *map = (tiled_map){0};
    json_t *header = json_object();
    text_source *source = text_source_create(file);
    char *problem = text_source_finish(source, read_header(source, header));
    problem = problem ? problem : interpret(header, map);
    json_decref(header);
    return problem;
}
