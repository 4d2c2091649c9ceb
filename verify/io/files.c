#include "io/files.h"

#include "model/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *failure(const char *action, const char *path) {
    return format_text("cannot %s %s: %s", action, path, strerror(errno));
}

char *problem_of(GError *error) {
    char *problem = error ? format_text("%s", error->message) : NULL;
    g_clear_error(&error);
    return problem;
}

char *write_json_file(const char *path, file_kind kind, const json_t *document,
                      size_t jansson_flags) {
    char *text = json_dumps(document, jansson_flags);
    append_text(&text, "\n");
    GError *error = NULL;
    own_file_write(path, kind, text, &error);
    free(text);
    return problem_of(error);
}

static char *check_format(const char *path, const json_t *document) {
    const json_int_t format = json_integer_value(json_object_get(document, "format"));
    if (format < 1) {
        return format_text("%s is not a hexhit result: it has no \"format\"", path);
    }
    if (format > RESULT_FORMAT) {
        return format_text("%s has format %lld, and this hexhit reads up to %d: upgrade it", path,
                           format, RESULT_FORMAT);
    }
    return NULL;
}

char *read_result_file(const char *path, json_t **document) {
    *document = NULL;
    struct stat status;
    if (stat(path, &status) != 0) {
        return failure("read", path);
    }
    if (!S_ISREG(status.st_mode) || status.st_size > MAX_RESULT_BYTES) {
        return format_text("cannot read %s: a result is a plain file of at most %d MB", path,
                           (int)(MAX_RESULT_BYTES >> 20));
    }
    FILE *file = fopen(path, "r");
    if (!file) {
        return failure("read", path);
    }
    char mark[3]; /* an editor may have added a byte order mark */
    if (fread(mark, 1, sizeof mark, file) != sizeof mark || memcmp(mark, "\xEF\xBB\xBF", 3) != 0) {
        rewind(file);
    }
    json_error_t error;
    json_t *loaded = json_loadf(file, 0, &error);
    fclose(file);
    char *problem = loaded ? check_format(path, loaded)
                           : format_text("%s is cut short, or is not JSON in UTF-8: line %d: %s",
                                         path, error.line, error.text);
    if (problem) {
        json_decref(loaded);
    } else {
        *document = loaded;
    }
    return problem;
}
