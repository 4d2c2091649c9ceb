/* Finds where the table of an answers file begins, its delimiter, and which column is which. */
#ifndef HEXHIT_IMPORT_ANSWER_COLUMNS_H
#define HEXHIT_IMPORT_ANSWER_COLUMNS_H

#include "import/csv_lines.h"
#include "import/csv_row.h"
#include "model/kernel.h"

typedef struct {
    char delimiter;
    bool has_header;
    size_t width;                               /* of the table, in fields */
    size_t positions[MAX_INPUTS + MAX_OUTPUTS]; /* of the input's fields, then the answer's */
} AnswerColumns;

static inline int column_count(const Kernel *kernel) {
    return kernel->input_count + output_count(kernel->answer_type);
}

const char *column_name(const Kernel *kernel, int column);

/* The names with commas between, interned. */
const char *header_text(const Kernel *kernel);

/* Takes lines up to the header or, if there is none, up to the first row, and returns that line.
 * Counts the others in `passed_over`. NULL after an error. */
const char *find_columns(TextFile *file, const Kernel *kernel, AnswerColumns *columns,
                         size_t passed_over[LINE_KINDS], GError **error);

/* Files that were joined end to end have their header again. */
bool repeats_header(const AnswerColumns *columns, const Kernel *kernel, const CsvRow *row);

#endif
