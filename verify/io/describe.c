#include "io/describe.h"

#include "io/text.h"
#include "model/battery.h"
#include "model/memory.h"

#include <inttypes.h>
#include <string.h>

static json_t *pair_json(double first, double second) {
    return json_pack("[oo]", json_of_number(first), json_of_number(second));
}

json_t *scene_json(const scene *of) {
    if (of->kernel == KERNEL_CIRCLE) {
        return json_pack("{s[ooo]so}", "a", json_of_number(of->a[0]), json_of_number(of->a[1]),
                         json_of_number(of->a[2]), "radius", json_of_number(of->radius));
    }
    const layout *in = &of->layout;
    json_t *result = in->size > 0
                         ? json_pack("{so}", "size", json_of_number(in->size))
                         : json_pack("{sososo}", "width", json_of_number(in->width), "height",
                                     json_of_number(in->height), "side", json_of_number(in->side));
    json_object_update_new(
        result, json_pack("{sbsssosbsbsbso}", "flat", in->flat, "coords", layout_coords_name(in),
                          "origin", pair_json(in->origin_x, in->origin_y), "flip_y", in->flip_y,
                          "swap", in->swap, "pixel_centres", of->pixel_centres, "map",
                          in->map_cols ? pair_json(in->map_cols, in->map_rows) : json_null()));
    if (in->off_map != OFF_MAP_ANY) {
        json_object_set_new(result, "off_map", json_string(OFF_MAP_NAMES[in->off_map]));
    }
    if (in->first != 0) {
        json_object_set_new(result, "first", json_integer(in->first));
    }
    return result;
}

json_t *domain_json(const domain *of) {
    const json_int_t width = (json_int_t)of->width;
    const json_int_t height = (json_int_t)of->height;
    switch (of->kind) {
    case DOMAIN_GRID:
        return json_pack("{sssIsIsoso}", "kind", "grid", "width", width, "height", height, "from",
                         pair_json(of->anchor.x, of->anchor.y), "step", json_of_number(of->step));
    case DOMAIN_ULPS:
        return json_pack("{sssIsIso}", "kind", "ulps", "width", width, "height", height, "around",
                         pair_json(of->anchor.x, of->anchor.y));
    case DOMAIN_AT:
        return json_pack("{ssso}", "kind", "at", "at", pair_json(of->anchor.x, of->anchor.y));
    case DOMAIN_BATTERY:
        return json_pack("{sssisosososb}", "kind", "battery", "battery", of->battery, "points",
                         json_of_count(of->battery_points), "range", json_of_number(of->range),
                         "quantum", json_of_number(of->quantum), "hostile", of->hostile);
    default:
        return json_pack("{sssoso}", "kind", "listed", "source", json_of_text(of->label), "points",
                         json_of_count(of->listed->count));
    }
}

json_t *input_json(kernel_kind kernel, input point) {
    json_t *numbers = json_array();
    for (int position = 0; position < input_width(kernel); position++) {
        json_array_append_new(numbers, json_of_number(point.of[position]));
    }
    return numbers;
}

json_t *answer_json(kernel_kind kernel, answer given) {
    if (kernel == KERNEL_HEX) {
        return json_pack("[ii]", given.col, given.row);
    }
    return given.col == 0 || given.col == 1 ? json_boolean(given.col) : json_null();
}

static void append_pair(char **text, const char *flag, vector2 pair) {
    append_text(text, " %s %s,%s", flag, double_text(pair.x).text, double_text(pair.y).text);
}

static void append_float_pair(char **text, const char *flag, vector2 pair) {
    append_text(text, " %s %s,%s", flag, float_text((float)pair.x).text,
                float_text((float)pair.y).text);
}

static void append_layout(char **text, const layout *in) {
    if (in->size > 0) {
        append_text(text, " --size %s", double_text(in->size).text);
    } else {
        append_text(text, " --tile %sx%s --side %s", double_text(in->width).text,
                    double_text(in->height).text, double_text(in->side).text);
    }
    if (in->flat && in->coords != COORDS_ODD && in->coords != COORDS_EVEN) {
        append_text(text, " --flat");
    }
    if (in->coords != COORDS_AXIAL) {
        append_text(text, " --coords %s", layout_coords_name(in));
    }
    if (in->origin_x != 0 || in->origin_y != 0) {
        append_pair(text, "--origin", (vector2){in->origin_x, in->origin_y});
    }
    if (in->map_cols > 0) {
        append_text(text, " --map %" PRId32 "x%" PRId32, in->map_cols, in->map_rows);
    }
    if (in->off_map != OFF_MAP_ANY) {
        append_text(text, " --off-map %s", OFF_MAP_NAMES[in->off_map]);
    }
    if (in->first != 0) {
        append_text(text, " --first %" PRId32, in->first);
    }
    append_text(text, "%s%s", in->flip_y ? " --flip-y" : "", in->swap ? " --swap" : "");
}

static void append_battery(char **text, const scene *in, const domain *over) {
    if (over->battery != LATEST_BATTERY) {
        append_text(text, " --battery %d", over->battery);
    }
    if (over->battery_points != DEFAULT_BATTERY_POINTS) {
        append_text(text, " --points %" PRIu64, over->battery_points);
    }
    if (over->range != battery_default_range(over, in)) {
        append_text(text, " --range %s", double_text(over->range).text);
    }
    if (over->quantum > 0) {
        append_text(text, " --quantum %s", double_text(over->quantum).text);
    }
    append_text(text, "%s", over->hostile ? " --hostile" : "");
}

static void append_domain(char **text, const scene *in, const domain *over) {
    if (over->kind == DOMAIN_GRID) {
        append_text(text, " --grid %" PRIu64 "x%" PRIu64, over->width, over->height);
        if (over->anchor.x != 0 || over->anchor.y != 0) {
            append_pair(text, "--from", over->anchor);
        }
        if (over->step != 1) {
            append_text(text, " --step %s", double_text(over->step).text);
        }
    } else if (over->kind == DOMAIN_ULPS) {
        append_text(text, " --ulps %" PRIu64 "x%" PRIu64, over->width, over->height);
        append_float_pair(text, "--around", over->anchor);
    } else if (over->kind == DOMAIN_AT) {
        append_float_pair(text, "--at", over->anchor);
    } else if (over->kind == DOMAIN_BATTERY) {
        append_battery(text, in, over);
    }
}

char *check_command(const scene *in, const domain *over, const char *subject_flags) {
    char *text = format_text(VERIFY_PROGRAM " %s", kernel_name(in->kernel));
    if (in->kernel == KERNEL_HEX) {
        append_layout(&text, &in->layout);
        append_text(&text, "%s", in->pixel_centres ? " --pixel-centres" : "");
    } else if (over->kind != DOMAIN_LISTED) {
        append_text(&text, " --a %s,%s,%s --radius %s", float_text(in->a[0]).text,
                    float_text(in->a[1]).text, float_text(in->a[2]).text,
                    float_text(in->radius).text);
    }
    append_domain(&text, in, over);
    /* Recorded answers are the domain and the subject at once. */
    if (over->flags && !(subject_flags && strstr(subject_flags, over->flags))) {
        append_text(&text, " %s", over->flags);
    }
    if (subject_flags) {
        append_text(&text, " %s", subject_flags);
    }
    return text;
}

char *replay_command(const scene *in, input point, const char *subject_flags) {
    const scene own = scene_around(in, point);
    const int x = moving_x(in->kernel);
    const domain at = domain_at((vector2){point.of[x], point.of[x + 1]});
    return check_command(&own, &at, subject_flags);
}
