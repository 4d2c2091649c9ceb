#include "results/junit.h"

#include "results/command.h"
#include "results/format.h"
#include "results/notes.h"

typedef enum { CASE_PASSED, CASE_SKIPPED, CASE_FAILURE, CASE_ERROR, CASE_KINDS } CaseKind;

typedef struct {
    GString *cases;
    GHashTable *name_counts;
    size_t counts[CASE_KINDS];
    double seconds;
} Suite;

static void add_case(Suite *suite, const char *package, const char *class, const char *name,
                     double seconds, CaseKind kind, const char *text) {
    static const char *const ELEMENTS[] = {"system-out", "skipped", "failure", "error"};
    /* Jenkins takes the class from after the last dot, and GitLab drops a case whose name repeats.
     */
    g_autofree char *dotless = g_strdelimit(g_strdup(class), ".", '_');
    const unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(suite->name_counts, name)) + 1;
    g_hash_table_insert(suite->name_counts, (void *)name, GUINT_TO_POINTER(count));
    g_autofree char *unique = count > 1 ? g_strdup_printf("%s # %u", name, count) : g_strdup(name);
    g_autofree char *start =
        g_markup_printf_escaped("    <testcase classname=\"%s.%s\" name=\"%s\" time=\"%.3f\">",
                                package, dotless, unique, seconds);
    g_autofree char *printable = printable_text(text, "\n\t");
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_autoptr(GString) attribute = g_string_new(escaped);
    g_string_replace(attribute, "\n", "&#10;", 0);
    g_autofree char *message =
        kind == CASE_PASSED ? g_strdup("") : g_strdup_printf(" message=\"%s\"", attribute->str);
    g_autofree char *body =
        kind == CASE_PASSED && !*text
            ? g_strdup("")
            : g_strdup_printf("<%s%s>%s</%s>", ELEMENTS[kind], message, escaped, ELEMENTS[kind]);
    g_string_append_printf(suite->cases, "%s%s</testcase>\n", start, body);
    suite->counts[kind]++;
    suite->seconds += seconds;
}

/* A section's name outlasts changes to its keys, so a CI system can follow its history. */
static const char *case_name(const Results *results, size_t index) {
    const Check *check = check_at(results, index);
    if (!check->name) {
        return check->command;
    }
    const bool shares_name =
        (index > 0 && check_at(results, index - 1)->name == check->name) ||
        (index + 1 < results->checks->len && check_at(results, index + 1)->name == check->name);
    return shares_name ? intern_printf("%s: %s", check->name, check->info.name) : check->name;
}

static void add_check(Suite *suite, const Check *check, const char *name) {
    static const CaseKind KINDS[] = {
        [STATUS_SKIP] = CASE_SKIPPED, [STATUS_FAIL] = CASE_FAILURE, [STATUS_ERROR] = CASE_ERROR};
    g_autofree char *text =
        status_is_failure(check->status)
            ? format_failure(check, VERIFY_PROGRAM)
            : g_strdup(check->status == STATUS_SKIP ? check->info.skip_reason : "");
    const char *known = known_failures_note(check);
    const char *notes = intern_printf("%s%s", found_notes(check), known ? known : "");
    add_case(suite, check->kernel->name, check->info.name, name, check->seconds,
             KINDS[check->status],
             intern_printf("%s%s%s", text, *text && *notes ? "\n\n" : "", notes));
}

char *junit_text(const Results *results) {
    g_autoptr(GString) cases = g_string_new("");
    g_autoptr(GHashTable) name_counts = g_hash_table_new(g_str_hash, g_str_equal);
    Suite suite = {.cases = cases, .name_counts = name_counts};
    for (size_t i = 0; i < results->checks->len; i++) {
        add_check(&suite, check_at(results, i), case_name(results, i));
    }
    for (size_t i = 0; i < results->gate.findings->len; i++) {
        const GateFinding *finding = &g_array_index(results->gate.findings, GateFinding, i);
        add_case(&suite, finding->kernel, finding->name, finding->id, 0, CASE_FAILURE,
                 finding->message);
    }
    if (results->error) {
        add_case(&suite, "hexhit", "run", VERIFY_PROGRAM, 0, CASE_ERROR, results->error);
    }
    const size_t *counts = suite.counts;
    return g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"%.3f\">\n  <testsuite "
        "name=\"" VERIFY_PROGRAM "\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" "
        "time=\"%.3f\">\n%s  </testsuite>\n</testsuites>\n",
        suite.seconds,
        counts[CASE_PASSED] + counts[CASE_SKIPPED] + counts[CASE_FAILURE] + counts[CASE_ERROR],
        counts[CASE_FAILURE], counts[CASE_ERROR], counts[CASE_SKIPPED], suite.seconds, cases->str);
}
