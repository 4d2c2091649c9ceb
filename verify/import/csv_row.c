#include "import/csv_row.h"

CsvRow csv_row_new(char delimiter) {
    CsvRow row = {
        .storage = g_string_chunk_new(256), .fields = g_ptr_array_new(), .is_complete = true};
    csv_init(&row.parser, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&row.parser, (unsigned char)delimiter);
    csv_set_realloc_func(&row.parser, g_realloc);
    csv_set_blk_size(&row.parser, 1 << 12);
    return row;
}

void csv_row_clear(CsvRow *row) {
    csv_free(&row->parser);
    g_clear_pointer(&row->storage, g_string_chunk_free);
    g_clear_pointer(&row->fields, g_ptr_array_unref);
}

/* Takes one piece of padding off either end. False if there is none. */
static bool trim_once(const char **text, size_t *length) {
    /* Blanks, the no-break space in UTF-8 and Windows-1252, the zero-width space, the byte order
     * mark of a file that was appended, and the end-of-file mark of DOS. */
    static const char *const PADDING[] = {" ",    "\t",     "\n",     "\u00A0",
                                          "\xA0", "\u200B", "\uFEFF", "\x1A"};
    if (*length == 0 || (g_ascii_isgraph(**text) && g_ascii_isgraph((*text)[*length - 1]))) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PADDING); i++) {
        const size_t size = strlen(PADDING[i]);
        const bool leads = size <= *length && memcmp(*text, PADDING[i], size) == 0;
        if (leads || (size <= *length && memcmp(*text + *length - size, PADDING[i], size) == 0)) {
            *text += leads ? size : 0;
            *length -= size;
            return true;
        }
    }
    return false;
}

static void add_field(void *bytes, size_t length, void *context) {
    CsvRow *row = context;
    const char *text = length > 0 ? bytes : "";
    while (trim_once(&text, &length)) {
    }
    if (length > 0 || csv_get_delim(&row->parser) != ' ') {
        g_ptr_array_add(row->fields, g_string_chunk_insert_len(row->storage, text, (gssize)length));
    }
    if (length > 0) {
        row->indent = row->used > 0 ? row->indent : row->fields->len - 1;
        row->used = row->fields->len;
    }
}

static void end_row(G_GNUC_UNUSED int terminator, void *context) {
    ((CsvRow *)context)->is_complete = true;
}

bool csv_row_add_line(CsvRow *row, const char *line, GError **error) {
    if (row->is_complete) {
        g_string_chunk_clear(row->storage);
        g_ptr_array_set_size(row->fields, 0);
        row->used = row->indent = row->bytes = 0;
        row->is_complete = false;
    }
    const size_t length = strlen(line);
    if (row->bytes + length > MAX_LINE_BYTES) {
        return fail(error, "a quote is not closed within the limit of %d MiB",
                    MAX_LINE_BYTES >> 20);
    }
    row->bytes += length + 1;
    return (csv_parse(&row->parser, line, length, add_field, end_row, row) == length &&
            csv_parse(&row->parser, "\n", 1, add_field, end_row, row) == 1) ||
           fail(error, "a quote is out of place");
}
