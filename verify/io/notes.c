#include "io/notes.h"

#include "io/text.h"
#include "model/memory.h"
#include "model/tally.h"

static double item(const json_t *object, const char *key, size_t index) {
    return number_of_json(json_array_get(json_object_get(object, key), index));
}

static char *extent_note(const json_t *entry) {
    return !json_object_get(entry, "extent")
               ? NULL
               : format_text("The battery looked at x from %.8g to %.8g, and y from %.8g to %.8g.",
                             item(entry, "extent", 0), item(entry, "extent", 2),
                             item(entry, "extent", 1), item(entry, "extent", 3));
}

static char *cells_note(const json_t *entry) {
    const json_t *map = json_object_get(entry, "layout");
    const uint64_t names = (uint64_t)item(map, "map", 0) * (uint64_t)item(map, "map", 1);
    const uint64_t cells = member_is(map, "coords", "doubled") ? (names + 1) / 2 : names;
    const uint64_t visited = member_count(entry, "cells_visited");
    if (cells == 0 || member_count(json_object_get(entry, "domain"), "battery") < 2) {
        return NULL;
    }
    return visited == cells
               ? format_text("It visited every cell of the map: %s.", count_text(cells).text)
               : format_text("It is sure to have visited only %s of the map's %s cells (%.3g%%).",
                             count_text(visited).text, count_text(cells).text,
                             fmin(100 * (double)visited / (double)cells, 99.9));
}

static char *off_map_note(const json_t *entry) {
    static const char *const KEYS[] = {"off_map_outside", "off_map_clamped", "off_map_elsewhere"};
    static const char *const HABITS[] = {"answers no cell of the map", "clamps to the rim",
                                         "answers a cell elsewhere on the map"};
    char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const uint64_t count = member_count(entry, KEYS[i]);
        if (count > 0) {
            append_text(&text, "%s %s (%s point%s)", text ? ", or" : "Off the map, the code",
                        HABITS[i], count_text(count).text, count == 1 ? "" : "s");
        }
    }
    if (text) {
        append_text(&text, json_object_get(json_object_get(entry, "layout"), "off_map")
                               ? "."
                               : ". That was not judged: see --off-map.");
    }
    return text;
}

static char *screen_note(const json_t *entry) {
    const uint64_t points = member_count(entry, "screen_points");
    return !member_is(entry, "status", "fail") || points < 16 ||
                   member_count(entry, "screen_failed") > 0
               ? NULL
               : format_text("The code is right at all %s points checked on the positive screen "
                             "(every input from 0 to %d), and wrong only elsewhere.",
                             count_text(points).text, SCREEN_SIDE);
}

static char *indecisive_note(const json_t *entry) {
    return !member_is(entry, "status", "pass") || !json_is_false(json_object_get(entry, "decisive"))
               ? NULL
               : format_text("Nothing here could have failed by lying on the wrong side of a "
                             "boundary: every point is within the tolerance of one.");
}

void add_notes(json_t *entry) {
    static char *(*const NOTES[])(const json_t *) = {extent_note, cells_note, off_map_note,
                                                     screen_note, indecisive_note};
    if (!json_object_get(entry, "decisive")) {
        return;
    }
    json_t *notes = json_array();
    for (size_t i = 0; i < COUNT_OF(NOTES) && member_count(entry, "points") > 0; i++) {
        char *note = NOTES[i](entry);
        json_array_append_new(notes, note ? json_of_new_text(note) : NULL);
    }
    json_object_set_new(entry, "notes", notes);
}
