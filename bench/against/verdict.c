/* What a comparison of two builds found, as a table or as JSON. */
#include "against/against.h"
#include "results/json.h"
#include "summary.h"

#include <stdio.h>

static const struct {
    const char *word;
    Tint tint;
    int status;
} FINDINGS[FINDING_COUNT] = {
    [FINDING_UNDECIDED] = {"cannot tell", TINT_NOTE, EXIT_CANNOT_TELL},
    [FINDING_PASSED] = {"passed", TINT_GOOD, EXIT_PASSED},
    [FINDING_SLOWER] = {"slower", TINT_BAD, EXIT_CHECK_FAILED},
    [FINDING_WRONG] = {"wrong", TINT_BAD, EXIT_CHECK_FAILED},
    [FINDING_ABSENT] = {"not compared", TINT_FAINT, EXIT_PASSED},
};

static size_t count_of(const Comparison *comparison, Finding finding) {
    size_t count = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        count += comparison->cases[i].finding == finding;
    }
    return count;
}

static Finding worst_finding(const Comparison *comparison) {
    static const Finding WORST_FIRST[] = {FINDING_WRONG, FINDING_SLOWER, FINDING_UNDECIDED};
    for (size_t i = 0; i < G_N_ELEMENTS(WORST_FIRST); i++) {
        if (count_of(comparison, WORST_FIRST[i]) > 0) {
            return WORST_FIRST[i];
        }
    }
    return FINDING_PASSED;
}

static json_t *case_json(CaseComparison *compared) {
    json_t *row = json_pack("{ssss}", "name", case_name(compared->bench_case), "verdict",
                            FINDINGS[compared->finding].word);
    const size_t rounds = compared->rounds;
    json_object_update_new(
        row, compared->reason
                 ? json_pack("{so}", "reason", json_from_text(compared->reason))
                 : json_pack("{sfsfsfsososi}", "ns", median(compared->times[OURS], rounds),
                             "other_ns", median(compared->times[THEIRS], rounds), "ratio",
                             median(compared->ratios, rounds), "least",
                             json_from_number(compared->interval.least), "most",
                             json_from_number(compared->interval.most), "rounds", (int)rounds));
    return row;
}

static void print_json(Comparison *comparison, Machine machine) {
    json_t *cases = json_array();
    for (size_t i = 0; i < comparison->count; i++) {
        json_array_append_new(cases, case_json(&comparison->cases[i]));
    }
    g_autoptr(json_t) document = json_pack("{sisssfsosososo}", "format", RESULT_FORMAT, "verdict",
                                           FINDINGS[worst_finding(comparison)].word, "max_slowdown",
                                           comparison->max_slowdown, "other_version",
                                           json_from_text(comparison->builds[THEIRS].version),
                                           "machine", json_from_machine(machine), "conditions",
                                           conditions_json(comparison->conditions), "cases", cases);
    g_autofree char *text = json_file_text(document, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
    fputs(text, stdout);
}

static void add_change(Table *table, double ratio) {
    if (isfinite(ratio)) {
        table_add(table, TINT_NONE, "%+.1f%%", 100 * (ratio - 1));
    } else {
        table_add(table, TINT_FAINT, "-");
    }
}

static void print_cases(Comparison *comparison) {
    Table *table = table_new("case|>ns/point|>other|>change|>at least|>at most|>rounds|verdict");
    for (size_t i = 0; i < comparison->count; i++) {
        CaseComparison *row = &comparison->cases[i];
        table_add(table, TINT_NONE, "%s", case_name(row->bench_case));
        add_number(table, median(row->times[OURS], row->rounds), "");
        add_number(table, median(row->times[THEIRS], row->rounds), "");
        add_change(table, median(row->ratios, row->rounds));
        add_change(table, row->reason ? NAN : row->interval.least);
        add_change(table, row->reason ? NAN : row->interval.most);
        table_add(table, TINT_NONE, "%zu", row->rounds);
        table_add(table, FINDINGS[row->finding].tint, "%s%s%s", FINDINGS[row->finding].word,
                  row->reason ? ": " : "", row->reason ? row->reason : "");
    }
    table_print(table);
    putchar('\n');
}

static void print_verdict(const Comparison *comparison) {
    const Finding worst = worst_finding(comparison);
    const size_t count = count_of(comparison, worst);
    const size_t compared = comparison->count - count_of(comparison, FINDING_ABSENT);
    g_autofree char *word = g_ascii_strup(FINDINGS[worst].word, -1);
    print_tinted(FINDINGS[worst].tint, "%s", word);
    printf(": in %zu of %zu case%s, this build ", count, compared, plural(compared));
    if (worst == FINDING_WRONG) {
        puts("gives wrong answers.");
    } else if (worst == FINDING_UNDECIDED) {
        printf("may or may not be over %g%% slower.\nThe table says why, or gives the range. "
               "Try a quieter machine, or another --max-slowdown.\n",
               comparison->max_slowdown);
    } else {
        printf("is %s %g%% slower.\n", worst == FINDING_SLOWER ? "over" : "at most",
               comparison->max_slowdown);
    }
}

int print_comparison(Comparison *comparison, Machine machine, bool as_json) {
    if (as_json) {
        print_json(comparison, machine);
        print_warnings(comparison->conditions, stderr);
    } else {
        const Build *builds = comparison->builds;
        printf("%s: this build (%s, %s) in turn with %s (%s, %s)\n\n", machine.cpu,
               builds[OURS].version, builds[OURS].isa, comparison->names[THEIRS],
               builds[THEIRS].version, builds[THEIRS].isa);
        print_cases(comparison);
        print_warnings(comparison->conditions, stdout);
        print_verdict(comparison);
    }
    return FINDINGS[worst_finding(comparison)].status;
}
