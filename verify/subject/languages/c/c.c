#include "subject/languages/c/compile.h"
#include "subject/native_worker.h"

/* A header that is not C may be C++. */
static Syntax syntax_of(const UserFunction *function) {
    const char *path = function->source->path;
    return g_ascii_tolower(path[strlen(path) - 1]) == 'c' || compiles_as(SYNTAX_C, function)
               ? SYNTAX_C
               : SYNTAX_CPP;
}

static bool describe(const UserFunction *function, Description *description, GError **error) {
    return describe_dialect(syntax_of(function), function, description, error);
}

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    return compile_dialect(syntax_of(function), function, payload_fd, error);
}

const Language C_LANGUAGE = {
    .extensions = {".c", ".h"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .can_be_timed = true,
    .describe = describe,
    .build = build,
    .command = native_worker_command,
};
