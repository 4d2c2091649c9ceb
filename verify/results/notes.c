#include "results/notes.h"

#include "model/battery.h"

#include <inttypes.h>

/* Fewer points than this say nothing of a whole screen. */
enum { LEAST_SCREEN_POINTS = 16 };

static const char *reading_note(const Check *check) {
    return check->domain.kind == DOMAIN_LISTED && check->domain.label == check->info.name
               ? intern_printf("Its numbers were read as %ss (--input %s).", check->precision->type,
                               check->precision->name)
               : NULL;
}

const char *convention_note(const Check *check) {
    const Cause *cause = check->causes;
    if (check->cause_count == 0 || !cause->command) {
        return NULL;
    }
    return intern_printf("It passes%s%s%s%s%s", *cause->flags ? " with " : "", cause->flags,
                         *cause->flags && *cause->without ? " and" : "",
                         *cause->without ? " without " : "", cause->without);
}

static const char *found_note(const Check *check) {
    return check->info.found_flags ? intern_printf("Its layout was found from its own answers: %s",
                                                   check->info.found_flags)
                                   : NULL;
}

static const char *found_caveat(const Check *check) {
    const char *flags = check->info.found_flags;
    if (!flags) {
        return NULL;
    }
    return intern_printf("A wrong size or origin cannot show this way. %sCompare those flags with "
                         "the grid that you draw, and give them from then on.",
                         strstr(flags, "--map") ? "Nor can bounds that are off by one. " : "");
}

const char *found_notes(const Check *check) {
    const char *const notes[] = {found_note(check), check->info.found_remark, found_caveat(check)};
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        if (notes[i]) {
            g_string_append_printf(text, "%s\n", notes[i]);
        }
    }
    return intern(text->str);
}

static const char *call_note(const Check *check) {
    g_autofree char *call =
        printable_text(check->info.expression ? check->info.expression : "", "");
    return *call ? intern_printf("It was called as %s", call) : NULL;
}

static const char *extent_note(const Check *check) {
    const double *extent = check->extent;
    return check->has_extent
               ? intern_printf(
                     "The battery looked at x from %.8g to %.8g, and y from %.8g to %.8g.",
                     extent[0], extent[2], extent[1], extent[3])
               : NULL;
}

static const char *battery_caveat(const Check *check) {
    return check->has_extent && check->status == STATUS_PASS ? check->kernel->battery->caveat
                                                             : NULL;
}

static const char *cells_note(const Check *check) {
    const uint64_t visited = check->tally.counts[COUNT_CELLS_VISITED];
    if (check->map_cells == 0 || check->domain.battery < 2) {
        return NULL;
    }
    if (visited == check->map_cells) {
        return intern_printf("It visited every cell of the map: %s.", count_text(visited).text);
    }
    return intern_printf("It is sure to have visited only %s of the map's %s cells (%.3g%%).",
                         count_text(visited).text, count_text(check->map_cells).text,
                         fmin(100 * (double)visited / (double)check->map_cells, 99.9));
}

static const char *off_map_note(const Check *check) {
    static const char *const HABITS[] = {"answers no cell of the map", "clamps to the rim",
                                         "answers a cell elsewhere on the map"};
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(HABITS); i++) {
        const uint64_t count = check->tally.counts[COUNT_OFF_MAP + i];
        if (count > 0) {
            g_string_append_printf(text, "%s %s (%s point%s)",
                                   text->len ? ", or" : "Off the map, the code", HABITS[i],
                                   count_text(count).text, plural(count));
        }
    }
    const char *caveat =
        check->tally.counts[COUNT_SKIPPED] > 0 ? " That was not judged: see --off-map." : "";
    return text->len ? intern_printf("%s.%s", text->str, caveat) : NULL;
}

static const char *screen_note(const Check *check) {
    const uint64_t points = check->tally.counts[COUNT_SCREEN_POINTS];
    if (check->status != STATUS_FAIL || points < LEAST_SCREEN_POINTS ||
        check->tally.counts[COUNT_SCREEN_FAILED] > 0) {
        return NULL;
    }
    return intern_printf("The code is right at all %s points checked on the positive screen (every "
                         "input from 0 to %d), and wrong only elsewhere.",
                         count_text(points).text, SCREEN_SIDE);
}

static const char *indecisive_note(const Check *check) {
    if (check->has_only_answer && check->tally.is_decisive) {
        return intern_printf("The answer is %s at every point here, so a constant would pass too.",
                             answer_text(check->kernel->answer_type, check->only_answer).text);
    }
    return check->status != STATUS_PASS || check->tally.is_decisive
               ? NULL
               : "Nothing here could have failed by lying on the wrong side of a boundary: every "
                 "point is within the tolerance of one, or has no cell.";
}

const char *known_failures_note(const Check *check) {
    if (!check->has_known_failures ||
        (check->status != STATUS_PASS && check->status != STATUS_FAIL)) {
        return NULL;
    }
    const uint64_t failures = check_failures(check);
    const uint64_t known = check->known_failures;
    const char *start =
        intern_printf("It has %s failure%s", count_text(failures).text, plural(failures));
    if (failures > known) {
        return intern_printf("%s, which is more than known-failures = %" PRIu64 " allows.", start,
                             known);
    }
    const char *caveat = known >= tally_judged(&check->tally)
                             ? " That allows every point, so no answer could have failed it."
                             : "";
    if (failures == known) {
        return intern_printf("%s, as known-failures = %" PRIu64 " allows.%s", start, known, caveat);
    }
    return intern_printf("%s, fewer than known-failures = %" PRIu64
                         " allows.%s You can lower it to %" PRIu64 ".",
                         start, known, caveat, failures);
}

GPtrArray *check_notes(const Check *check) {
    const char *const candidates[] = {
        convention_note(check),    call_note(check),      found_note(check),
        check->info.found_remark,  found_caveat(check),   reading_note(check),
        extent_note(check),        battery_caveat(check), cells_note(check),
        off_map_note(check),       screen_note(check),    indecisive_note(check),
        known_failures_note(check)};
    GPtrArray *notes = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        if (candidates[i] && check->has_coverage && check->tally.counts[COUNT_POINTS] > 0) {
            g_ptr_array_add(notes, (void *)candidates[i]);
        }
    }
    return notes;
}
