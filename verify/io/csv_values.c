#include "io/csv_values.h"

#include "io/text.h"
#include "model/memory.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* A double written out in full has under 1,100 characters. */
enum { LONGEST_NUMBER = 1200 };

static const char DIGITS[] = "0123456789";

/* U+2212, which .NET and Java write in some locales. */
static const char MINUS_SIGN[] = "\xE2\x88\x92";

static size_t minus_sign_length(const char *text) {
    return strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN)) == 0 ? strlen(MINUS_SIGN) : 0;
}

bool field_number(const char *field, double *value) {
    char plain[LONGEST_NUMBER];
    size_t length = 0;
    for (; *field && length + 1 < sizeof plain; length++) {
        const size_t minus = minus_sign_length(field);
        const bool is_mark =
            *field == ',' && field[1] != '\0'; /* "1," is a field and a delimiter */
        plain[length] = *field;
        if (minus > 0 || is_mark) {
            plain[length] = minus > 0 ? '-' : '.';
        }
        field += minus > 0 ? minus : 1;
    }
    plain[length] = '\0';
    return !*field && parse_number(plain, value);
}

static bool is_among(const char *field, const char *const words[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(field, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool field_truth(const char *field, bool *value) {
    /* Spreadsheets translate TRUE and FALSE. */
    static const char *const YES[] = {"1",   "true", "t",    "yes",      "y",
                                      "hit", "wahr", "vrai", "verdadero"};
    static const char *const NO[] = {"0",    "false",  "f",    "no",   "n",
                                     "miss", "falsch", "faux", "falso"};
    *value = is_among(field, YES, COUNT_OF(YES));
    return *value || is_among(field, NO, COUNT_OF(NO));
}

bool field_is_nothing(const char *field) {
    static const char *const NOTHING[] = {"",          "null", "none", "nil",
                                          "undefined", "nan",  "na",   "n/a"};
    return is_among(field, NOTHING, COUNT_OF(NOTHING));
}

#define VALUE "([0-9]*\\.?[0-9]+([ex][-+]?[0-9]+)?|\\b(nan|inf|null|none|nil|true|false)\\b)"
#define GAP "[^a-z0-9.\x80-\xFF]+"
#define MONTH "\\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"

typedef enum { ASIDES, COORDINATES, VALUES, WORDS, PATTERN_COUNT } pattern;

/* Overwrites each match with spaces, and returns how many there were. */
static size_t blank_out(char *text, pattern which) {
    static const char *const SOURCES[] = {
        /* Dates, versions, times, names such as x1, and arrows, dashes and spaces in UTF-8. */
        [ASIDES] = "[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}|"
                   "([0-9]{1,2} )?" MONTH " +([0-9]{1,2},? )?([0-9]{4})?|"
                   "[0-9]{1,2}(:[0-9]{2}){1,2}(\\.[0-9]+)?( ?[-+][0-9:]{4,5})?|"
                   "\\b[a-z][0-9]\\b|\xE2..|\xC2\xA0",
        /* A pair in brackets, a value for y, or three values on end. */
        [COORDINATES] = "[[({<][-+ ]*" VALUE GAP VALUE "|\\b[ab]?y\"? *[=:][-+ ]*" VALUE
                        "|" VALUE GAP VALUE GAP VALUE,
        [VALUES] = VALUE,
        [WORDS] = "[a-z\x80-\xFF]{2,}"};
    static regex_t compiled[PATTERN_COUNT];
    static bool is_compiled[PATTERN_COUNT];
    if (!is_compiled[which]) {
        is_compiled[which] = !regcomp(&compiled[which], SOURCES[which], REG_EXTENDED | REG_ICASE);
    }
    size_t count = 0;
    for (regmatch_t at; is_compiled[which] && !regexec(&compiled[which], text, 1, &at, 0);
         text += at.rm_eo, count++) {
        memset(text + at.rm_so, ' ', (size_t)(at.rm_eo - at.rm_so));
    }
    return count;
}

bool is_line_of_numbers(span line) {
    char text[1024]; /* its start tells, and a search may take the square of the length */
    snprintf(text, sizeof text, "%.*s", (int)line.length, line.bytes);
    blank_out(text, ASIDES);
    if (blank_out(text, COORDINATES) > 0) {
        return true;
    }
    const size_t values = blank_out(text, VALUES);
    return values >= 4 || values > blank_out(text, WORDS);
}

static bool may_be_thousands(const char *number, const char *mark) {
    number += *number == '-' || *number == '+' ? 1 : minus_sign_length(number);
    return *number != '0' && mark > number && mark - number <= 3 && strspn(mark + 1, DIGITS) == 3 &&
           mark[4] == '\0';
}

char *mark_evidence_add(mark_evidence *seen, const char *field, size_t line) {
    const char *mark = strpbrk(field, ".,");
    if (!mark) {
        return NULL;
    }
    if (!seen->mark) {
        *seen = (mark_evidence){.mark = *mark, .first_line = line};
        snprintf(seen->first_number, sizeof seen->first_number, "%s", field);
    }
    if (*mark != seen->mark) {
        return format_text("line %zu: '%.40s' and line %zu's '%s' differ in their mark: use one "
                           "decimal mark, and none between thousands",
                           line, field, seen->first_line, seen->first_number);
    }
    seen->is_certain = seen->is_certain || !may_be_thousands(field, mark);
    return NULL;
}

char *mark_evidence_doubt(const mark_evidence *seen, char delimiter) {
    const char usual = delimiter == ';' ? ',' : '.';
    if (!seen->mark || seen->is_certain || seen->mark == usual) {
        return NULL;
    }
    return format_text("line %zu: '%s' is ambiguous: remove the marks between thousands or, if it "
                       "is a fraction, write %s0",
                       seen->first_line, seen->first_number, seen->first_number);
}
