/* The harness runs esbuild itself, in javascript/harness_typescript.cjs, since what it asks for
 * depends on the names in the file. */
#include "subject/languages/javascript/javascript.h"

static void command(const UserFunction *function, Launch *launch) {
    g_auto(Launch) esbuild = launch_new();
    launch_add_tool(&esbuild, "ESBUILD", "esbuild");
    char **program = (char **)&esbuild.argv->pdata[0];
    if (strchr(*program, '/')) { /* it is run in the file's folder */
        g_autofree char *relative = *program;
        *program = g_canonicalize_filename(relative, NULL);
    }
    g_ptr_array_add(esbuild.argv, NULL);
    g_autofree char *words = g_strjoinv("\n", (char **)esbuild.argv->pdata);
    add_node_command(function, words, launch);
}

const Language TYPESCRIPT_LANGUAGE = {
    .extensions = {".ts", ".mts", ".cts", ".tsx"},
    .usual_extensions = 1,
    .command = command,
    .advice = NODE_ADVICE,
};
