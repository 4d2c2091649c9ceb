#include "cli/summary.h"

#include "results/format.h"
#include "results/notes.h"
#include "support/terminal.h"

#include <errno.h>

enum { MOST_FINDINGS_SHOWN = 10 };

/* Takes over the text. */
static void print_line(char *text) {
    puts(text);
    g_free(text);
}

/* As the program was called, so that a command can be pasted. */
static const char *program_word(void) {
    g_autofree char *word = shell_word(program_invocation_name);
    return intern(word);
}

static void add_count(Table *table, uint64_t count) {
    table_add(table, count ? TINT_NONE : TINT_FAINT, "%s", count_text(count).text);
}

static void add_amount(Table *table, double amount, const char *unit) {
    table_add(table, amount > 0 ? TINT_NONE : TINT_FAINT, "%s",
              amount > 0 ? intern_printf("%.3g%s", amount, unit) : "-");
}

static void add_blanks(Table *table, int count) {
    for (int i = 0; i < count; i++) {
        table_add(table, TINT_NONE, "%s", "");
    }
}

static void add_name(Table *table, const SubjectInfo *info) {
    const bool dispatches = info->isa && !strstr(info->name, info->isa);
    table_add(table, TINT_NONE, "%s",
              dispatches ? intern_printf("%s (%s)", info->name, info->isa) : info->name);
}

static void add_verdict(Table *table, Status status, const SubjectInfo *info, const char *remark) {
    if (status_is_failure(status)) {
        table_add(table, TINT_BAD, "%s", status == STATUS_FAIL ? "FAIL" : "ERROR");
    } else if (status == STATUS_SKIP) {
        table_add(table, TINT_FAINT, "skipped: %s", info->skip_reason);
    } else {
        table_add(table, status == STATUS_PASS && !*remark ? TINT_GOOD : TINT_NOTE, "%s%s",
                  STATUS_NAMES[status], remark);
    }
}

/* What people are shown as wrong. A specimen promises nothing, so none of its errors is excused. */
static uint64_t count_wrong(const Tally *tally, Status status) {
    return tally->counts[status == STATUS_SPECIMEN ? COUNT_WRONG : COUNT_BEYOND];
}

static const char *known_failures_remark(const Check *check) {
    const uint64_t failures = check_failures(check);
    return check_is_excused(check)
               ? intern_printf(": %s known failure%s", count_text(failures).text, plural(failures))
               : "";
}

static const char *remark_on(const Check *check) {
    const Tally *tally = &check->tally;
    const char *remark = known_failures_remark(check);
    if (!*remark && tally->counts[COUNT_WRONG] > 0 && count_wrong(tally, check->status) == 0) {
        remark = intern_printf(
            ": %s within %s, up to %.3g deep", count_text(tally->counts[COUNT_WRONG]).text,
            check->info.promise.kind == PROMISE_TOLERANCE ? "the tolerance" : "rounding",
            tally->max_depth);
    }
    if (check->has_coverage && !tally->is_decisive) {
        remark = intern_printf("%s, but nothing could have failed", remark);
    } else if (check->has_only_answer) {
        remark = intern_printf("%s, but so would a constant", remark);
    }
    if (tally->counts[COUNT_SKIPPED] > 0) {
        remark = intern_printf("%s (%s points skipped)", remark,
                               count_text(tally->counts[COUNT_SKIPPED]).text);
    }
    return remark;
}

/* The checks from `first` up to `end` share a domain, here and below. */
static void print_counts(const Check *first, const Check *end) {
    Table *table = table_new("implementation|>wrong|>share|>depth|>other ties|verdict");
    for (const Check *check = first; check < end; check++) {
        const Tally *tally = &check->tally;
        add_name(table, &check->info);
        if (tally_judged(tally) > 0) {
            const uint64_t wrong = count_wrong(tally, check->status);
            add_count(table, wrong);
            add_amount(table, 100 * (double)wrong / (double)tally_judged(tally), "%");
            add_amount(table, wrong ? tally->max_depth : 0, "");
            add_count(table, tally->counts[COUNT_TIES_OTHER]);
        } else {
            add_blanks(table, 4);
        }
        add_verdict(table, check->status, &check->info, remark_on(check));
    }
    table_print(table);
    for (const Check *check = first; check < end; check++) {
        g_autoptr(GPtrArray) notes = check_notes(check);
        g_ptr_array_remove(notes, (void *)convention_note(check)); /* which was printed first */
        for (size_t i = 0; i < notes->len; i++) {
            printf("%s%s: %s\n", i == 0 ? "\n" : "", check->info.name, (char *)notes->pdata[i]);
        }
    }
}

