/* The compiler has already decided. This only glances over the text, to make the message useful. */
#include "subject/languages/c/missing_function.h"

enum { MOST_LISTED = 20 };

/* Passes over comments and directives, and captures a name that is followed by (parameters),
 * perhaps a qualifier, and a brace. */
static const char DEFINITION[] = "/\\*.*?(?:\\*/|\\z)|(?://|#)[^\\n]*|"
                                 "\\b(?!(?:if|for|while|switch|catch|constexpr)\\b)"
                                 "(\\w++)(?=\\s*+\\([^)]{0,398}+\\)\\s*+\\w*+\\s*+\\{)";

static GStrv defined_functions(const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(DEFINITION, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (name && *name) {
            g_strv_builder_add(names, name);
        }
    }
    return g_strv_builder_end(names);
}

static void append_signature(GString *message, const Kernel *kernel, const char *name) {
    const bool answers_cell = kernel->answer_type == ANSWER_CELL;
    g_string_append_printf(message, "%s %s(", answers_cell ? "void" : "int", name);
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_append_printf(message, "%sdouble %s", column > 0 ? ", " : "",
                               kernel->input_names[column]);
    }
    g_string_append(message, answers_cell ? ", int *col, int *row)" : ")");
}

bool fail_on_missing_function(GError **error, const Dialect *dialect, const UserFunction *function,
                              const char *text) {
    const char *name = function->source->function;
    g_auto(GStrv) found = defined_functions(text);
    const bool is_defined = g_strv_contains((const char *const *)found, name);
    g_autoptr(GString) message = g_string_new("");
    g_string_printf(message,
                    is_defined ? "%s has another signature"
                               : "has no function %s of the right signature",
                    name);
    g_string_append(message, ". Expected, or the same with float or int inputs:\n  ");
    append_signature(message, function->kernel, name);
    for (int i = 0; !is_defined && i <= MOST_LISTED && found[i]; i++) {
        g_string_append(message, i == 0 ? "\nName one as FILE:FUNCTION. Found: " : ", ");
        g_string_append(message, i < MOST_LISTED ? found[i] : "...");
    }
    if (is_defined && dialect->has_scopes) {
        g_string_append_printf(message, "\nIn a namespace or a class, name it as FILE:Scope::%s",
                               name);
    }
    return fail(error, "%s", message->str);
}
