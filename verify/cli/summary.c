#include "cli/summary.h"

#include "cli/terminal.h"
#include "io/sentences.h"
#include "io/text.h"
#include "model/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FAILURES_SHOWN = 10 };

static void add_count(table *to, const json_t *entry, const char *key) {
    const uint64_t count = member_count(entry, key);
    table_add(to, count ? TINT_NONE : TINT_FAINT, "%s", count_text(count).text);
}

static void add_amount(table *to, double amount, const char *unit) {
    if (amount > 0) {
        table_add(to, TINT_NONE, "%.3g%s", amount, unit);
    } else {
        table_add(to, TINT_FAINT, "-");
    }
}

static void add_name(table *to, const json_t *entry) {
    const char *name = member_text(entry, "impl");
    const char *isa = member_text(entry, "isa");
    const bool dispatches = *isa && !strstr(name, isa);
    table_add(to, TINT_NONE, dispatches ? "%s (%s)" : "%s%.0s", name, isa);
}

static void add_verdict(table *to, const json_t *entry, const char *remark) {
    const char *status = member_text(entry, "status");
    if (check_went_wrong(entry)) {
        table_add(to, TINT_BAD, "%s", strcmp(status, "fail") == 0 ? "FAIL" : "ERROR");
    } else if (strcmp(status, "skip") == 0) {
        table_add(to, TINT_FAINT, "skipped: %s", member_text(entry, "reason"));
    } else {
        table_add(to, strcmp(status, "pass") == 0 && !*remark ? TINT_GOOD : TINT_NOTE, "%s%s",
                  status, remark);
    }
}

static bool has_counts(const json_t *entry) {
    return member_count(entry, "points") > member_count(entry, "skipped");
}

static void add_blanks(table *to, int count) {
    for (int i = 0; i < count; i++) {
        table_add(to, TINT_NONE, "%s", "");
    }
}

/* The checks from `first` up to `end`, which share a domain. */
typedef struct {
    const json_t *all;
    size_t first, end;
} sweep_checks;

/* What people are shown as wrong. A specimen promises nothing, so none of its errors is excused. */
static uint64_t count_wrong(const json_t *entry) {
    return member_count(entry, member_is(entry, "status", "specimen") ? "wrong" : "beyond");
}

static char *remark_on(const json_t *entry) {
    const uint64_t excused = member_count(entry, "wrong") - count_wrong(entry);
    char *remark = format_text("%s", "");
    if (excused > 0 && count_wrong(entry) == 0) {
        append_text(&remark, ": %s within %s, up to %.3g deep", count_text(excused).text,
                    member_is(json_object_get(entry, "promise"), "kind", "tolerance")
                        ? "the tolerance"
                        : "rounding",
                    member_number(entry, "max_depth"));
    }
    if (json_is_false(json_object_get(entry, "decisive"))) {
        append_text(&remark, ", but nothing could have failed");
    }
    if (member_count(entry, "skipped") > 0) {
        append_text(&remark, " (%s points skipped)",
                    count_text(member_count(entry, "skipped")).text);
    }
    return remark;
}

static void print_counts(sweep_checks checks) {
    table *rows = table_create("implementation|>wrong|>share|>depth|>other ties|verdict");
    for (size_t i = checks.first; i < checks.end; i++) {
        const json_t *entry = json_array_get(checks.all, i);
        add_name(rows, entry);
        if (has_counts(entry)) {
            const uint64_t wrong = count_wrong(entry);
            table_add(rows, wrong ? TINT_NONE : TINT_FAINT, "%s", count_text(wrong).text);
            add_amount(rows,
                       100 * (double)wrong /
                           (member_number(entry, "points") - member_number(entry, "skipped")),
                       "%");
            add_amount(rows, wrong ? member_number(entry, "max_depth") : 0, "");
            add_count(rows, entry, "ties_other");
        } else {
            add_blanks(rows, 4);
        }
        char *remark = remark_on(entry);
        add_verdict(rows, entry, remark);
        free(remark);
    }
    table_print(rows);
    for (size_t i = checks.first; i < checks.end; i++) {
        const json_t *entry = json_array_get(checks.all, i);
        const json_t *notes = json_object_get(entry, "notes");
        for (size_t j = 0; j < json_array_size(notes); j++) {
            printf("%s%s: %s\n", j == 0 ? "\n" : "", member_text(entry, "impl"),
                   json_string_value(json_array_get(notes, j)));
        }
    }
}

