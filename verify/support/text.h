/* Numbers to and from text, and quoting. */
#ifndef HEXHIT_SUPPORT_TEXT_H
#define HEXHIT_SUPPORT_TEXT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* An interned string lasts as long as the process, and equal ones have the same address. Structs
 * hold their texts so, and can then be copied by value. NULL stays NULL. */
const char *intern(const char *text);
const char *intern_printf(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The whole text must be one number: decimal, hexadecimal as C writes it, nan or inf. A number too
 * great for a double is refused, and so is one too small to tell from 0. */
bool parse_number(const char *text, double *value);

/* Exactly `count` numbers with one of the `separators` between each two, and any spaces. */
bool parse_numbers(const char *text, const char *separators, double values[], size_t count);

/* Likewise for whole decimal numbers from 1 to `most`, which is at most 2^53. */
bool parse_counts(const char *text, const char *separators, uint64_t most, uint64_t values[],
                  size_t count);

typedef struct {
    char text[32];
} ShortText;

/* The shortest text that gives this value, once read as a double and passed through `round`. */
ShortText shortest_text(double value, double (*round)(double));
ShortText double_text(double value);

/* With a comma between thousands. */
ShortText count_text(uint64_t count);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* A new string of valid UTF-8 that a POSIX shell reads as this one word. */
char *shell_word(const char *text);

/* A new string that is valid UTF-8 and has no control characters but those in `kept`. Any other
 * byte becomes '?'. */
char *printable_text(const char *text, const char *kept);

#endif
