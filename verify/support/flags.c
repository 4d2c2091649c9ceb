#include "support/flags.h"

#include "support/error.h"

#include <math.h>

enum { MOST_VALUES = 3 };

const char *flag_text(const Flags *flags, const Flag *flag) {
    for (size_t i = 0; i < flags->count; i++) {
        if (g_str_equal(flags->given[i].flag->name, flag->name)) { /* kernels may share a name */
            return flags->given[i].text;
        }
    }
    return NULL;
}

bool flag_reject(Flags *flags, const Flag *flag, const char *expected) {
    return fail(&flags->error, "--%s %.80s: expected %s, %s", flag->name, flag_text(flags, flag),
                flag->value, expected);
}

void flags_exclude(Flags *flags, const Flag *first, const Flag *second) {
    if (flag_text(flags, first) && flag_text(flags, second)) {
        fail(&flags->error, "--%s and --%s cannot go together", first->name, second->name);
    }
}

void flag_needs(Flags *flags, const Flag *dependent, const Flag *needed) {
    if (flag_text(flags, dependent) && !flag_text(flags, needed)) {
        fail(&flags->error, "--%s needs --%s", dependent->name, needed->name);
    }
}

bool flag_numbers(Flags *flags, const Flag *flag, double values[], size_t count) {
    const char *text = flag_text(flags, flag);
    double read[MOST_VALUES];
    bool valid = text && parse_numbers(text, ",", read, count);
    for (size_t i = 0; valid && i < count; i++) {
        valid = isfinite(read[i]);
    }
    if (valid) {
        memcpy(values, read, count * sizeof *read);
    }
    return valid ||
           (text && flag_reject(flags, flag, count == 1 ? "a finite number" : "finite numbers"));
}

bool flag_positive(Flags *flags, const Flag *flag, double *value) {
    double read = 0;
    const bool valid = flag_numbers(flags, flag, &read, 1) &&
                       (read > 0 || flag_reject(flags, flag, "a number above 0"));
    *value = valid ? read : *value;
    return valid;
}

bool flag_counts(Flags *flags, const Flag *flag, const char *separators, uint64_t most,
                 uint64_t values[], size_t count) {
    const char *text = flag_text(flags, flag);
    uint64_t read[MOST_VALUES];
    if (text && parse_counts(text, separators, most, read, count)) {
        memcpy(values, read, count * sizeof *read);
        return true;
    }
    return text && flag_reject(flags, flag,
                               intern_printf("%s from 1 to %s",
                                             count == 1 ? "a whole number" : "whole numbers",
                                             count_text(most).text));
}

bool flag_choice(Flags *flags, const Flag *flag, const char *const names[], int *index) {
    const char *text = flag_text(flags, flag);
    g_autoptr(GString) expected = g_string_new("one of ");
    for (int i = 0; text && names[i]; i++) {
        if (g_str_equal(text, names[i])) {
            *index = i;
            return true;
        }
        const char *separator = names[i + 1] ? ", " : " and ";
        g_string_append_printf(expected, "%s%s", i == 0 ? "" : separator, names[i]);
    }
    return text && flag_reject(flags, flag, expected->str);
}

void append_flag(GString *command, const Flag *flag, const char *text) {
    g_autofree char *word = shell_word(text);
    g_string_append_printf(command, flag->value ? " --%s %s" : " --%s%.0s", flag->name, word);
}

void flag_edit(FlagEdits *edits, const Flag *flag, const char *text) {
    if (g_strcmp0(flag_text(edits->flags, flag), text) != 0) {
        g_hash_table_insert(edits->changes, (void *)flag, (void *)intern(text));
    }
}
