/* `compare`: whether two runs gave the same answers where they must. */
#include "cli/commands.h"
#include "cli/terminal.h"
#include "io/document.h"
#include "io/text.h"
#include "model/memory.h"

#include <stdlib.h>

enum { MOST_SHOWN = 20 };

/* What makes two checks the same question. A user's file may lie elsewhere on each machine, so the
 * command will not do. */
static char *question_of(const json_t *entry) {
    json_t *parts = json_pack("[O?O?O?O?O?]", json_object_get(entry, "kernel"),
                              json_object_get(entry, "impl"), json_object_get(entry, "call"),
                              json_object_get(entry, "layout"), json_object_get(entry, "domain"));
    char *text = json_dumps(parts, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(parts);
    return text;
}

/* The checks that have answers, by question. */
static json_t *load_answers(const char *folder, json_t **shard, bool *is_first_release) {
    json_t *document = NULL;
    refuse_if(read_document(folder, &document));
    const json_t *checks = json_object_get(document, "checks");
    json_t *by_question = json_object();
    for (size_t i = 0; i < json_array_size(checks); i++) {
        json_t *entry = json_array_get(checks, i);
        if (!member_is(entry, "status", "skip")) {
            char *question = question_of(entry);
            json_object_set(by_question, question, entry);
            free(question);
        }
    }
    *is_first_release = member_is(json_object_get(document, "machine"), "version", "0.1.0");
    *shard = json_incref(json_object_get(document, "shard"));
    json_decref(document);
    return by_question;
}

typedef struct {
    uint64_t binding_equal, other_equal;
    json_t *failures; /* their commands, with what is amiss */
    json_t *notes;    /* counts of checks, by what is merely listed */
    bool share_a_check;
} comparison;

static bool is_binding(const json_t *entry) {
    return !member_is_true(entry, "built_in") || member_is(entry, "same_bits", "exact") ||
           member_is(entry, "same_bits", "fixed");
}

static bool is_variant(const json_t *entry) {
    return member_is_true(entry, "built_in") && *member_text(entry, "isa") &&
           !member_is(entry, "impl", "exact") && !member_is(entry, "impl", "simd");
}

static void add_note(comparison *so_far, const json_t *entry, const char *what) {
    char *note =
        format_text("%s %s %s", member_text(entry, "kernel"), member_text(entry, "impl"), what);
    json_object_set_new(so_far->notes, note, json_of_count(member_count(so_far->notes, note) + 1));
    free(note);
}

/* `other` is NULL if the run in `folder` lacks the check. */
static void compare_check(comparison *so_far, const json_t *entry, const json_t *other,
                          const char *folder) {
    so_far->share_a_check |= other != NULL;
    const bool erred = member_is(entry, "status", "error") || member_is(other, "status", "error");
    if (other && !erred && member_is(other, "digest", member_text(entry, "digest"))) {
        *(is_binding(entry) ? &so_far->binding_equal : &so_far->other_equal) += 1;
        return;
    }
    char *what = other ? format_text("%s", erred ? "gave no answers" : "differs")
                       : format_text("is missing from %s", folder);
    if (is_binding(entry) && (other || !is_variant(entry))) {
        json_array_append_new(so_far->failures, json_of_new_text(format_text(
                                                    "%s %s %s: %s", member_text(entry, "kernel"),
                                                    member_text(entry, "impl"), what,
                                                    member_text(entry, "command"))));
    } else {
        add_note(so_far, entry, what);
    }
    free(what);
}

static void print_comparison(const comparison *result) {
    const char *note = NULL;
    json_t *count = NULL;
    json_object_foreach(result->notes, note, count) {
        char *line = printable_text(note, "");
        print_tinted(TINT_FAINT, "note: %s (checks: %lld)\n", line, json_integer_value(count));
        free(line);
    }
    const size_t failures = json_array_size(result->failures);
    for (size_t i = 0; i < failures && i < MOST_SHOWN; i++) {
        puts(json_string_value(json_array_get(result->failures, i)));
    }
    printf("Equal: %s checks that must be, and %s others.\n",
           count_text(result->binding_equal).text, count_text(result->other_equal).text);
    if (failures > 0) {
        print_tinted(TINT_BAD, "FAILED: %zu that must be equal are not\n", failures);
    } else if (result->share_a_check) {
        print_tinted(TINT_GOOD, "PASSED\n");
    }
}

int command_compare(const arguments *given) {
    if (given->operand_count != 2) {
        refuse("compare needs two result folders");
    }
    json_t *shards[2];
    bool is_old[2];
    json_t *runs[2] = {load_answers(given->operands[0], &shards[0], &is_old[0]),
                       load_answers(given->operands[1], &shards[1], &is_old[1])};
    if ((shards[0] || shards[1]) && !json_equal(shards[0], shards[1])) {
        refuse("%s and %s are not the same shard: merge each run first", given->operands[0],
               given->operands[1]);
    }
    comparison result = {.failures = json_array(), .notes = json_object()};
    for (int side = 0; side < 2; side++) {
        const char *question = NULL;
        json_t *entry = NULL;
        json_object_foreach(runs[side], question, entry) {
            const json_t *other = json_object_get(runs[!side], question);
            if (!other && is_old[!side] &&
                member_count(json_object_get(entry, "domain"), "battery") > 1) {
                add_note(&result, entry, "is on battery 2, which the older version lacked");
            } else if (side == 0 || !other) {
                compare_check(&result, entry, other, given->operands[!side]);
            }
        }
    }
    print_comparison(&result);
    const bool failed = json_array_size(result.failures) > 0;
    if (!failed && !result.share_a_check) {
        refuse("nothing was compared: the runs have no check in common");
    }
    for (int side = 0; side < 2; side++) {
        json_decref(runs[side]);
        json_decref(shards[side]);
    }
    json_decref(result.failures);
    json_decref(result.notes);
    return close_output(failed ? EXIT_CHECK_FAILED : EXIT_PASSED);
}
