#include "subject/compiler.h"
#include "subject/language.h"

#include <errno.h>

extern const char JAVA_HARNESS_BUILD_JAVA[], JAVA_HARNESS_SOURCE_JAVA[],
    JAVA_HARNESS_DESCRIPTION_JAVA[], JAVA_HARNESS_WORKER_JAVA[], JAVA_HARNESS_ANSWERS_JAVA[];

static const char ADVICE[] =
    "Install a JDK, 17 or later (Debian's default-jdk-headless), or name its java in JAVA";

/* No window, no hsperfdata, no file after a crash, and no threads for the collector. */
static const char FLAGS[] = "-Djava.awt.headless=true -Dfile.encoding=UTF-8 -XX:-UsePerfData "
                            "-XX:+SuppressFatalErrorMessage -XX:+UseSerialGC";

/* Java runs one source file without a compiler's run before it, so the harness becomes one. Its
 * first class has the main method. */
static char *joined_harness(void) {
    g_autofree char *parts = g_strconcat(JAVA_HARNESS_BUILD_JAVA, JAVA_HARNESS_SOURCE_JAVA,
                                         JAVA_HARNESS_DESCRIPTION_JAVA, JAVA_HARNESS_WORKER_JAVA,
                                         JAVA_HARNESS_ANSWERS_JAVA, NULL);
    g_auto(GStrv) lines = g_strsplit(parts, "\n", 0);
    g_autoptr(GString) imports = g_string_new("package hexhit;\n");
    g_autoptr(GString) classes = g_string_new("");
    for (char **line = lines; *line; line++) {
        g_string_append_printf(g_str_has_prefix(*line, "import ") ? imports : classes, "%s\n",
                               *line);
    }
    return g_strconcat(imports->str, classes->str, NULL);
}

static void add_java(Launch *launch) {
    launch_add_tool(launch, "JAVA", "java");
    /* In the C locale, Java opens no file whose name is not ASCII. A missing java is started
     * directly, so that it is reported as missing. */
    g_autofree char *found = g_find_program_in_path(launch->argv->pdata[0]);
    if (found) {
        g_ptr_array_insert(launch->argv, 0, g_strdup("/usr/bin/env"));
        g_ptr_array_insert(launch->argv, 1, g_strdup("LC_ALL=C.UTF-8"));
    }
    launch_add_split(launch, FLAGS);
}

/* Makes a jar of the user's classes and the harness's. So only the first build need compile the
 * harness, and later ones run it from that jar. */
static bool build(const UserFunction *function, int *jar_fd, GError **error) {
    static int first_jar_fd = -1;
    g_autofree char *harness = joined_harness();
    g_auto(Launch) launch = compiler_launch_new();
    launch.fds[FD_PAYLOAD] = first_jar_fd < 0 ? nameless_file(harness) : duplicate_fd(first_jar_fd);
    if (launch.fds[FD_PAYLOAD] < 0) {
        return fail(error, "was not compiled: %s", g_strerror(errno));
    }
    const char *jar = intern_printf("%s/subject.jar", launch.folder);
    add_java(&launch);
    launch_add(&launch, "-XX:TieredStopAtLevel=1", NULL); /* so short a run repays no more */
    launch_add_split(&launch, first_jar_fd < 0 ? "--source 17 " PAYLOAD_PATH
                                               : "-cp " PAYLOAD_PATH " hexhit.Build");
    launch_add(&launch, jar, function->source->path, NULL);
    add_harness_arguments(function, &launch);
    launch_add_split(&launch, function->cflags ? function->cflags : "");

    g_autoptr(GError) failure = NULL;
    if (run_compiler(&launch, ADVICE, jar, jar_fd, &failure) != COMPILER_SUCCEEDED) {
        const bool lacks_compiler =
            g_regex_match_simple("jdk\\.compiler not in|--source\\b", failure->message, 0, 0);
        return fail(error, "%s%s%s", failure->message, lacks_compiler ? "\n" : "",
                    lacks_compiler ? ADVICE : "");
    }
    first_jar_fd = first_jar_fd < 0 ? duplicate_fd(*jar_fd) : first_jar_fd;
    return true;
}

static void command(const UserFunction *function, Launch *launch) {
    add_java(launch);
    /* Only a private constructor makes a stream of a descriptor's number. */
    launch_add(launch, "--add-opens=java.base/java.io=ALL-UNNAMED", "-cp", PAYLOAD_PATH,
               "hexhit.Worker", NULL);
    add_harness_arguments(function, launch);
}

const Language JAVA_LANGUAGE = {
    .extensions = {".java"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .f32_suffix = "f",
    .build = build,
    .command = command,
    .advice = ADVICE,
};
