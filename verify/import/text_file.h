/* A user's text file, read once from start to end, so that it may be a pipe. UTF-16 becomes UTF-8,
 * a byte order mark is dropped, and other bytes pass as they are. */
#ifndef HEXHIT_IMPORT_TEXT_FILE_H
#define HEXHIT_IMPORT_TEXT_FILE_H

#include "support/error.h"

#include <gio/gio.h>

enum { MAX_LINE_BYTES = 1 << 20, MAX_LINES = 20000000 };

typedef struct {
    GInputStream *stream;
    size_t max_bytes, bytes_read;
    bool has_ended;
    GString *text;      /* what has been read, less some of the lines that were taken */
    size_t next_line;   /* where it begins in the text */
    size_t line_number; /* of the last line taken, from 1 */
} TextFile;

/* Reads the first block into the text. "-" is standard input. */
bool text_file_open(TextFile *file, const char *path, size_t max_bytes, GError **error);
void text_file_clear(TextFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextFile, text_file_clear)

bool text_file_read_all(TextFile *file, GError **error);

/* The line lacks its LF, CRLF or CR, and lasts until the next call. NULL at the end or an error. */
const char *text_file_next_line(TextFile *file, GError **error);

#endif
