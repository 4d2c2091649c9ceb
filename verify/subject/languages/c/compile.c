#include "subject/languages/c/compile.h"

#include "subject/compiler.h"
#include "subject/languages/c/missing_function.h"
#include "subject/native_worker.h"

#include <errno.h>

extern const char C_HARNESS_H[];

enum { MAX_SOURCE_BYTES = 64 << 20 };

/* Only the batch function is visible, and what it does not reach is dropped. So the file may have a
 * main, and other functions that call libraries which are not linked. */
static const char FLAGS[] = "-O2 -w -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections";
static const char LINK_FLAGS[] = "-shared -Wl,--gc-sections -Wl,-z,defs -Wl,-Bsymbolic";

/* A new string, without a byte order mark; or NULL. */
static char *read_source(const char *path, GError **error) {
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

/* The file is copied in, not included: #include cannot spell every name. */
static char *unit_of_file(const UserFunction *function, const char *text) {
    const char *batch = batch_function_name(function->kernel, function->precision);
    g_autoptr(GString) name = g_string_new("");
    for (const char *next = function->source->path; *next; next++) {
        g_string_append_printf(name, "\\%03o", (unsigned char)*next);
    }
    return g_strdup_printf("#define %s users_%s\n#line 1 \"%s\"\n%s\n\n#undef %s\n", batch, batch,
                           name->str, text, batch);
}

static char *unit_with_harness(const UserFunction *function, const char *file_unit) {
    const Kernel *kernel = function->kernel;
    GString *unit = g_string_new(file_unit);
    g_string_append_printf(unit,
                           "#define HEXHIT_FUNCTION %s\n"
                           "#define HEXHIT_BATCH %s\n"
                           "#define HEXHIT_NUMBER %s\n"
                           "#define HEXHIT_ANSWERS_CELL %d\n"
                           "#define HEXHIT_INPUTS(F, T)",
                           function->source->function,
                           batch_function_name(kernel, function->precision),
                           function->precision->type, kernel->answer_type == ANSWER_CELL);
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_append_printf(unit, "%s F(T, hexhit_input_%s)", column > 0 ? "," : "",
                               kernel->input_names[column]);
    }
    g_string_append_printf(unit, "\n#line 1 \"<hexhit>\"\n%s", C_HARNESS_H);
    return g_string_free(unit, false);
}

/* Only checks the unit if `object_fd` is NULL. */
static CompilerResult compile_unit(const Dialect *dialect, const UserFunction *function,
                                   const char *unit, int *object_fd, GError **error) {
    g_auto(Launch) launch = compiler_launch_new();
    launch.fds[FD_PAYLOAD] = nameless_file(unit);
    if (launch.fds[FD_PAYLOAD] < 0) {
        fail(error, "was not compiled: %s", g_strerror(errno));
        return COMPILER_FAILED;
    }
    const char *path = function->source->path;
    g_autofree char *includes =
        g_path_get_dirname(*path == '/' ? path : intern_printf("./%s", path));
    const char *output = object_fd ? intern_printf("%s/subject.so", launch.folder) : NULL;
    launch_add_tool(&launch, dialect->compiler_variable, dialect->usual_compiler);
    launch_add_split(&launch, FLAGS);
    launch_add_split(&launch, output ? LINK_FLAGS : "-fsyntax-only");
    launch_add(&launch, "-iquote", includes, "-x", dialect->name, PAYLOAD_PATH, "-x", "none", NULL);
    launch_add_split(&launch, function->cflags ? function->cflags : "");
    if (output) {
        launch_add(&launch, "-lm", "-o", output, NULL);
    }
    return run_compiler(&launch, "Install a compiler, or name one in CC or CXX", output, object_fd,
                        error);
}

bool compile_dialect(const Dialect *dialect, const UserFunction *function, int *object_fd,
                     GError **error) {
    g_autofree char *text = read_source(function->source->path, error);
    if (!text) {
        return false;
    }
    g_autofree char *file_unit = unit_of_file(function, text);
    g_autofree char *whole_unit = unit_with_harness(function, file_unit);
    g_autoptr(GError) build_error = NULL;
    const CompilerResult result =
        compile_unit(dialect, function, whole_unit, object_fd, &build_error);

    /* Errors in the harness would mean nothing to the user. So find the first stage that fails:
     * their file alone, the call of their function, or linking. */
    if (result == COMPILER_REJECTED) {
        if (compile_unit(dialect, function, file_unit, NULL, error) != COMPILER_SUCCEEDED) {
            return false;
        }
        if (compile_unit(dialect, function, whole_unit, NULL, NULL) == COMPILER_REJECTED) {
            return fail_on_missing_function(error, dialect, function, text);
        }
    }
    return result == COMPILER_SUCCEEDED || fail(error, "%s", build_error->message);
}
