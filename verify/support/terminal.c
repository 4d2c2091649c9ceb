#include "support/terminal.h"

#include "support/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { MAX_COLUMNS = 12, LONGEST_NOTICE = 1000 };

void print_notice(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = printable_text(message, "");
    fprintf(stderr, "%s: %.*s\n", g_get_prgname(), LONGEST_NOTICE, line);
}

bool flush_output(GError **error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail_on_file(error, "write to", "standard output");
}

static bool uses_colour(void) {
    const char *no_colour = g_getenv("NO_COLOR");
    return !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0 &&
           isatty(STDOUT_FILENO);
}

void print_tinted(Tint tint, const char *format, ...) {
    static const char *const CODES[] = {"", "\033[32m", "\033[1;31m", "\033[33m", "\033[2m"};
    const bool coloured = tint != TINT_NONE && uses_colour();
    va_list values;
    va_start(values, format);
    fputs(coloured ? CODES[tint] : "", stdout);
    vprintf(format, values);
    fputs(coloured ? "\033[0m" : "", stdout);
    va_end(values);
}

typedef struct {
    char *text;
    int width; /* in characters */
    Tint tint;
} TableCell;

struct Table {
    GArray *cells;
    unsigned columns;
    bool is_right_aligned[MAX_COLUMNS];
    int widths[MAX_COLUMNS];
};

Table *table_new(const char *headings) {
    Table *table = g_new0(Table, 1);
    table->cells = g_array_new(false, false, sizeof(TableCell));
    g_auto(GStrv) titles = g_strsplit(headings, "|", MAX_COLUMNS);
    table->columns = g_strv_length(titles);
    for (unsigned i = 0; i < table->columns; i++) {
        table->is_right_aligned[i] = *titles[i] == '>';
        table_add(table, TINT_FAINT, "%s", titles[i] + table->is_right_aligned[i]);
    }
    return table;
}

void table_add(Table *table, Tint tint, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);
    const TableCell cell = {text, (int)g_utf8_strlen(text, -1), tint};
    int *width = &table->widths[table->cells->len % table->columns];
    *width = MAX(*width, cell.width);
    g_array_append_val(table->cells, cell);
}

void table_print(Table *table) {
    for (unsigned i = 0; i < table->cells->len; i++) {
        const TableCell cell = g_array_index(table->cells, TableCell, i);
        const unsigned column = i % table->columns;
        const bool is_last = column + 1 == table->columns;
        const bool is_right = table->is_right_aligned[column];
        const int padding = table->widths[column] - cell.width;
        printf("  %*s", is_right ? padding : 0, "");
        print_tinted(cell.tint, "%s", cell.text);
        printf("%*s%s", is_right || is_last ? 0 : padding, "", is_last ? "\n" : "");
        g_free(cell.text);
    }
    g_array_unref(table->cells);
    g_free(table);
}
