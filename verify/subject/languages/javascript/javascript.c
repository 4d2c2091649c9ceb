#include "subject/languages/javascript/javascript.h"

#include "subject/harness_parts.h"

#include <stdlib.h>

#define EACH_PART(X)                                                                               \
    X(JAVASCRIPT_HARNESS_ANSWERS_CJS)                                                              \
    X(JAVASCRIPT_HARNESS_CHANNEL_CJS)                                                              \
    X(JAVASCRIPT_HARNESS_DEFAULTS_CJS)                                                             \
    X(JAVASCRIPT_HARNESS_DESCRIBE_CJS)                                                             \
    X(JAVASCRIPT_HARNESS_IMPORTS_CJS)                                                              \
    X(JAVASCRIPT_HARNESS_LOAD_CJS)                                                                 \
    X(JAVASCRIPT_HARNESS_MISSING_CJS)                                                              \
    X(JAVASCRIPT_HARNESS_P5_CJS)                                                                   \
    X(JAVASCRIPT_HARNESS_PAGE_CJS)                                                                 \
    X(JAVASCRIPT_HARNESS_REACH_CJS)                                                                \
    X(JAVASCRIPT_HARNESS_SCOPE_CJS)                                                                \
    X(JAVASCRIPT_HARNESS_SYNTAX_CJS)                                                               \
    X(JAVASCRIPT_HARNESS_TYPES_CJS)                                                                \
    X(JAVASCRIPT_HARNESS_TYPESCRIPT_CJS)                                                           \
    X(JAVASCRIPT_HARNESS_VALUES_CJS)                                                               \
    X(JAVASCRIPT_HARNESS_WORKER_CJS)

extern const char JAVASCRIPT_HARNESS_CJS[];
EACH_PART(DECLARE_HARNESS_PART)
static const HarnessPart PARTS[] = {EACH_PART(HARNESS_PART)};

/* Node.js holds paths as text, and loses bytes that are not UTF-8. So it reads the file by a path
 * in hexadecimal, and finds its imports through a descriptor of the last folder so named. */
void add_node_command(const UserFunction *function, const char *esbuild, Launch *launch) {
    g_autofree char *resolved = realpath(function->source->path, NULL);
    const char *path = resolved ? resolved : function->source->path;
    g_autofree char *printable = printable_text(path, "");
    g_autoptr(GString) hexadecimal = g_string_new("");
    const char *rest = NULL; /* of the path, after that folder */
    for (size_t i = 0; path[i]; i++) {
        g_string_append_printf(hexadecimal, "%02x", (unsigned char)path[i]);
        if ((path[i] & 0x80) && path[i] != printable[i] && strchr(path + i, '/')) {
            rest = strchr(path + i, '/');
        }
    }
    launch_add_tool(launch, "NODE", "node");
    if (rest) {
        launch->fds[FD_PAYLOAD] = open_folder(intern_printf("%.*s", (int)(rest - path), path));
        launch_add(launch, "--preserve-symlinks", NULL);
    }
    const char *alias = rest ? intern_printf(PAYLOAD_PATH "%s", rest) : path;
    launch_add(launch, "--eval", JAVASCRIPT_HARNESS_CJS, NULL);
    add_harness_parts(launch, PARTS, G_N_ELEMENTS(PARTS));
    launch_add(launch, hexadecimal->str, alias, esbuild, NULL);
    add_harness_arguments(function, launch);
}

static void command(const UserFunction *function, Launch *launch) {
    add_node_command(function, "", launch);
}

const Language JAVASCRIPT_LANGUAGE = {
    .extensions = {".js", ".mjs", ".cjs"},
    .usual_extensions = 3,
    .command = command,
    .advice = NODE_ADVICE,
};
