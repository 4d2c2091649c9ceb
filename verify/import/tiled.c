#include "import/tiled.h"

#include "import/text_file.h"
#include "import/tiled_formats.h"
#include "support/text.h"

#include <math.h>

enum { MAX_MAP_BYTES = 256 << 20, MAX_TILE_LENGTH = 1 << 30 };

/* Interned, and the same for XML's "32" and JSON's 32. NULL if the map lacks the attribute. */
static const char *attribute(const json_t *attributes, const char *name) {
    const json_t *value = json_object_get(attributes, name);
    if (json_is_number(value)) {
        return intern_printf("%.17g", json_number_value(value));
    }
    g_autofree char *dump = json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);
    return intern(dump ? dump : json_string_value(value));
}

/* Reading goes on after an error, so these return a harmless value then. The first error stays. */

static int32_t read_whole(const json_t *attributes, const char *name, int most, GError **error) {
    const char *text = attribute(attributes, name);
    double value = 0;
    if (!text) {
        fail(error, "the map has no %s", name);
    } else if (!parse_number(text, &value) || value != floor(value) || value < 1 || value > most) {
        fail(error, "%s is %.40s, and must be a whole number from 1 to %s", name, text,
             count_text((uint64_t)most).text);
    }
    return *error ? 1 : (int32_t)value;
}

/* Whether the attribute is `other`. Like Tiled, takes a missing one for `usual`. */
static bool read_choice(const json_t *attributes, const char *name, const char *usual,
                        const char *other, GError **error) {
    const char *text = attribute(attributes, name);
    if (!text || g_str_equal(text, usual)) {
        return false;
    }
    return g_str_equal(text, other) ||
           fail(error, "%s is %.40s, and must be %s or %s", name, text, usual, other);
}

static void check_hexagonal(const json_t *attributes, GError **error) {
    const char *type = json_string_value(json_object_get(attributes, "type"));
    const char *orientation = json_string_value(json_object_get(attributes, "orientation"));
    const bool has_orientation = orientation && *orientation;
    if (!has_orientation && type && *type && !g_str_equal(type, "map")) {
        fail(error, "it is a %.40s, not a Tiled map", type);
    } else if (!has_orientation) {
        fail(error, "it is not a Tiled map: it has no orientation");
    } else if (!g_str_equal(orientation, "hexagonal")) {
        fail(error, "the map is %.40s, not hexagonal", orientation);
    }
}

/* Tiled halves whole numbers: the width, and what the side leaves of the length. */
static Vector2 drawn_tile(const TiledMap *map, GError **error) {
    const double stated_width = map->is_flat ? map->stated_tile.y : map->stated_tile.x;
    const double stated_length = map->is_flat ? map->stated_tile.x : map->stated_tile.y;
    const double width = 2 * floor(stated_width / 2);
    const double length = map->side + 2 * trunc((stated_length - map->side) / 2);
    if (length <= map->side) {
        fail(error,
             "hexsidelength %.0f leaves no tips on a %s of %.0f, so the tiles are no hexagons",
             map->side, map->is_flat ? "tilewidth" : "tileheight", stated_length);
    } else if (width == 0) {
        fail(error, "a %s of 1 is drawn as 0", map->is_flat ? "tileheight" : "tilewidth");
    }
    return map->is_flat ? (Vector2){length, width} : (Vector2){width, length};
}

static void read_attributes(const json_t *attributes, TiledMap *map, GError **error) {
    check_hexagonal(attributes, error);
    map->is_flat = read_choice(attributes, "staggeraxis", "y", "x", error);
    map->is_even = read_choice(attributes, "staggerindex", "odd", "even", error);
    map->stated_tile.x = read_whole(attributes, "tilewidth", MAX_TILE_LENGTH, error);
    map->stated_tile.y = read_whole(attributes, "tileheight", MAX_TILE_LENGTH, error);
    if (g_strcmp0(attribute(attributes, "hexsidelength"), "0") == 0) {
        fail(error,
             "hexsidelength is 0, so the tiles are diamonds: in Tiled's Map > Map Properties, "
             "set Tile Side Length (Hex), or Hex Side Length, above 0 and save");
    }
    map->side = read_whole(attributes, "hexsidelength", MAX_TILE_LENGTH, error);
    map->drawn_tile = drawn_tile(map, error);
    const json_t *infinite = json_object_get(attributes, "infinite");
    const bool is_infinite = json_is_boolean(infinite)
                                 ? json_is_true(infinite)
                                 : read_choice(attributes, "infinite", "0", "1", error);
    map->cols = is_infinite ? 0 : read_whole(attributes, "width", MAX_MAP_SIDE, error);
    map->rows = is_infinite ? 0 : read_whole(attributes, "height", MAX_MAP_SIDE, error);
}

static json_t *parse_map(TextFile *file, GError **error) {
    const char *start = file->text->str;
    const char first = start[strspn(start, " \t\r\n")];
    const char *export = g_str_has_prefix(start, "return {")               ? "Lua"
                         : g_str_has_prefix(start, "(function(name,data)") ? "JavaScript"
                                                                           : NULL;
    if (export) {
        fail(error,
             "it is a %s export, not a Tiled map in XML or JSON: give the .tmx file, or choose "
             "JSON under File > Export As in Tiled",
             export);
    } else if (first != '<' && first != '{') {
        fail(error, "it is not a Tiled map in XML or JSON");
    } else if (text_file_read_all(file, error)) {
        return (first == '<' ? tiled_parse_xml : tiled_parse_json)(file->text, error);
    }
    return NULL;
}

bool tiled_read(const char *path, TiledMap *map, GError **error) {
    g_auto(TextFile) file = {0};
    g_autoptr(GError) cause = NULL;
    g_autoptr(json_t) attributes =
        text_file_open(&file, path, MAX_MAP_BYTES, &cause) ? parse_map(&file, &cause) : NULL;
    if (attributes) {
        read_attributes(attributes, map, &cause);
    }
    return !cause || fail(error, "%s", cause->message);
}
