#include "io/junit.h"

#include "io/sentences.h"

#include <stdlib.h>

typedef enum { CASE_PASSED, CASE_SKIPPED, CASE_FAILURE, CASE_ERROR, CASE_KINDS } case_kind;

typedef struct {
    GString *cases;
    GHashTable *name_counts;
    size_t counts[CASE_KINDS];
    double seconds;
} suite;

static void add_case(suite *to, const char *package, const char *class, const char *name,
                     double seconds, case_kind kind, const char *text) {
    static const char *const ELEMENTS[] = {NULL, "skipped", "failure", "error"};
    /* Jenkins takes the class from after the last dot, and GitLab drops a case whose name repeats.
     */
    g_autofree char *dotless = g_strdelimit(g_strdup(class), ".", '_');
    const unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(to->name_counts, name)) + 1;
    g_hash_table_insert(to->name_counts, (void *)name, GUINT_TO_POINTER(count));
    g_autofree char *unique = count > 1 ? g_strdup_printf("%s # %u", name, count) : g_strdup(name);
    g_autofree char *start =
        g_markup_printf_escaped("    <testcase classname=\"%s.%s\" name=\"%s\" time=\"%.3f\">",
                                package, dotless, unique, seconds);
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_autoptr(GString) attribute = g_string_new(escaped);
    g_string_replace(attribute, "\n", "&#10;", 0);
    g_autofree char *body = kind == CASE_PASSED
                                ? g_strdup("")
                                : g_strdup_printf("<%s message=\"%s\">%s</%s>", ELEMENTS[kind],
                                                  attribute->str, escaped, ELEMENTS[kind]);
    g_string_append_printf(to->cases, "%s%s</testcase>\n", start, body);
    to->counts[kind]++;
    to->seconds += seconds;
}

static void add_check(suite *to, const json_t *entry, double seconds) {
    case_kind kind = member_is(entry, "status", "skip") ? CASE_SKIPPED : CASE_PASSED;
    g_autofree char *account = NULL;
    if (check_went_wrong(entry)) {
        kind = member_is(entry, "status", "fail") ? CASE_FAILURE : CASE_ERROR;
        account = failure_account(entry, VERIFY_PROGRAM);
    }
    add_case(to, member_text(entry, "kernel"), member_text(entry, "impl"),
             member_text(entry, "command"), seconds, kind,
             account ? account : member_text(entry, "reason"));
}

char *write_junit_file(const char *path, const json_t *document, const json_t *seconds) {
    g_autoptr(GString) cases = g_string_new("");
    g_autoptr(GHashTable) name_counts = g_hash_table_new(g_str_hash, g_str_equal);
    suite all = {.cases = cases, .name_counts = name_counts};
    const json_t *checks = json_object_get(document, "checks");
    for (size_t i = 0; i < json_array_size(checks); i++) {
        add_check(&all, json_array_get(checks, i), json_number_value(json_array_get(seconds, i)));
    }
    const json_t *findings = json_object_get(json_object_get(document, "gate"), "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *one = json_array_get(findings, i);
        add_case(&all, member_text(one, "kernel"), member_text(one, "impl"), member_text(one, "id"),
                 0, CASE_FAILURE, member_text(one, "message"));
    }
    if (json_object_get(document, "error")) {
        add_case(&all, "hexhit", "run", VERIFY_PROGRAM, 0, CASE_ERROR,
                 member_text(document, "error"));
    }
    const size_t *counts = all.counts;
    g_autofree char *text = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"%.3f\">\n  <testsuite "
        "name=\"" VERIFY_PROGRAM "\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" "
                                 "time=\"%.3f\">\n%s  </testsuite>\n</testsuites>\n",
        all.seconds,
        counts[CASE_PASSED] + counts[CASE_SKIPPED] + counts[CASE_FAILURE] + counts[CASE_ERROR],
        counts[CASE_FAILURE], counts[CASE_ERROR], counts[CASE_SKIPPED], all.seconds, cases->str);
    GError *error = NULL;
    own_file_write(path, FILE_JUNIT, text, &error);
    return problem_of(error);
}
