#include "import/text_file.h"

#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <sys/stat.h>

static bool fail_too_large(const TextFile *file, GError **error) {
    const size_t mib = file->max_bytes >> 20;
    return fail(error, "it is larger than the limit of %zu %s", mib < 1024 ? mib : mib / 1024,
                mib < 1024 ? "MiB" : "GiB");
}

static bool read_block(TextFile *file, GError **error) {
    char block[1 << 16];
    size_t count = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_input_stream_read_all(file->stream, block, sizeof block, &count, NULL, &cause)) {
        return cause->code == G_IO_ERROR_INVALID_DATA || cause->code == G_IO_ERROR_PARTIAL_INPUT
                   ? fail(error, "it begins as UTF-16, but is cut short or is not that")
                   : fail(error, "%s", cause->message);
    }
    if (memchr(block, '\0', count)) {
        return fail(error,
                    "it holds zero bytes, so it is not text in UTF-8, UTF-16 or Windows-1252");
    }
    g_string_append_len(file->text, block, (gssize)count);
    file->has_ended = count < sizeof block;
    file->bytes_read += count;
    return file->bytes_read <= file->max_bytes || fail_too_large(file, error);
}

/* NULL unless it is UTF-16, which shows by its mark or by the zero half of an ASCII character. */
static const char *utf16_charset(GBufferedInputStream *stream) {
    /* A pipe may give one byte at a time. An error recurs when the first block is read. */
    guint8 start[2];
    while (g_buffered_input_stream_peek(stream, start, 0, 2) < 2) {
        if (g_buffered_input_stream_fill(stream, -1, NULL, NULL) <= 0) {
            return NULL;
        }
    }
    if ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] && !start[1])) {
        return "UTF-16LE";
    }
    return (start[0] == 0xFE && start[1] == 0xFF) || (!start[0] && start[1]) ? "UTF-16BE" : NULL;
}

bool text_file_open(TextFile *file, const char *path, size_t max_bytes, GError **error) {
    *file = (TextFile){.max_bytes = max_bytes, .text = g_string_new("")};
    const bool is_stdin = g_str_equal(path, "-");
    const int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0) {
        return fail(error, "%s", g_strerror(errno));
    }
    g_autoptr(GInputStream) unbuffered = g_unix_input_stream_new(fd, !is_stdin);
    if (S_ISDIR(status.st_mode)) {
        return fail(error, "%s", g_strerror(EISDIR));
    }
    if ((size_t)status.st_size > max_bytes) {
        return fail_too_large(file, error);
    }
    g_autoptr(GInputStream) bytes = g_buffered_input_stream_new(unbuffered);
    const char *charset = utf16_charset(G_BUFFERED_INPUT_STREAM(bytes));
    g_autoptr(GCharsetConverter) utf16 =
        charset ? g_charset_converter_new("UTF-8", charset, NULL) : NULL;
    if (charset && !utf16) {
        return fail(error, "iconv cannot read %s here", charset);
    }
    file->stream =
        utf16 ? g_converter_input_stream_new(bytes, G_CONVERTER(utf16)) : g_object_ref(bytes);
    if (!read_block(file, error)) {
        return false;
    }
    g_string_erase(file->text, 0, g_str_has_prefix(file->text->str, "\uFEFF") ? 3 : 0);
    return file->bytes_read > 0 || fail(error, "it is empty");
}

void text_file_clear(TextFile *file) {
    g_clear_object(&file->stream);
    g_string_free(file->text, true);
}

bool text_file_read_all(TextFile *file, GError **error) {
    while (!file->has_ended) {
        if (!read_block(file, error)) {
            return false;
        }
    }
    return true;
}

/* GDataInputStream has no limit on a line's length, so an endless one would fill the memory. */
const char *text_file_next_line(TextFile *file, GError **error) {
    GString *text = file->text;
    size_t length = strcspn(text->str + file->next_line, "\r\n");
    /* It takes two bytes past the line to tell CR from CRLF. */
    while (file->next_line + length + 2 > text->len && !file->has_ended &&
           length <= MAX_LINE_BYTES) {
        g_string_erase(text, 0, (gssize)file->next_line);
        file->next_line = 0;
        if (!read_block(file, error)) {
            return NULL;
        }
        length += strcspn(text->str + length, "\r\n");
    }
    char *line = text->str + file->next_line;
    if (!*line) {
        return NULL;
    }
    if (++file->line_number > MAX_LINES) {
        fail(error, "it has more than the limit of %s lines", count_text(MAX_LINES).text);
        return NULL;
    }
    if (length > MAX_LINE_BYTES) {
        fail(error, "line %zu: it is longer than the limit of %d MiB", file->line_number,
             MAX_LINE_BYTES >> 20);
        return NULL;
    }
    file->next_line += length + (line[length] != '\0') + (strncmp(line + length, "\r\n", 2) == 0);
    line[length] = '\0';
    return line;
}
