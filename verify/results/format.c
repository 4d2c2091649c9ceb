#include "results/format.h"

#include "results/notes.h"

enum { PROSE_COLUMNS = 80 };

static void append_command(GString *text, const char *lead, const char *stored,
                           const char *program) {
    g_string_append_printf(text, "%s%s%s", lead, program, stored + strcspn(stored, " "));
}

static void append_example(GString *text, const Check *check, const Example *example,
                           bool tells_depth, const char *program) {
    const AnswerType type = check->kernel->answer_type;
    g_autofree char *input = input_text(check->kernel, check->precision, example->sent);
    g_string_append_printf(text, "  at %s it answers %s, and %s is due", input,
                           answer_text(type, example->got).text,
                           answer_text(type, example->want).text);
    if (tells_depth && example->depth == 0) {
        g_string_append(text, " at this tie");
    } else if (tells_depth && example->depth != NO_DEPTH) {
        g_string_append_printf(text, ": %.3g deep", example->depth);
        if (example->allowed > 0 && isfinite(example->allowed)) {
            g_string_append_printf(text, ", where %.3g is allowed", example->allowed);
        }
    }
    append_command(text, "\n  replay: ", example->replay, program);
}

char *format_example(const Check *check, const Example *example, const char *program) {
    GString *text = g_string_new("");
    append_example(text, check, example, true, program);
    return g_string_free(text, false);
}

/* Breaks the prose between words, and indents each line. Commands are never broken. */
static void append_paragraph(GString *text, const char *label, const char *prose) {
    g_string_append_printf(text, "\n  %s:", label);
    size_t column = strlen(label) + 3;
    while (*prose) {
        const size_t length = strcspn(prose, " ");
        const bool fits = column + 1 + length <= PROSE_COLUMNS;
        g_string_append_printf(text, "%s%.*s", fits ? " " : "\n    ", (int)length, prose);
        column = (fits ? column + 1 : 4) + length;
        prose += length + (prose[length] == ' ');
    }
}

static void append_causes(GString *text, const Check *check, const char *program) {
    const Cause *first = check->causes;
    const Cause *end = first + check->cause_count;
    for (const Cause *cause = first; cause < end; cause++) {
        g_string_append(text, cause > first ? "\n" : "");
        append_paragraph(text, intern_printf("cause (%s)", cause->id), cause->message);
        append_paragraph(text, "fix", cause->fix);
        if (cause + 1 == end || cause->example.replay != cause[1].example.replay) {
            append_example(g_string_append_c(text, '\n'), check, &cause->example, false, program);
        }
    }
}

char *format_causes(const Check *check, const char *program) {
    GString *text = g_string_new("");
    if (convention_note(check)) {
        g_string_append_printf(text, "\n  %s", convention_note(check));
        append_command(text, ":\n    ", check->causes->command, program);
        g_string_append_c(text, '\n');
    }
    append_causes(text, check, program);
    return g_string_free(text, false);
}

char *format_failure(const Check *check, const char *program) {
    GString *text = g_string_new("");
    g_string_printf(text, "%s ", check_title(check));
    if (check->status == STATUS_ERROR) {
        g_string_append_printf(text, "gave no answers: %s", check->error.message);
        if (check->error.index != NO_INDEX) {
            g_autofree char *input =
                input_text(check->kernel, check->precision, check->error_example.sent);
            g_string_append_printf(text, "\n  at %s", input);
            append_command(text, "\n  replay: ", check->error_example.replay, program);
        }
        return g_string_free(text, false);
    }
    if (convention_note(check)) {
        g_string_printf(text, "%s", convention_note(check));
        append_command(text, ":\n    ", check->causes->command, program);
        g_string_append_printf(text, "\n\nAs it was checked, %s ", check_title(check));
    }
    g_string_append_printf(text, "%s: %s\n",
                           check->info.built_in ? "broke its promise" : "fails the test",
                           check->info.promise.text);
    if (check->broken_contract) {
        g_string_append_printf(text, "  %s", check->broken_contract);
        append_command(text, "\n  replay: ", check->command, program);
    } else {
        append_example(text, check, &check->tally.breach, true, program);
    }
    append_causes(g_string_append(text, check->cause_count > 0 ? "\n" : ""), check, program);
    return g_string_free(text, false);
}
