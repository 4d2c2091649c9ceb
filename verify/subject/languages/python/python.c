#include "subject/harness_parts.h"
#include "subject/language.h"

/* Each comes after those that it imports. */
#define EACH_PART(X)                                                                               \
    X(PYTHON_HARNESS_MISSING_PY)                                                                   \
    X(PYTHON_HARNESS_VECTORS_PY)                                                                   \
    X(PYTHON_HARNESS_LOOPS_PY)                                                                     \
    X(PYTHON_HARNESS_LOAD_PY)                                                                      \
    X(PYTHON_HARNESS_VALUES_PY)                                                                    \
    X(PYTHON_HARNESS_ANSWERS_PY)                                                                   \
    X(PYTHON_HARNESS_DESCRIBE_PY)                                                                  \
    X(PYTHON_HARNESS_WORKER_PY)

extern const char PYTHON_HARNESS_PY[];
EACH_PART(DECLARE_HARNESS_PART)
static const HarnessPart PARTS[] = {EACH_PART(HARNESS_PART)};

/* It is not passed by -c, under which a file in the working folder could replace a standard module.
 */
static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    (void)function;
    return write_harness(PYTHON_HARNESS_PY, payload_fd, error);
}

static void command(const UserFunction *function, Launch *launch) {
    launch_add_tool(launch, "PYTHON", "python3");
    launch_add(launch, "-B", PAYLOAD_PATH, NULL);
    add_harness_parts(launch, PARTS, G_N_ELEMENTS(PARTS));
    launch_add(launch, function->source->path, NULL);
    add_harness_arguments(function, launch);
}

const Language PYTHON_LANGUAGE = {
    .extensions = {".py"},
    .usual_extensions = 1,
    .build = build,
    .command = command,
    .advice = "Install Python 3 (in Debian, the package python3), or name it in PYTHON",
};