static char *explanation(const json_t *entry) {
    const json_t *one = json_array_get(json_object_get(entry, "examples"), 0);
    if (!has_counts(entry)) {
        return format_text("%s", "");
    }
    if (!one) {
        return format_text("%s",
                           member_count(entry, "ties_other") ? "another tie convention" : "right");
    }
    if (!json_is_number(json_object_get(one, "depth"))) {
        return format_text("wrong, at any tolerance");
    }
    char *text = format_text("wrong by %.3g", member_number(one, "depth"));
    if (json_is_number(json_object_get(one, "allowed"))) {
        append_text(&text, ", where %.3g is allowed", member_number(one, "allowed"));
    }
    return text;
}

static void print_answers(sweep_checks checks) {
    table *rows = table_create("implementation|answer|which is|verdict");
    for (size_t i = checks.first; i < checks.end; i++) {
        const json_t *entry = json_array_get(checks.all, i);
        const json_t *got = json_object_get(json_object_get(entry, "answer"), "got");
        char *words = answer_words(got);
        char *why = explanation(entry);
        add_name(rows, entry);
        table_add(rows, TINT_NONE, "%s", got ? words : "");
        table_add(rows, TINT_NONE, "%s", why);
        add_verdict(rows, entry, "");
        free(words);
        free(why);
    }
    table_print(rows);
}

/* The key is the noun too, in the plural. */
static void print_count(const json_t *entry, const char *key, const char *after) {
    const uint64_t count = member_count(entry, key);
    printf("%s %.*s%s", count_text(count).text, (int)strlen(key) - (count == 1), key, after);
}

static void print_heading(const json_t *entry) {
    const json_t *only = json_object_get(entry, "answer");
    if (only) {
        char *at = input_words(json_object_get(only, "input"));
        char *want = answer_words(json_object_get(only, "want"));
        printf("At %s the answer is %s%s.\n\n", at, want,
               member_count(entry, "ties") ? ", at a tie" : "");
        free(at);
        free(want);
    } else if (member_count(entry, "points") > 0) {
        printf("%s: ", member_text(entry, "kernel"));
        print_count(entry, "points", ", ");
        if (json_object_get(entry, "hits")) {
            print_count(entry, "hits", ", ");
        }
        print_count(entry, "ties", "\n\n");
    }
}

static const json_t *greatest_by(sweep_checks checks, const char *key) {
    const json_t *greatest = json_array_get(checks.all, checks.first);
    for (size_t i = checks.first; i < checks.end; i++) {
        const json_t *entry = json_array_get(checks.all, i);
        greatest = member_number(entry, key) > member_number(greatest, key) ? entry : greatest;
    }
    return greatest;
}

static void print_sweep(sweep_checks checks) {
    const json_t *fullest = greatest_by(checks, "points");
    print_heading(fullest);
    if (member_is(json_object_get(fullest, "domain"), "kind", "at")) {
        print_answers(checks);
        return;
    }
    print_counts(checks);
    const json_t *deepest = greatest_by(checks, "max_depth");
    const json_t *worst = json_array_get(json_object_get(deepest, "examples"), 0);
    if (worst && member_is(deepest, "status", "specimen") &&
        json_array_size(json_object_get(deepest, "causes")) == 0) {
        printf("\nThe worst point is of %s:\n", member_text(deepest, "impl"));
        print_new_line(example_account(worst, program_word()));
    }
}

static void print_contracts(const json_t *checks) {
    table *rows = table_create("kernel|implementation|>points|calling contract");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        table_add(rows, TINT_NONE, "%s", member_text(entry, "kernel"));
        add_name(rows, entry);
        add_count(rows, entry, "points");
        add_verdict(rows, entry, "");
    }
    table_print(rows);
}

static void print_sweeps(const json_t *checks) {
    for (sweep_checks next = {checks, 0, 0}; next.end < json_array_size(checks);) {
        fputs(next.end > 0 ? "\n" : "", stdout);
        next.first = next.end;
        const uint64_t number = member_count(json_array_get(checks, next.first), "sweep");
        while (next.end < json_array_size(checks) &&
               member_count(json_array_get(checks, next.end), "sweep") == number) {
            next.end++;
        }
        print_sweep(next);
    }
}

/* Whether `entry` is the build of `family` for one instruction set. */
static bool is_variant_of(const json_t *entry, const json_t *family) {
    char *name = format_text("%s-%s", member_text(family, "impl"), member_text(entry, "isa"));
    const bool is_variant =
        member_is(entry, "impl", name) && member_is(entry, "kernel", member_text(family, "kernel"));
    free(name);
    return is_variant;
}

