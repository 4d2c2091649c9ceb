#include "subject/compiler.h"
#include "subject/language.h"

#include <errno.h>

extern const char CSHARP_HARNESS_SH[], CSHARP_HARNESS_WORKER_CS[], CSHARP_HARNESS_ANSWERS_CS[],
    CSHARP_HARNESS_BUILD_CS[], CSHARP_HARNESS_NEIGHBOURS_CS[], CSHARP_HARNESS_SYNTAX_CS[],
    CSHARP_HARNESS_SOURCE_CS[], CSHARP_HARNESS_DESCRIPTION_CS[], CSHARP_HARNESS_USES_CS[],
    CSHARP_HARNESS_UNITY_CS[], CSHARP_HARNESS_UNITY_VECTORS_CS[];

static void add_job(Launch *launch, const char *job) {
    launch_add(launch, "/bin/sh", "-c", CSHARP_HARNESS_SH, CSHARP_HARNESS_SH, job, NULL);
}

static bool run_job(const Launch *launch, int *built_fd, GError **error) {
    if (launch->fds[FD_PAYLOAD] < 0) {
        return fail(error, "was not compiled: %s", g_strerror(errno));
    }
    return run_compiler(launch, "It needs a POSIX shell",
                        intern_printf("%s/built.tar", launch->folder), built_fd,
                        error) == COMPILER_SUCCEEDED;
}

static bool compile_harness(int *built_fd, GError **error) {
    g_autofree char *source =
        g_strconcat(CSHARP_HARNESS_WORKER_CS, CSHARP_HARNESS_ANSWERS_CS, CSHARP_HARNESS_BUILD_CS,
                    CSHARP_HARNESS_NEIGHBOURS_CS, CSHARP_HARNESS_SYNTAX_CS,
                    CSHARP_HARNESS_SOURCE_CS, CSHARP_HARNESS_DESCRIPTION_CS, CSHARP_HARNESS_USES_CS,
                    CSHARP_HARNESS_UNITY_CS, CSHARP_HARNESS_UNITY_VECTORS_CS, NULL);
    g_auto(Launch) launch = compiler_launch_new();
    add_job(&launch, "prepare");
    launch.fds[FD_PAYLOAD] = nameless_file(source);
    return run_job(&launch, built_fd, error);
}

static bool build(const UserFunction *function, int *built_fd, GError **error) {
    /* Subjects are built in turn. The harness serves them all, and a call that was worked out
     * starts from the build that described its file, which has found what to leave out. */
    static int harness_fd = -1;
    static int described_fd = -1;
    if (harness_fd < 0 && !compile_harness(&harness_fd, error)) {
        return false;
    }
    g_auto(Launch) launch = compiler_launch_new();
    add_job(&launch, "build");
    add_harness_arguments(function, &launch);
    launch_add(&launch, function->source->path, NULL);
    launch_add_split(&launch, function->cflags ? function->cflags : "");
    const bool was_described = function->expression && !function->source->expression;
    launch.fds[FD_PAYLOAD] = duplicate_fd(was_described ? described_fd : harness_fd);
    if (!run_job(&launch, built_fd, error)) {
        return false;
    }
    if (!function->expression) {
        close_fd(&described_fd);
        described_fd = duplicate_fd(*built_fd);
    }
    return true;
}

static void command(const UserFunction *function, Launch *launch) {
    launch->folder = temporary_folder_name();
    add_job(launch, "serve");
    add_harness_arguments(function, launch);
}

const Language CSHARP_LANGUAGE = {
    .extensions = {".cs"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .f32_suffix = "f",
    .build = build,
    .command = command,
};
