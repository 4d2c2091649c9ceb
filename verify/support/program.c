#include "support/program.h"

#include "support/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void (*tell_of_abort)(const char *message);
static bool has_ended;

static void abort_run(const char *message) {
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    void (*tell)(const char *) = tell_of_abort;
    tell_of_abort = NULL; /* it may itself run out of memory */
    if (tell) {
        tell(message);
    }
    _exit(EXIT_BAD_INPUT);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message,
                          void *unused) {
    (void)domain, (void)level, (void)unused;
    abort_run(strstr(message, "allocat") ? "out of memory" : message);
}

/* An OpenMP library that cannot start a thread exits with 1, which would read as a failed check. */
static void on_early_exit(void) {
    if (!has_ended) {
        abort_run("a library ended the run, as OpenMP does when it cannot start its threads");
    }
}

void program_begin(const char *argv0, void (*on_abort)(const char *message)) {
    g_autofree char *name = g_path_get_basename(argv0);
    g_set_prgname(name);
    tell_of_abort = on_abort;
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    g_log_set_handler(NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    atexit(on_early_exit);
}

int program_end(int status, GError *error) {
    has_ended = true;
    if (!flush_output(&error) || error) {
        print_notice("%s", error->message);
        g_error_free(error);
        return EXIT_BAD_INPUT;
    }
    return status;
}
