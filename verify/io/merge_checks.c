#include "io/merge_checks.h"

#include "io/check_json.h"
#include "model/memory.h"

#include <stdlib.h>
#include <string.h>

static char *member_words(const json_t *object, const char *key) {
    char *words = json_dumps(json_object_get(object, key), JSON_ENCODE_ANY);
    return words ? words : format_text("none");
}

/* Names the first of the keys on which the two disagree. */
static char *first_difference(const json_t *object, const json_t *other, const char *const keys[],
                              size_t count) {
    for (size_t i = 0; i < count; i++) {
        const json_t *own = json_object_get(object, keys[i]);
        const json_t *others = json_object_get(other, keys[i]);
        if ((own || others) && !json_equal(own, others)) {
            char *words[] = {member_words(other, keys[i]), member_words(object, keys[i])};
            char *text = format_text("its %s is %s, not %s", keys[i], words[0], words[1]);
            free(words[0]);
            free(words[1]);
            return text;
        }
    }
    return NULL;
}

char *why_machines_differ(const json_t *machine, const json_t *other, bool runs_built_ins) {
    static const char *const KEYS[] = {"version", "commit", "isa", "compiler", "flags"};
    return first_difference(machine, other, KEYS, runs_built_ins ? COUNT_OF(KEYS) : 2);
}

char *why_results_differ(const json_t *document, const json_t *other) {
    static const char *const GATE_KEYS[] = {"level", "stopped"};
    static const char *const CHECK_KEYS[] = {"kernel", "layout",  "domain", "impl",
                                             "call",   "promise", "sweep",  "fingerprint"};
    const json_t *checks = json_object_get(document, "checks");
    const json_t *others = json_object_get(other, "checks");
    char *reason = first_difference(json_object_get(document, "gate"),
                                    json_object_get(other, "gate"), GATE_KEYS, COUNT_OF(GATE_KEYS));
    if (!reason && json_array_size(checks) != json_array_size(others)) {
        reason = format_text("it has %zu checks, not %zu", json_array_size(others),
                             json_array_size(checks));
    }
    bool runs_built_ins = false;
    for (size_t i = 0; !reason && i < json_array_size(checks); i++) {
        runs_built_ins |= member_is_true(json_array_get(checks, i), "built_in");
        reason = first_difference(json_array_get(checks, i), json_array_get(others, i), CHECK_KEYS,
                                  COUNT_OF(CHECK_KEYS));
    }
    return reason ? reason
                  : why_machines_differ(json_object_get(document, "machine"),
                                        json_object_get(other, "machine"), runs_built_ins);
}

static json_t *range_bound(const json_t *document, size_t check_number, size_t end) {
    return json_array_get(
        json_object_get(json_array_get(json_object_get(document, "checks"), check_number), "range"),
        end);
}

char *why_ranges_part(const json_t *document, const json_t *other) {
    for (size_t i = 0; i < json_array_size(json_object_get(document, "checks")); i++) {
        const json_int_t end = json_integer_value(range_bound(document, i, 1));
        const json_int_t first = json_integer_value(range_bound(other, i, 0));
        if (end != first) {
            return format_text("its indices begin at %lld, and those before it end at %lld", first,
                               end);
        }
    }
    return NULL;
}

void add_member_count(json_t *object, const json_t *other, const char *key) {
    json_object_set_new(object, key,
                        json_of_count(member_count(object, key) + member_count(other, key)));
}

void add_member_digest(json_t *object, const json_t *other) {
    json_object_set_new(object, "digest",
                        digest_json(strtoull(member_text(object, "digest"), NULL, 16) +
                                    strtoull(member_text(other, "digest"), NULL, 16)));
}

void take_member(json_t *object, const json_t *other, const char *key) {
    if (json_object_set(object, key, json_object_get(other, key)) != 0) {
        json_object_del(object, key);
    }
}

static double depth_of(const json_t *one) {
    const json_t *depth = json_object_get(one, "depth");
    return json_is_number(depth) ? json_number_value(depth) : NO_DEPTH;
}

