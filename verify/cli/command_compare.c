/* `compare`: whether two runs gave the same answers where they must. */
#include "cli/commands.h"
#include "kernels/kernels.h"
#include "results/results.h"
#include "support/terminal.h"

enum { MOST_SHOWN = 20 };

typedef struct {
    uint64_t binding_equal, other_equal, failures;
    GString *shown_failures;
    GTree *notes; /* counts of checks, by what is merely listed */
    bool share_a_check;
    bool is_one_gate; /* both are the gate at one level, so only their versions set their checks */
} Comparison;

/* A user's file may lie elsewhere on each machine, so the command will not do. */
static char *question_of(const Check *check) {
    g_autoptr(json_t) question = check_question(check);
    return json_dumps(question, JSON_COMPACT | JSON_SORT_KEYS);
}

/* The checks that have answers. */
static GHashTable *index_by_question(const Results *results) {
    GHashTable *checks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < results->checks->len; i++) {
        if (check_at(results, i)->status != STATUS_SKIP) {
            g_hash_table_insert(checks, question_of(check_at(results, i)), check_at(results, i));
        }
    }
    return checks;
}

static bool is_binding(const SubjectInfo *info) {
    return !info->built_in || g_strcmp0(info->same_bits, "exact") == 0 ||
           g_strcmp0(info->same_bits, "fixed") == 0;
}

static void add_note(Comparison *comparison, const char *note) {
    g_tree_insert(comparison->notes, (void *)note,
                  GSIZE_TO_POINTER(GPOINTER_TO_SIZE(g_tree_lookup(comparison->notes, note)) + 1));
}

/* What release 0.1 could not check; or NULL. */
static const char *new_feature_of(const Check *check) {
    if (check->precision != &F32) {
        return "on doubles";
    }
    if (g_strcmp0(check->info.call, CALL_NAMES[CALL_FLUSHED]) == 0) {
        return "under flush-to-zero";
    }
    if (check->domain.kind == DOMAIN_CONTRACT && check->info.call) {
        return intern_printf("by the call for %s", check->info.call);
    }
    return check->domain.battery > 1 ? "on battery 2" : NULL;
}

/* `version` is that of the check's run. `other` is NULL if the other run lacks the check. */
static void compare_check(Comparison *comparison, const Check *check, const Check *other,
                          const char *version, const Results *others, const char *folder) {
    const SubjectInfo *info = &check->info;
    comparison->share_a_check |= other != NULL;
    const bool erred = other && (check->status == STATUS_ERROR || other->status == STATUS_ERROR);
    if (other && !erred && other->tally.digest == check->tally.digest) {
        *(is_binding(info) ? &comparison->binding_equal : &comparison->other_equal) += 1;
        return;
    }
    const char *subject = check_title(check);
    const char *difference = other ? (erred ? "gave no answers" : "differs")
                                   : intern_printf("is missing from %s", folder);
    const bool is_variant = info->built_in && info->isa && strstr(info->name, info->isa);
    if (!other && strverscmp(others->machine.version, check->kernel->since) < 0) {
        add_note(comparison, intern_printf("%s is a kernel which the older version lacked",
                                           check->kernel->name));
    } else if (!other && g_str_equal(others->machine.version, "0.1.0") && new_feature_of(check)) {
        add_note(comparison, intern_printf("%s is %s, which the older version lacked", subject,
                                           new_feature_of(check)));
    } else if (!other && comparison->is_one_gate &&
               strverscmp(others->machine.version, version) < 0) {
        add_note(comparison, intern_printf("%s is new to the gate", subject));
    } else if (!is_binding(info) || (!other && is_variant)) {
        add_note(comparison, intern_printf("%s %s", subject, difference));
    } else if (++comparison->failures <= MOST_SHOWN) {
        g_string_append_printf(comparison->shown_failures, "%s %s: %s\n", subject, difference,
                               check->command);
        if (!other && check->domain.battery == 1 && !strstr(check->command, "--battery")) {
            g_string_append(
                comparison->shown_failures,
                "  Since release 0.2, that command needs --battery 1 to give the same points.\n");
        }
    }
}

static gboolean print_note(void *note, void *count, void *unused) {
    (void)unused;
    g_autofree char *line = printable_text(note, "");
    print_tinted(TINT_FAINT, "note: %s (checks: %zu)\n", line, GPOINTER_TO_SIZE(count));
    return false;
}

static int print_comparison(const Comparison *comparison, GError **error) {
    g_tree_foreach(comparison->notes, print_note, NULL);
    g_autofree char *failures = printable_text(comparison->shown_failures->str, "\n");
    printf("%sEqual: %s checks that must be, and %s others.\n", failures,
           count_text(comparison->binding_equal).text, count_text(comparison->other_equal).text);
    if (comparison->failures > 0) {
        print_tinted(TINT_BAD, "FAILED: %s that must be equal are not\n",
                     count_text(comparison->failures).text);
        return EXIT_CHECK_FAILED;
    }
    if (comparison->share_a_check ||
        fail(error, "nothing was compared: the runs have no check in common")) {
        print_tinted(TINT_GOOD, "PASSED\n");
    }
    return EXIT_PASSED;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

int command_compare(const Request *request, GError **error) {
    const char *const *folders = (const char *const *)request->operands->pdata;
    const bool has_two =
        request->operands->len == 2 || fail(error, "compare needs two result folders");
    g_autoptr(Results) first = has_two ? results_read(folders[0], KERNELS, error) : NULL;
    g_autoptr(Results) second = first ? results_read(folders[1], KERNELS, error) : NULL;
    if (second && (first->shard.number != second->shard.number ||
                   first->shard.count != second->shard.count)) {
        fail(error, "%s and %s are not the same shard: merge each run first", folders[0],
             folders[1]);
    }
    if (!second || *error) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GString) failures = g_string_new(NULL);
    g_autoptr(GTree) notes = g_tree_new(compare_texts);
    Comparison comparison = {.shown_failures = failures, .notes = notes};
    comparison.is_one_gate =
        first->gate.level && g_strcmp0(first->gate.level, second->gate.level) == 0;
    const Results *runs[] = {first, second};
    for (int side = 0; side < 2; side++) {
        g_autoptr(GHashTable) others = index_by_question(runs[!side]);
        for (size_t i = 0; i < runs[side]->checks->len; i++) {
            const Check *check = check_at(runs[side], i);
            g_autofree char *question = question_of(check);
            const Check *other = g_hash_table_lookup(others, question);
            if (check->status != STATUS_SKIP && (side == 0 || !other)) {
                compare_check(&comparison, check, other, runs[side]->machine.version, runs[!side],
                              folders[!side]);
            }
        }
    }
    return print_comparison(&comparison, error);
}
