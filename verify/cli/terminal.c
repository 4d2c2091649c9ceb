#include "cli/terminal.h"

#include "io/text.h"
#include "model/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_COLUMNS = 12, LONGEST_REFUSAL = 1000 };

__attribute__((format(printf, 1, 0))) static void print_aside(const char *format,
                                                              va_list arguments) {
    char *message = format_text_list(format, arguments);
    char *line = printable_text(message, "");
    fprintf(stderr, "%s: %.*s\n", program_invocation_short_name, LONGEST_REFUSAL, line);
    free(line);
    free(message);
}

void (*on_refusal)(const char *message);

_Noreturn void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);
    if (on_refusal) {
        on_refusal(message);
        on_refusal = NULL;
    }
    print_notice("%s", message);
    free(message);
    exit(EXIT_BAD_INPUT);
}

void print_notice(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_aside(format, arguments);
    va_end(arguments);
}

void refuse_if(char *problem) {
    if (problem) {
        refuse("%s", problem);
    }
}

const char *program_word(void) {
    static char *word;
    if (!word) {
        word = shell_word(program_invocation_name);
    }
    return word;
}

int close_output(int status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse("cannot write to standard output: %s", strerror(errno));
    }
    return status;
}

static bool uses_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    return !(no_colour && *no_colour) && !(term && strcmp(term, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}

void print_tinted(tint shade, const char *format, ...) {
    static const char *const CODES[] = {"", "\033[32m", "\033[1;31m", "\033[33m", "\033[2m"};
    const bool coloured = shade != TINT_NONE && uses_colour();
    va_list arguments;
    va_start(arguments, format);
    fputs(coloured ? CODES[shade] : "", stdout);
    vprintf(format, arguments);
    fputs(coloured ? "\033[0m" : "", stdout);
    va_end(arguments);
}

void print_new_line(char *text) {
    puts(text);
    free(text);
}

typedef struct cell {
    char *text;
    tint shade;
    struct cell *next;
} cell;

struct table {
    size_t columns, cells;
    bool right[MAX_COLUMNS];
    int widths[MAX_COLUMNS];
    cell *first, **end;
};

/* In characters, not bytes. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++) {
        width += (*text & 0xC0) != 0x80;
    }
    return width;
}

table *table_create(const char *headings) {
    table *made = allocate(1, sizeof *made);
    made->end = &made->first;
    while (*headings) {
        made->right[made->columns++] = *headings == '>';
        headings += *headings == '>';
        const size_t length = strcspn(headings, "|");
        table_add(made, TINT_FAINT, "%.*s", (int)length, headings);
        headings += length + (headings[length] == '|');
    }
    return made;
}

void table_add(table *to, tint shade, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cell *added = allocate(1, sizeof *added);
    *added = (cell){format_text_list(format, arguments), shade, NULL};
    va_end(arguments);
    int *width = &to->widths[to->cells++ % to->columns];
    *width = width_of(added->text) > *width ? width_of(added->text) : *width;
    *to->end = added;
    to->end = &added->next;
}

void table_print(table *whole) {
    size_t column = 0;
    for (cell *next = whole->first; next; column = (column + 1) % whole->columns) {
        cell *one = next;
        next = one->next;
        const bool last = column + 1 == whole->columns;
        const int padding = whole->widths[column] - width_of(one->text);
        printf("  %*s", whole->right[column] ? padding : 0, "");
        print_tinted(one->shade, "%s", one->text);
        printf("%*s%s", whole->right[column] || last ? 0 : padding, "", last ? "\n" : "");
        free(one->text);
        free(one);
    }
    free(whole);
}
