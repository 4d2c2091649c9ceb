#include "subject/compiler.h"

#include "support/clock.h"
#include "support/error.h"
#include "support/process.h"

#include <errno.h>

enum { COMPILE_SECONDS = 300, MAX_SOURCE_BYTES = 64 << 20 };

char *read_source(const char *path, GError **error) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, error);
    if (!file) {
        g_prefix_error(error, "cannot be read: ");
        return NULL;
    }
    const size_t size = g_mapped_file_get_length(file);
    const char *bytes = size > 0 ? g_mapped_file_get_contents(file) : "";
    if (size > MAX_SOURCE_BYTES) {
        fail(error, "is larger than %d MB", MAX_SOURCE_BYTES >> 20);
    } else if (memchr(bytes, 0, size)) {
        fail(error, "is not text in UTF-8: it holds a zero byte");
    } else {
        const size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        return g_strndup(bytes + mark, size - mark);
    }
    return NULL;
}

Launch compiler_launch_new(void) {
    Launch launch = launch_new();
    launch.folder = temporary_folder_name();
    return launch;
}

CompilerResult run_compiler(const Launch *launch, const char *advice, const char *output,
                            int *output_fd, GError **error) {
    Process compiler;
    process_start(&compiler, launch);
    if (!process_has_ended(&compiler)) {
        process_wait(&compiler, NULL, 0, clock_seconds() + COMPILE_SECONDS);
    }
    if (process_succeeded(&compiler)) {
        /* A copy, because a temporary folder may be mounted so that nothing in it can run. */
        const bool has_failed = output && (*output_fd = nameless_copy(output)) < 0;
        if (has_failed) {
            fail(error, "compiled to no shared object: %s", g_strerror(errno));
        }
        process_stop(&compiler);
        return has_failed ? COMPILER_FAILED : COMPILER_SUCCEEDED;
    }
    process_stop(&compiler);
    const ExitInfo exit_info = compiler.exit_info;
    const char *printed = transcript_text(&compiler.transcript, ":");
    if (exit_info.kind == END_EXIT) {
        fail(error, "does not %s%s", output ? "build" : "compile", printed);
        return COMPILER_REJECTED;
    }
    if (exit_info.kind == END_NONE) {
        fail(error, "was not compiled within %d s%s", COMPILE_SECONDS, printed);
    } else if (exit_info.kind == END_NO_START) {
        fail(error, "was not compiled: %s. %s%s", exit_text(exit_info, launch), advice, printed);
    } else {
        fail(error, "was not compiled: %s%s", exit_text(exit_info, launch), printed);
    }
    return COMPILER_FAILED;
}