bool example_ranks_before(const json_t *one, const json_t *other) {
    if (!json_is_object(one) || !json_is_object(other)) {
        return json_is_object(one);
    }
    return depth_of(one) != depth_of(other)
               ? depth_of(one) > depth_of(other)
               : member_count(one, "index") < member_count(other, "index");
}

static json_t *deepest_examples(const json_t *some, const json_t *others) {
    json_t *kept = json_array();
    for (size_t i = 0, j = 0; i + j < MAX_EXAMPLES;) {
        const bool own = example_ranks_before(json_array_get(some, i), json_array_get(others, j));
        json_array_append(kept, own ? json_array_get(some, i++) : json_array_get(others, j++));
    }
    return kept;
}

/* The example that its cause was found from. */
static const json_t *leading_example(const json_t *entry) {
    const json_t *breach = json_object_get(entry, "breach");
    return json_is_object(breach) ? breach : json_array_get(json_object_get(entry, "examples"), 0);
}

/* The status of the whole is the gravest of its parts'. */
static size_t gravity(const json_t *entry) {
    static const status_kind RISING[] = {STATUS_SKIP, STATUS_PASS, STATUS_SPECIMEN, STATUS_FAIL};
    size_t rank = 0;
    while (rank < COUNT_OF(RISING) && !member_is(entry, "status", status_name(RISING[rank]))) {
        rank++;
    }
    return rank;
}

static uint64_t fault_index(const json_t *entry) {
    const json_t *failure = json_object_get(entry, "error");
    return json_object_get(failure, "index") ? member_count(failure, "index") : UINT64_MAX;
}

static void add_tally(json_t *entry, const json_t *other) {
    static const char *const MAXIMA[] = {"max_depth", "max_share"};
    for (int kind = 0; kind < COUNT_KINDS; kind++) {
        if (json_object_get(entry, COUNT_KEYS[kind])) {
            add_member_count(entry, other, COUNT_KEYS[kind]);
        }
    }
    add_member_digest(entry, other);
    if (member_is_true(other, "decisive")) {
        take_member(entry, other, "decisive");
    }
    for (size_t i = 0; i < COUNT_OF(MAXIMA); i++) {
        if (member_number(other, MAXIMA[i]) > member_number(entry, MAXIMA[i])) {
            take_member(entry, other, MAXIMA[i]);
        }
    }
    json_object_set_new(
        entry, "examples",
        deepest_examples(json_object_get(entry, "examples"), json_object_get(other, "examples")));
    if (example_ranks_before(json_object_get(other, "breach"), json_object_get(entry, "breach"))) {
        take_member(entry, other, "breach");
    }
}

static void merge_check(json_t *entry, const json_t *other) {
    const bool graver = gravity(other) > gravity(entry);
    const bool as_grave = gravity(other) == gravity(entry);

    /* A check with an error has no counts, so the earliest error stands for the whole. */
    if (member_is(entry, "status", "error") || member_is(other, "status", "error")) {
        if (graver || (as_grave && fault_index(other) < fault_index(entry))) {
            json_t *copy = json_deep_copy(other);
            json_object_clear(entry);
            json_object_update_new(entry, copy);
        }
        return;
    }
    if (graver ||
        (as_grave && example_ranks_before(leading_example(other), leading_example(entry)))) {
        take_member(entry, other, "status");
        take_member(entry, other, "reason");
        take_member(entry, other, "causes");
    }
    if (json_object_get(other, "answer")) {
        take_member(entry, other, "answer");
    }
    add_tally(entry, other);
}

void merge_checks(json_t *document, const json_t *other) {
    const json_t *checks = json_object_get(document, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        json_t *range = json_pack("[OO]", range_bound(document, i, 0), range_bound(other, i, 1));
        merge_check(json_array_get(checks, i), json_array_get(json_object_get(other, "checks"), i));
        json_object_set_new(json_array_get(checks, i), "range", range);
    }
    const json_t *machine = json_object_get(other, "machine");
    if (member_is_true(machine, "emulated")) {
        take_member(json_object_get(document, "machine"), machine, "emulated");
    }
}
