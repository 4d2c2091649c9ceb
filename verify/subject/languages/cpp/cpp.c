/* C++ has the harness of C, and is built as C is. */
#include "subject/languages/c/compile.h"
#include "subject/native_worker.h"

static bool describe(const UserFunction *function, Description *description, GError **error) {
    return describe_dialect(SYNTAX_CPP, function, description, error);
}

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    return compile_dialect(SYNTAX_CPP, function, payload_fd, error);
}

const Language CPP_LANGUAGE = {
    .extensions = {".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .can_be_timed = true,
    .describe = describe,
    .build = build,
    .command = native_worker_command,
};
