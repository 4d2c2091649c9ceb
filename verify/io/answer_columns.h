/* Finds where the table of an answers file begins, its delimiter, and which column is which. */
#ifndef HEXHIT_IO_ANSWER_COLUMNS_H
#define HEXHIT_IO_ANSWER_COLUMNS_H

#include "io/answers_csv.h"
#include "io/csv_row.h"
#include "model/scene.h"

enum { MAX_COLUMNS_READ = MAX_INPUTS + 1, MAX_TITLE_LINES = 1000 };

typedef struct {
    char delimiter;
    bool has_header;
    size_t width;                /* of the table, in fields */
    size_t at[MAX_COLUMNS_READ]; /* the fields that hold the input, then the answer */
} answer_columns;

static inline int column_count(kernel_kind kernel) {
    return kernel == KERNEL_HEX ? 4 : MAX_COLUMNS_READ;
}

const char *column_name(kernel_kind kernel, int column);

/* The names with commas between. */
const char *answers_header(kernel_kind kernel);

/* Takes lines up to the header or, if there is none, up to the first row, which is then `last`.
 * Counts the others in `passed_over`. Returns a new message, or NULL. */
char *find_columns(text_source *source, kernel_kind kernel, answer_columns *found, span *last,
                   size_t passed_over[LINE_KINDS]);

/* Files that were joined end to end have their header again. */
bool repeats_header(const answer_columns *columns, kernel_kind kernel, const csv_row *row);

/* "# ", as NumPy and gnuplot write. A spreadsheet's #N/A is no comment. */
bool is_comment(span line);

#endif
