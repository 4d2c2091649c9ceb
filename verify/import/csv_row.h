/* Splits lines into the fields of one CSV row at a time, by libcsv. */
#ifndef HEXHIT_IMPORT_CSV_ROW_H
#define HEXHIT_IMPORT_CSV_ROW_H

#include "import/text_file.h"

#include <csv.h>

typedef struct {
    struct csv_parser parser;
    GStringChunk *storage;
    GPtrArray *fields; /* unquoted, and without padding */
    size_t used;       /* the fields up to the last that is not empty; 0 in a blank row */
    size_t indent;     /* the empty fields before the first that is not; 0 in a blank row */
    size_t bytes;      /* of its lines so far */
    bool is_complete;  /* false while a quoted field goes on in the next line */
} CsvRow;

/* When the delimiter is a space, a run of them counts as one. */
CsvRow csv_row_new(char delimiter);
void csv_row_clear(CsvRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsvRow, csv_row_clear)

/* Begins the next row, if this one is complete. */
bool csv_row_add_line(CsvRow *row, const char *line, GError **error);

static inline const char *csv_field(const CsvRow *row, size_t position) {
    return g_ptr_array_index(row->fields, position);
}

#endif
