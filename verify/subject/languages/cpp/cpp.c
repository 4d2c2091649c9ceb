/* C++ has the harness of C, and is built as C is. */
#include "subject/languages/c/compile.h"
#include "subject/native_worker.h"

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    static const Dialect CPP = {"c++", "CXX", "c++", .has_scopes = true};
    return compile_dialect(&CPP, function, payload_fd, error);
}

const Language CPP_LANGUAGE = {
    .extensions = {".cpp", ".cc", ".cxx", ".hpp"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .can_be_timed = true,
    .build = build,
    .command = native_worker_command,
};
