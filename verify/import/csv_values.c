#include "import/csv_values.h"

#include "support/text.h"

/* The length of a leading U+2212, which .NET and Java write in some locales; or 0. */
static size_t minus_sign_length(const char *text) {
    return strncmp(text, "\u2212", 3) == 0 ? 3 : 0;
}

bool field_number(const char *field, double *value) {
    char plain[1200]; /* a double written out in full has under 1,100 characters */
    size_t length = 0;
    for (; *field && length + 1 < sizeof plain; length++) {
        const size_t minus = minus_sign_length(field);
        const bool is_mark = *field == ',' && field[1]; /* "1," is a field and a delimiter */
        plain[length] = (char)(minus > 0 ? '-' : is_mark ? '.' : *field);
        field += MAX(minus, 1);
    }
    plain[length] = '\0';
    return !*field && parse_number(plain, value);
}

static bool is_among(const char *field, const char *const words[]) {
    while (*words && g_ascii_strcasecmp(field, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

bool field_boolean(const char *field, int *value) {
    /* Spreadsheets translate TRUE and FALSE. */
    static const char *const YES[] = {"true", "t",    "yes",       "y", "hit",
                                      "wahr", "vrai", "verdadero", NULL};
    static const char *const NO[] = {"false",  "f",    "no",    "n", "miss",
                                     "falsch", "faux", "falso", NULL};
    double number = 0;
    const bool is_number = field_number(field, &number);
    *value = is_number ? number == 1 : is_among(field, YES);
    return *value || (is_number ? number == 0 : is_among(field, NO));
}

bool field_is_null(const char *field) {
    static const char *const WORDS[] = {"null", "none", "nil", "undefined",
                                        "nan",  "na",   "n/a", NULL};
    return !*field || is_among(field, WORDS);
}

static bool may_mark_thousands(const char *number, const char *symbol) {
    number += *number == '-' || *number == '+' ? 1 : minus_sign_length(number);
    return *number != '0' && symbol > number && symbol - number <= 3 &&
           strspn(symbol + 1, G_CSET_DIGITS) == 3 && symbol[4] == '\0';
}

bool decimal_mark_add(DecimalMark *mark, const char *number, size_t line_number, GError **error) {
    const char *symbol = strpbrk(number, ".,");
    if (!symbol) {
        return true;
    }
    if (!mark->symbol) {
        *mark = (DecimalMark){.symbol = *symbol, .first_line = line_number};
        g_strlcpy(mark->first_number, number, sizeof mark->first_number);
    }
    mark->is_certain = mark->is_certain || !may_mark_thousands(number, symbol);
    return *symbol == mark->symbol ||
           fail(error,
                "'%.40s' and line %zu's '%s' differ in their mark: use one decimal mark, and none "
                "between thousands",
                number, mark->first_line, mark->first_number);
}

bool decimal_mark_check(const DecimalMark *mark, char delimiter, GError **error) {
    return !mark->symbol || mark->is_certain || mark->symbol == (delimiter == ';' ? ',' : '.') ||
           fail(error,
                "line %zu: '%s' is ambiguous: remove the marks between thousands or, if it is a "
                "fraction, write %s0",
                mark->first_line, mark->first_number, mark->first_number);
}
