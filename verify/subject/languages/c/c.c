#include "subject/languages/c/compile.h"
#include "subject/native_worker.h"

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    static const Dialect C = {"c", "CC", "cc", .has_scopes = false};
    return compile_dialect(&C, function, payload_fd, error);
}

const Language C_LANGUAGE = {
    .extensions = {".c", ".h"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .can_be_timed = true,
    .build = build,
    .command = native_worker_command,
};
