#include "io/text.h"

#include "model/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each reads one value at *text into values[i], and moves *text past it. */
typedef bool value_reader(const char **text, void *values, size_t i);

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

static bool read_list(value_reader *read, const char *text, const char *separators, void *values,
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

static short_text shortest(double value, bool as_float) {
    short_text result = {"nan"};
    /* From six digits on, %g writes a number such as 100 without an exponent. */
    for (int digits = 6; digits <= 17 && !isnan(value); digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
        double read = strtod(result.text, NULL);
        if ((as_float ? (float)read : read) == value) {
            break;
        }
    }
    return result;
}

short_text double_text(double value) {
    return shortest(value, false);
}

short_text float_text(float value) {
    return shortest(value, true);
}

short_text count_text(uint64_t count) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    short_text result = {""};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0) {
            result.text[to++] = ',';
        }
        result.text[to++] = digits[from];
    }
    return result;
}

/* POSIX sh has no $'...' before 2024, but its printf reads octal. */
static char *printf_word(const char *text, const char *printable) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n') {
        length--; /* $(...) would drop these, so they follow it in quotes */
    }
    char *word = allocate(4 * strlen(text) + sizeof "\"$(printf '')\"''", 1);
    char *end = stpcpy(word, "\"$(printf '");
    for (size_t i = 0; i < length; i++) {
        const bool is_plain = text[i] == printable[i] && !strchr(i ? "\\%'!" : "\\%'!-", text[i]);
        end += snprintf(end, sizeof "\\000", is_plain ? "%c" : "\\%03o", (unsigned char)text[i]);
    }
    end = stpcpy(end, "')\"");
    if (text[length]) {
        stpcpy(stpcpy(stpcpy(end, "'"), text + length), "'");
    }
    return word;
}

char *shell_word(const char *text) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@%";
    if (*text && text[strspn(text, PLAIN)] == '\0') {
        return format_text("%s", text);
    }
    char *printable = printable_text(text, "");
    char *word = strcmp(text, printable) != 0 ? printf_word(text, printable) : NULL;
    free(printable);
    if (word) {
        return word;
    }
    word = allocate(4 * strlen(text) + 3, 1);
    char *end = stpcpy(word, "'");
    for (; *text; text++) {
        if (*text == '\'') {
            end = stpcpy(end, "'\\''");
        } else {
            *end++ = *text;
        }
    }
    *end = '\'';
    return word;
}

/* The length of the printable character at `bytes`, or 0 if there is none. */
static size_t printable_length(const unsigned char *bytes) {
    static const uint32_t LEAST[] = {0x20, 0xA0, 0x800, 0x10000};
    size_t length = 1 + (size_t)(*bytes >= 0xC0) + (*bytes >= 0xE0) + (*bytes >= 0xF0);
    uint32_t code = length == 1 ? *bytes : *bytes & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    uint32_t most = length == 1 ? 0x7E : 0x10FFFF;
    return code >= LEAST[length - 1] && code <= most && !surrogate && *bytes < 0xF8 ? length : 0;
}

char *printable_text(const char *text, const char *kept) {
    char *copy = format_text("%s", text);
    for (char *at = copy; *at;) {
        size_t length = strchr(kept, *at) ? 1 : printable_length((const unsigned char *)at);
        if (length == 0) {
            *at = '?';
        }
        at += length ? length : 1;
    }
    return copy;
}
