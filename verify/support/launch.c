#include "support/launch.h"

#include "support/descriptors.h"
#include "support/text.h"

#include <popt.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

_Static_assert(FD_PAYLOAD == 4, "PAYLOAD_PATH names it");

Launch launch_new(void) {
    return (Launch){g_ptr_array_new_with_free_func(g_free), .fds = {-1, -1, -1, -1, -1}};
}

const char *temporary_folder_name(void) {
    return intern_printf("%s/hexhit-%08x%08x", g_get_tmp_dir(), g_random_int(), g_random_int());
}

void launch_clear(Launch *launch) {
    g_ptr_array_unref(launch->argv);
    for (int fd = 0; fd < FD_CONTROL; fd++) {
        close_fd(&launch->fds[fd]);
    }
}

void launch_add(Launch *launch, ...) {
    va_list arguments;
    va_start(arguments, launch);
    for (const char *argument; (argument = va_arg(arguments, const char *));) {
        g_ptr_array_add(launch->argv, g_strdup(argument));
    }
    va_end(arguments);
}

/* Not by g_shell_parse_argv, which drops an escaped newline, and all that follows a #. */
void launch_add_split(Launch *launch, const char *text) {
    int count = 0;
    const char **arguments = NULL;
    const int error = poptParseArgvString(text, &count, &arguments);
    for (int i = 0; !error && i < count; i++) {
        launch_add(launch, arguments[i], NULL);
    }
    free((void *)arguments);
}

void launch_add_tool(Launch *launch, const char *variable, const char *usual) {
    const char *chosen = g_getenv(variable);
    if (chosen && strchr(chosen, '/') && access(chosen, X_OK) == 0) {
        launch_add(launch, chosen, NULL); /* a path, perhaps with spaces */
    } else if (chosen) {
        launch_add_split(launch, chosen); /* such as "ccache gcc" */
    }
    if (launch->argv->len == 0) {
        launch_add(launch, usual, NULL);
    }
}

bool enter_role(const char *argv0, const char *role) {
    const bool has_role = g_str_equal(argv0, role);
    if (has_role) {
        prctl(PR_SET_NAME, role);
    }
    return has_role;
}
