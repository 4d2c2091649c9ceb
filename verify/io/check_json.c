#include "io/check_json.h"

#include "io/text.h"
#include "model/battery.h"
#include "model/memory.h"

#include <inttypes.h>

const char *const COUNT_KEYS[COUNT_KINDS] = {
    "points",        "skipped",       "wrong",           "beyond",          "ties",
    "ties_other",    "hits",          "false_hits",      "false_misses",    "screen_points",
    "screen_failed", "cells_visited", "off_map_outside", "off_map_clamped", "off_map_elsewhere",
};

json_t *digest_json(uint64_t digest) {
    return json_sprintf("%016" PRIx64, digest);
}

static json_t *finite_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static char *promise_text(const promise *made) {
    if (made->text) {
        return format_text("%s", made->text);
    }
    const char *ties = made->strict_ties ? ", and the owner at ties" : "";
    return made->kind == PROMISE_ROUNDING
               ? format_text("depth within float rounding (2^-19 of the greatest input, and at "
                             "most 1/32 of the shape)%s",
                             ties)
               : format_text("depth <= %s%s", double_text(made->absolute).text, ties);
}

static json_t *promise_json(const promise *made) {
    static const char *const KINDS[] = {"exact", "bound", "specimen", "tolerance", "rounding"};
    return json_pack("{sssososososb}", "kind", KINDS[made->kind], "text",
                     json_of_new_text(promise_text(made)), "relative", json_real(made->relative),
                     "absolute", finite_or_null(made->absolute), "reach",
                     finite_or_null(made->reach), "strict_ties", made->strict_ties);
}

static json_t *example_json(const scene *in, const identity *who, const example *one) {
    return json_pack("{sososososososo}", "input", input_json(in->kernel, one->sent), "got",
                     answer_json(in->kernel, one->got), "want",
                     answer_json(in->kernel, layout_due(&in->layout, one->want)), "depth",
                     finite_or_null(one->depth), "allowed", finite_or_null(one->allowed), "index",
                     json_of_count(one->index), "replay",
                     json_of_new_text(replay_command(in, one->sent, who->flags)));
}

static void add_tally(json_t *object, const scene *in, const identity *who, const tally *found) {
    for (int kind = 0; kind < COUNT_KINDS; kind++) {
        if (kind >= COUNT_SCREEN_POINTS
                ? who->built_in || (kind >= COUNT_CELLS_VISITED && !in->layout.map_cols)
                : kind >= COUNT_HITS && in->kernel != KERNEL_CIRCLE) {
            continue;
        }
        json_object_set_new(object, COUNT_KEYS[kind], json_of_count(found->counts[kind]));
    }
    json_t *examples = json_array();
    for (size_t i = 0; i < found->example_count; i++) {
        json_array_append_new(examples, example_json(in, who, &found->examples[i]));
    }
    json_object_update_new(
        object, json_pack("{sfsfsos[]soso}", "max_depth", found->max_depth, "max_share",
                          fmin(found->max_share, 1e300), "digest", digest_json(found->digest),
                          "causes", "examples", examples, "breach",
                          found->has_breach ? example_json(in, who, &found->breach) : json_null()));
}

static json_t *fault_json(const scene *in, const domain *over, const check *result) {
    json_t *object = json_pack("{so}", "message", json_of_text(result->fault.message));
    if (result->fault.has_index) {
        const input point = domain_input(over, in, result->fault.index);
        json_object_set_new(object, "input", input_json(in->kernel, point));
        json_object_set_new(object, "index", json_of_count(result->fault.index));
        json_object_set_new(object, "replay",
                            json_of_new_text(replay_command(in, point, result->who->flags)));
    }
    return object;
}

json_t *check_json(const scene *in, const domain *over, const check *result) {
    const identity *who = result->who;
    const status_kind status = check_status(result);
    json_t *object =
        json_pack("{sssosssssosososbsosososo}", "kernel", kernel_name(in->kernel), "impl",
                  json_of_new_text(printable_text(who->name, "")), "status", status_name(status),
                  "input", "f32", "layout", scene_json(in), "domain", domain_json(over), "command",
                  json_of_new_text(check_command(in, over, who->flags)), "built_in", who->built_in,
                  "call", json_of_text(who->call), "isa", json_of_text(who->isa), "same_bits",
                  json_of_text(who->same_bits), "promise", promise_json(&who->promise));
    if (!who->built_in) {
        json_object_set_new(object, "fingerprint", digest_json(who->fingerprint));
        json_object_set_new(object, "decisive", json_boolean(result->tally.is_decisive));
    }
    if (!who->built_in && over->kind == DOMAIN_BATTERY) {
        const box area = battery_box(over, in);
        json_object_set_new(
            object, "extent",
            json_pack("[ffff]", area.least.x, area.least.y, area.most.x, area.most.y));
    }
    add_tally(object, in, who, &result->tally);
    if (status == STATUS_SKIP) {
        const char *outside = who->promise.reach < INFINITY
                                  ? "no point is both within its reach and on the map"
                                  : "no point is on the map";
        outside = in->layout.map_cols > 0 ? outside : "no point is within its reach";
        json_object_set_new(object, "reason",
                            json_of_text(who->skip_reason ? who->skip_reason : outside));
    } else if (status == STATUS_ERROR) {
        json_object_set_new(object, "error", fault_json(in, over, result));
    }
    return object;
}

void recast_check(json_t *entry, json_t *domain_value, json_t *command) {
    json_object_set_new(entry, "layout", json_object());
    json_object_set_new(entry, "domain", domain_value);
    json_object_set_new(entry, "command", command);
    json_t *made = json_object_get(entry, "promise");
    json_object_del(made, "relative");
    json_object_del(made, "absolute");
    json_object_del(made, "reach");
}
