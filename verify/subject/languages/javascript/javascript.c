#include "subject/language.h"

#include <stdlib.h>

extern const char JAVASCRIPT_HARNESS_CJS[];

/* Node.js holds paths as text, and loses bytes that are not UTF-8. So it reads the file by a path
 * in hexadecimal, and finds its imports through a descriptor of the last folder so named. */
static void command(const UserFunction *function, Launch *launch) {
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
    launch_add(launch, "--eval", JAVASCRIPT_HARNESS_CJS, hexadecimal->str, alias, NULL);
    add_harness_arguments(function, launch);
}

const Language JAVASCRIPT_LANGUAGE = {
    .extensions = {".js", ".mjs", ".cjs"},
    .usual_extensions = 3,
    .command = command,
    .advice = "Install Node.js, or name it in NODE",
};