static const char *explanation(const Tally *tally) {
    const Example *example = tally->examples;
    if (tally_judged(tally) == 0) {
        return "";
    }
    if (tally->example_count == 0) {
        return tally->counts[COUNT_TIES_OTHER] ? "another tie convention" : "right";
    }
    if (example->depth == NO_DEPTH) {
        return "wrong, at any tolerance";
    }
    return intern_printf("wrong by %.3g%s", example->depth,
                         isfinite(example->allowed)
                             ? intern_printf(", where %.3g is allowed", example->allowed)
                             : "");
}

static void print_answers(const Check *first, const Check *end) {
    Table *table = table_new("implementation|answer|which is|verdict");
    for (const Check *check = first; check < end; check++) {
        add_name(table, &check->info);
        table_add(table, TINT_NONE, "%s",
                  check->has_answer
                      ? answer_text(check->kernel->answer_type, check->answer.got).text
                      : "");
        table_add(table, TINT_NONE, "%s", explanation(&check->tally));
        add_verdict(table, check->status, &check->info, known_failures_remark(check));
    }
    table_print(table);
    for (const Check *check = first; check < end; check++) {
        if (known_failures_note(check)) {
            printf("\n%s: %s\n", check->info.name, known_failures_note(check));
        }
    }
}

static void print_heading(const Check *check) {
    const uint64_t *counts = check->tally.counts;
    if (check->has_answer) {
        g_autofree char *input = input_text(check->kernel, check->precision, check->answer.sent);
        printf("At %s the answer is %s%s.\n\n", input,
               answer_text(check->kernel->answer_type, check->answer.want).text,
               counts[COUNT_TIES] ? ", at a tie" : "");
    } else if (counts[COUNT_POINTS] > 0) {
        printf("%s%s: %s point%s, ", check->kernel->name,
               check->precision == &F32 ? "" : " in doubles", count_text(counts[COUNT_POINTS]).text,
               plural(counts[COUNT_POINTS]));
        if (check->kernel->answer_type == ANSWER_HIT) {
            printf("%s hit%s, ", count_text(counts[COUNT_HITS]).text, plural(counts[COUNT_HITS]));
        }
        printf("%s tie%s\n\n", count_text(counts[COUNT_TIES]).text, plural(counts[COUNT_TIES]));
    }
}

static void print_sweep(const Check *first, const Check *end) {
    const Check *fullest = first;
    const Check *deepest = first;
    for (const Check *check = first; check < end; check++) {
        fullest = check->tally.counts[COUNT_POINTS] > fullest->tally.counts[COUNT_POINTS] ? check
                                                                                          : fullest;
        deepest = check->tally.max_depth > deepest->tally.max_depth ? check : deepest;
    }
    for (const Check *check = first; check < end; check++) {
        if (check->status == STATUS_FAIL && convention_note(check)) {
            printf("%s: %s\n\n", check->info.name, convention_note(check));
        }
    }
    print_heading(fullest);
    if (first->domain.kind == DOMAIN_AT) {
        print_answers(first, end);
        printf("%s%s", *found_notes(first) ? "\n" : "", found_notes(first));
        return;
    }
    print_counts(first, end);
    if (deepest->tally.example_count > 0 && deepest->status == STATUS_SPECIMEN &&
        deepest->cause_count == 0) {
        printf("\nThe worst point is of %s:\n", deepest->info.name);
        print_line(format_example(deepest, deepest->tally.examples, program_word()));
    }
}

static void print_sweeps(const Check *first, const Check *end) {
    for (const Check *start = first, *next = first; start < end; start = next) {
        while (next < end && next->sweep == start->sweep) {
            next++;
        }
        fputs(start > first ? "\n" : "", stdout);
        if (start->name) {
            printf("[%s]\n", start->name);
        }
        print_sweep(start, next);
    }
    for (const Check *check = first; check < end; check++) {
        if (check->status == STATUS_SPECIMEN && check->cause_count > 0) {
            printf("\n%s is a specimen of a mistake:", check_title(check));
            print_line(format_causes(check, program_word()));
        }
    }
}

