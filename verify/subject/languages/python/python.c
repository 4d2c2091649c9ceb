#include "subject/language.h"

#include <errno.h>

extern const char PYTHON_HARNESS_PY[];

/* It is not passed by -c, under which a file in the working folder could replace a standard module.
 */
static bool write_harness(const UserFunction *function, int *payload_fd, GError **error) {
    (void)function;
    *payload_fd = nameless_file(PYTHON_HARNESS_PY);
    return *payload_fd >= 0 || fail(error, "cannot be started: %s", g_strerror(errno));
}

static void command(const UserFunction *function, Launch *launch) {
    launch_add_tool(launch, "PYTHON", "python3");
    launch_add(launch, "-B", PAYLOAD_PATH, function->source->path, NULL);
    add_harness_arguments(function, launch);
}

const Language PYTHON_LANGUAGE = {
    .extensions = {".py"},
    .usual_extensions = 1,
    .build = write_harness,
    .command = command,
    .advice = "Install Python 3, or name it in PYTHON",
};