static bool is_folded(const json_t *totals, const json_t *entry) {
    bool is_variant = false;
    for (size_t i = 0; i < json_array_size(totals); i++) {
        is_variant |= is_variant_of(entry, json_array_get(totals, i));
    }
    return is_variant && !check_went_wrong(entry);
}

static void print_gate(const json_t *gate, bool verbose) {
    printf("Release gate, level %s: %s points\n\n", member_text(gate, "level"),
           count_text(member_count(gate, "points")).text);
    table *rows = table_create(
        "kernel|implementation|>checks|>points|>wrong|>within rounding|>of bound|verdict");
    const json_t *totals = json_object_get(gate, "implementations");
    for (size_t i = 0; i < json_array_size(totals); i++) {
        const json_t *entry = json_array_get(totals, i);
        if (!verbose && is_folded(totals, entry)) {
            continue;
        }
        table_add(rows, TINT_NONE, "%s", member_text(entry, "kernel"));
        add_name(rows, entry);
        if (has_counts(entry)) {
            add_count(rows, entry, "checks");
            add_count(rows, entry, "points");
            table_add(rows, TINT_NONE, "%s", count_text(count_wrong(entry)).text);
            table_add(rows, TINT_NONE, "%s",
                      count_text(member_count(entry, "wrong") - count_wrong(entry)).text);
            add_amount(rows, 100 * member_number(entry, "max_share"), "%");
        } else {
            add_blanks(rows, 5);
        }
        add_verdict(rows, entry, member_is_true(entry, "unexercised") ? ", bound unexercised" : "");
    }
    table_print(rows);
    for (size_t i = 0; !verbose && i < json_array_size(totals); i++) {
        const json_t *entry = json_array_get(totals, i);
        if (member_is(entry, "status", "skip") && is_folded(totals, entry)) {
            printf("  %s %s is skipped: %s\n", member_text(entry, "kernel"),
                   member_text(entry, "impl"), member_text(entry, "reason"));
        }
    }
    if (json_object_get(gate, "stopped")) {
        printf("\nThe gate stopped early: %s.\n", member_text(gate, "stopped"));
    }
    const json_t *findings = json_object_get(gate, "findings");
    for (size_t i = 0; i < json_array_size(findings) && i < MOST_FAILURES_SHOWN; i++) {
        printf("\n%s\n", member_text(json_array_get(findings, i), "message"));
    }
}

/* Each implementation's first failure: in the gate, one fault can fail hundreds of checks. */
static size_t print_failures(const json_t *checks) {
    json_t *shown = json_object();
    size_t failures = 0;
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        char *key = format_text("%s %s", member_text(entry, "kernel"), member_text(entry, "impl"));
        if (check_went_wrong(entry) && !json_object_get(shown, key)) {
            json_object_set_new(shown, key, json_true());
            putchar('\n');
            print_new_line(failure_account(entry, program_word()));
        }
        failures += check_went_wrong(entry);
        free(key);
    }
    json_decref(shown);
    return failures;
}

static void print_specimen_causes(const json_t *checks) {
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        if (member_is(entry, "status", "specimen") &&
            json_array_size(json_object_get(entry, "causes")) > 0) {
            printf("\n%s %s is a specimen of a mistake:", member_text(entry, "kernel"),
                   member_text(entry, "impl"));
            print_new_line(causes_account(entry, program_word()));
        }
    }
}

void print_summary(const json_t *document, bool verbose) {
    const json_t *checks = json_object_get(document, "checks");
    const json_t *gate = json_object_get(document, "gate");
    const json_t *part = json_object_get(document, "shard");
    const bool passed = member_is_true(document, "passed");
    if (gate) {
        print_gate(gate, verbose);
    } else if (member_is(json_object_get(json_array_get(checks, 0), "domain"), "kind",
                         "contract")) {
        print_contracts(checks);
    } else {
        print_sweeps(checks);
        print_specimen_causes(checks);
    }
    const size_t failures =
        print_failures(checks) + json_array_size(json_object_get(gate, "findings"));
    putchar('\n');
    if (part) {
        printf("Shard %g of %g: ", number_of_json(json_array_get(part, 0)),
               number_of_json(json_array_get(part, 1)));
    }
    if (failures > 0) {
        print_tinted(TINT_BAD, "FAILED: %zu check%s", failures, failures == 1 ? "" : "s");
    } else {
        print_tinted(passed ? TINT_GOOD : TINT_NOTE, passed ? "PASSED" : "NO VERDICT");
    }
    putchar('\n');
}