static void print_contracts(const Check *first, const Check *end) {
    Table *table = table_new("kernel|implementation|>points|calling contract");
    for (const Check *check = first; check < end; check++) {
        const char *call = check->info.call;
        table_add(table, TINT_NONE, "%s%s%s", check->kernel->name, call ? " " : "",
                  call ? call : "");
        add_name(table, &check->info);
        add_count(table, check->tally.counts[COUNT_POINTS]);
        add_verdict(table, check->status, &check->info, "");
    }
    table_print(table);
}

/* A build for one instruction set, of an implementation that has a row of its own. */
static bool is_folded(const GateTotal *total) {
    return total->info.isa && strstr(total->info.name, total->info.isa) &&
           !status_is_failure(total->status);
}

static void print_gate(const GateSummary *gate, bool verbose) {
    printf("Release gate, level %s: %s points\n\n", gate->level, count_text(gate->points).text);
    Table *table = table_new(
        "kernel|implementation|input|>checks|>points|>wrong|>within rounding|>of bound|verdict");
    g_autoptr(GString) skips = g_string_new(NULL);
    for (size_t i = 0; i < gate->totals->len; i++) {
        const GateTotal *total = &g_array_index(gate->totals, GateTotal, i);
        const Tally *tally = &total->tally;
        if (!verbose && is_folded(total)) {
            if (total->status == STATUS_SKIP && total->precision == &F32) {
                g_string_append_printf(skips, "  %s %s is skipped: %s\n", total->kernel->name,
                                       total->info.name, total->info.skip_reason);
            }
            continue;
        }
        table_add(table, TINT_NONE, "%s", total->kernel->name);
        add_name(table, &total->info);
        table_add(table, TINT_NONE, "%s", total->precision->name);
        if (tally_judged(tally) > 0) {
            add_count(table, total->checks);
            add_count(table, tally->counts[COUNT_POINTS]);
            add_count(table, count_wrong(tally, total->status));
            add_count(table, tally->counts[COUNT_WRONG] - count_wrong(tally, total->status));
            add_amount(table, 100 * tally->max_share, "%");
        } else {
            add_blanks(table, 5);
        }
        add_verdict(table, total->status, &total->info,
                    total->is_unexercised ? ", bound unexercised" : "");
    }
    table_print(table);
    fputs(skips->str, stdout);
    if (gate->stopped) {
        printf("\nThe gate stopped early: %s.\n", gate->stopped);
    }
    for (size_t i = 0; i < MIN(gate->findings->len, MOST_FINDINGS_SHOWN); i++) {
        printf("\n%s\n", g_array_index(gate->findings, GateFinding, i).message);
    }
}

/* Each implementation's first failure: in the gate, one fault can fail hundreds of checks. */
static size_t print_failures(const Check *first, const Check *end) {
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    size_t failures = 0;
    for (const Check *check = first; check < end; check++) {
        failures += status_is_failure(check->status);
        if (status_is_failure(check->status) &&
            g_hash_table_add(shown, (void *)check_title(check))) {
            putchar('\n');
            print_line(format_failure(check, program_word()));
        }
    }
    return failures;
}

void print_summary(const Results *results, bool verbose) {
    const Check *first = check_at(results, 0);
    const Check *end = first + results->checks->len;
    if (results->gate.level) {
        print_gate(&results->gate, verbose);
    } else if (first->domain.kind == DOMAIN_CONTRACT) {
        print_contracts(first, end);
    } else {
        print_sweeps(first, end);
    }
    const size_t failures = print_failures(first, end) + results->gate.findings->len;
    size_t excused = 0;
    size_t errors = 0;
    for (const Check *check = first; check < end; check++) {
        excused += check_is_excused(check);
        errors += check->status == STATUS_ERROR;
    }
    putchar('\n');
    if (results->shard.count > 0) {
        printf("Shard %zu of %zu: ", (size_t)results->shard.number, (size_t)results->shard.count);
    }
    if (failures > 0 && failures == errors) {
        print_tinted(TINT_BAD, "NO VERDICT: %zu check%s could not be run", errors, plural(errors));
    } else if (failures > 0) {
        print_tinted(TINT_BAD, "FAILED: %zu check%s", failures, plural(failures));
    } else if (results->passed && excused > 0) {
        print_tinted(TINT_NOTE, "PASSED, with known failures in %zu check%s", excused,
                     plural(excused));
    } else {
        print_tinted(results->passed ? TINT_GOOD : TINT_NOTE,
                     results->passed ? "PASSED" : "NO VERDICT");
    }
    putchar('\n');
}
