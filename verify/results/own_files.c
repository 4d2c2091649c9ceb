#include "results/own_files.h"

#include <errno.h>
#include <gio/gio.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIGNATURE_BYTES = 4096 };

#define JSON_START "^(\\xEF\\xBB\\xBF)?\\s*{\\s*"
#define JUNIT_START "^<\\?xml[^>]*>\\s*<testsuites[^>]*>\\s*<testsuite name=\"hexhit-verify\""

/* Those of every release must stay. */
static const char *const SIGNATURES[] = {
    [FILE_VERIFY] = JSON_START "\"format\":\\s*\\d+,\\s*\"passed\":\\s*\\w+,\\s*\"machine\":",
    [FILE_PLOT] = JSON_START "\"format\":\\s*\\d+,\\s*\"views\":",
    [FILE_BENCH] = JSON_START "\"context\":.*\"hexhit_machine\":",
    [FILE_TIMINGS] = "^(" JSON_START "\"context\"|\\d{4}-\\d\\d-\\d\\dT).*hexhit_machine\"?: ",
    [FILE_JUNIT] = JUNIT_START,
    [FILE_JUNIT_REFUSAL] = JUNIT_START "[^>]*>\\s*<testcase classname=\"hexhit.run\"",
    [FILE_PAGE] = "^\\s*<!doctype html>.*<title>hexhit report: ",
    [FILE_FIGURE] = "^\\x89PNG.*tEXtSoftware\\x00hexhit-report",
};

/* Standard output and error count as devices, wherever they lead. */
static bool holds_data(const char *path) {
    struct stat file;
    struct stat stream;
    bool holds = stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
    for (int fd = STDOUT_FILENO; holds && fd <= STDERR_FILENO; fd++) {
        holds = !g_file_test(path, G_FILE_TEST_IS_SYMLINK) || fstat(fd, &stream) != 0 ||
                stream.st_dev != file.st_dev || stream.st_ino != file.st_ino;
    }
    return holds;
}

/* A device, a pipe or a link is written in place, and never replaced. */
static bool is_special(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool is_own_file(const char *path, FileKind kind) {
    FILE *file = holds_data(path) ? fopen(path, "re") : NULL;
    if (!file) {
        return false;
    }
    char start[SIGNATURE_BYTES];
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    g_autoptr(GRegex) signature =
        g_regex_new(SIGNATURES[kind], G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    return g_regex_match_full(signature, start, (gssize)size, 0, 0, NULL, NULL);
}

bool own_file_check(const char *path, FileKind kind, GError **error) {
    if (holds_data(path) && !is_own_file(path, kind)) {
        return fail(
            error,
            "%s is not such a result of hexhit, and is left as it is: move it, or write elsewhere",
            path);
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        errno = EISDIR;
        return fail_on_file(error, "write", path);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *inside = g_build_filename(folder, ".", NULL);
    return access(is_special(path) ? path : inside, W_OK) == 0 ||
           fail_on_file(error, "write", path);
}

static bool write_in_place(const char *path, const char *text) {
    FILE *file = !holds_data(path) || truncate(path, 0) == 0 ? fopen(path, "ae") : NULL;
    const bool written = file && fputs(text, file) != EOF;
    return file && fclose(file) == 0 && written;
}

bool own_file_write(const char *path, FileKind kind, const char *text, GError **error) {
    if (!own_file_check(path, kind, error)) {
        return false;
    }
    if (is_special(path)) {
        return write_in_place(path, text) || fail_on_file(error, "write", path);
    }
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0666, &cause) ||
           fail(error, "cannot write %s: %s", path, cause->message);
}

bool own_file_move(const char *path, FileKind kind, const char *target, GError **error) {
    if (!is_own_file(path, kind)) {
        return true;
    }
    if (target) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_mkdir_with_parents(folder, 0777);
        if (!own_file_check(target, kind, error)) {
            return false;
        }
    }
    /* A link stays. What it leads to is left empty, and so reads as no result either. */
    g_autofree char *real = realpath(path, NULL);
    g_autoptr(GFile) source = g_file_new_for_path(real ? real : path);
    g_autoptr(GFile) destination = target ? g_file_new_for_path(target) : NULL;
    g_autoptr(GError) cause = NULL;
    if (!(target ? g_file_move(source, destination, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &cause)
                 : g_file_delete(source, NULL, &cause))) {
        return fail(error, "%s", cause->message);
    }
    return !is_special(path) || write_in_place(path, "") || fail_on_file(error, "empty", path);
}
