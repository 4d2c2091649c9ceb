#include "support/text.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* g_intern_string would do, but it leaks its old tables on purpose, which fails a leak check. */
const char *intern(const char *text) {
    static GStringChunk *texts;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* ThreadSanitizer cannot see GLib's */
    pthread_mutex_lock(&lock);
    texts = texts ? texts : g_string_chunk_new(1 << 12);
    const char *interned = text ? g_string_chunk_insert_const(texts, text) : NULL;
    pthread_mutex_unlock(&lock);
    return interned;
}

const char *intern_printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return intern(text);
}

/* Each reads one value at *text into values[i], and moves *text past it. */
typedef bool ValueReader(const char **text, void *values, size_t i);

static bool read_number(const char **text, void *values, size_t i) {
    char *end = NULL;
    errno = 0;
    double value = strtod(*text, &end);
    bool read = end != *text && !(errno == ERANGE && (isinf(value) || value == 0));
    ((double *)values)[i] = value;
    *text = end;
    return read;
}

static bool read_count(const char **text, void *values, size_t i) {
    size_t digits = strspn(*text, "0123456789");
    ((uint64_t *)values)[i] = strtoull(*text, NULL, 10); /* saturates */
    *text += digits;
    return digits > 0;
}

static bool read_list(ValueReader *read, const char *text, const char *separators, void *values,
                      size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && (*text == '\0' || !strchr(separators, *text++))) {
            return false;
        }
        text += strspn(text, " \t");
        if (!read(&text, values, i)) {
            return false;
        }
        text += strspn(text, " \t");
    }
    return *text == '\0';
}

bool parse_number(const char *text, double *value) {
    return parse_numbers(text, "", value, 1);
}

bool parse_numbers(const char *text, const char *separators, double values[], size_t count) {
    return read_list(read_number, text, separators, values, count);
}

bool parse_counts(const char *text, const char *separators, uint64_t most, uint64_t values[],
                  size_t count) {
    bool valid = read_list(read_count, text, separators, values, count);
    for (size_t i = 0; valid && i < count; i++) {
        valid = values[i] >= 1 && values[i] <= most;
    }
    return valid;
}

ShortText shortest_text(double value, double (*round)(double)) {
    ShortText result = {"nan"};
    /* From six digits on, %g writes a number such as 100 without an exponent. */
    for (int digits = 6; digits <= 17 && !isnan(value); digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
        double read = strtod(result.text, NULL);
        if ((round ? round(read) : read) == value) {
            break;
        }
    }
    return result;
}

ShortText double_text(double value) {
    return shortest_text(value, NULL);
}

ShortText count_text(uint64_t count) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    ShortText result = {""};
    for (int digit = 0, place = 0; digit < length; digit++) {
        if (digit > 0 && (length - digit) % 3 == 0) {
            result.text[place++] = ',';
        }
        result.text[place++] = digits[digit];
    }
    return result;
}

/* POSIX sh has no $'...' before 2024, but its printf reads octal. */
static char *printf_word(const char *text, const char *printable) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n') {
        length--; /* $(...) would drop these, so they follow it in quotes */
    }
    GString *word = g_string_new("\"$(printf '");
    for (size_t i = 0; i < length; i++) {
        const bool is_plain = text[i] == printable[i] && !strchr(i ? "\\%'!" : "\\%'!-", text[i]);
        g_string_append_printf(word, is_plain ? "%c" : "\\%03o", (unsigned char)text[i]);
    }
    g_string_append_printf(word, text[length] ? "')\"'%s'" : "')\"%s", text + length);
    return g_string_free(word, false);
}

char *shell_word(const char *text) {
    if (*text && text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+.,/:@%")] == '\0') {
        return g_strdup(text);
    }
    g_autofree char *printable = printable_text(text, "");
    return strcmp(text, printable) == 0 ? g_shell_quote(text) : printf_word(text, printable);
}

char *printable_text(const char *text, const char *kept) {
    char *copy = g_strdup(text);
    for (char *next = copy; *next; next = g_utf8_next_char(next)) {
        const gunichar character = g_utf8_get_char_validated(next, -1);
        /* XML has no U+FFFE or U+FFFF. */
        const bool is_valid = g_unichar_validate(character) && (character | 1) != 0xFFFF;
        if (!strchr(kept, *next) && (!is_valid || g_unichar_iscntrl(character))) {
            *next = '?';
        }
    }
    return copy;
}
