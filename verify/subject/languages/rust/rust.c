/* The user's file is compiled as the root of a crate, into a shared object for the native worker.
 */
#include "subject/compiler.h"
#include "subject/debug_info/cell_reading.h"
#include "subject/debug_info/functions.h"
#include "subject/native_worker.h"
#include "support/directory.h"

#include <unistd.h>

extern const char RUST_HARNESS_RS[];

#define COMMON_FLAGS "--crate-name " RUST_CRATE " --crate-type cdylib --cap-lints allow "
static const char BUILDING[] = COMMON_FLAGS "-C opt-level=2 -C panic=abort -C strip=debuginfo";
static const char DESCRIBING[] =
    COMMON_FLAGS "--emit obj -C debuginfo=2 -C link-dead-code -C codegen-units=1 -C opt-level=0";

/* The text comes on standard input, for which `mod NAME;` looks in the working folder. include!
 * would not take a file that begins with //! or #![...]. */
static bool compile(const UserFunction *function, const char *flags, const char *epilogue,
                    int *object_fd, GError **error) {
    const char *path = function->source->path;
    g_autofree char *text = read_source(path, error);
    g_autofree char *folder = g_path_get_dirname(path);
    G_GNUC_UNUSED g_auto(EarlierDirectory) earlier = directory_enter(text ? folder : NULL, error);
    if (*error) {
        return false;
    }
    g_autofree char *unit = g_strconcat(text, "\n", epilogue, NULL);
    g_auto(Launch) launch = compiler_launch_new();
    launch.fds[STDIN_FILENO] = nameless_file(unit);
    lseek(launch.fds[STDIN_FILENO], 0, SEEK_SET);
    const char *cflags = function->cflags ? function->cflags : "";
    const char *output = intern_printf("%s/subject", launch.folder);
    launch_add_tool(&launch, "RUSTC", "rustc");
    launch_add_split(&launch, strstr(cflags, "--edition") ? "" : "--edition 2021");
    launch_add_split(&launch, cflags);
    launch_add_split(&launch, flags);
    launch_add(&launch, "-", "-o", output, NULL);
    if (run_compiler(&launch, "Install the package rustc, or name it in RUSTC", output, object_fd,
                     error) == COMPILER_SUCCEEDED) {
        return true;
    }
    g_autoptr(GError) cause = g_steal_pointer(error);
    g_autoptr(GString) message = g_string_new(cause->message);
    g_string_replace(message, "<anon>", path, 0);
    const bool lacks_crate = g_regex_match_simple("E043[23]|E0463", message->str, G_REGEX_RAW, 0);
    return fail(error, "%s%s", message->str,
                lacks_crate ? "\nGive the crate's root as the file. Name another crate with "
                              "--cflags \"--extern NAME=PATH\""
                            : "");
}

static DebugInfo *read_debug_info(const UserFunction *function, const char *epilogue,
                                  GError **error) {
    int object_fd = -1;
    return compile(function, DESCRIBING, epilogue, &object_fd, error)
               ? debug_info_open(object_fd, SYNTAX_RUST, error)
               : NULL;
}

static bool describe(const UserFunction *function, Description *description, GError **error) {
    g_autoptr(DebugInfo) info = read_debug_info(function, "", error);
    if (info) {
        describe_functions(info, function, description);
    }
    return info;
}

/* `answer` follows the evaluation of the expression, whose value is in hexhit_probe. */
static const char *export_text(const UserFunction *function, const char *answer) {
    const Kernel *kernel = function->kernel;
    g_autoptr(GString) inputs = g_string_new("");
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_append_printf(inputs, "%s%s: %s", column ? ", " : "", kernel->input_names[column],
                               function->precision->name);
    }
    return intern_printf(
        "%s\nhexhit_export!(%s(%s) -> %s, { let mut " INSTANCE_NAME " = %s; move |%s| { %s\n"
        "let hexhit_probe =\n%s\n; %s } });\n",
        RUST_HARNESS_RS, batch_function_name(kernel, function->precision), inputs->str,
        kernel->answer_type == ANSWER_CELL ? "[f64; 2], hexhit_store_cell(cols: i32, rows: i32)"
                                           : "bool, hexhit_store_hit(hits: u8)",
        function->instance ? function->instance : "()", inputs->str,
        has_output_variables(function->expression)
            ? "let (mut col, mut row) = (i32::MIN, i32::MIN);"
            : "",
        function->expression, answer);
}

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    const char *answer = "[col as f64, row as f64]";
    if (function->kernel->answer_type == ANSWER_HIT) {
        answer = "i128::from(hexhit_probe) != 0";
    } else if (!has_output_variables(function->expression)) {
        g_autoptr(DebugInfo) info =
            read_debug_info(function, export_text(function, "[0.0; 2]"), error);
        CellReading reading;
        if (!info || !find_cell_reading(info, function->answers_in_xz, &reading, error)) {
            return false;
        }
        answer = intern_printf("if %s { [i32::MIN as f64; 2] } else { [%s as f64, %s as f64] }",
                               reading.is_none, reading.col, reading.row);
    }
    return compile(function, BUILDING, export_text(function, answer), payload_fd, error);
}

const Language RUST_LANGUAGE = {
    .extensions = {".rs"},
    .usual_extensions = 1,
    .takes_cflags = true,
    .real_suffix = ".0",
    .describe = describe,
    .build = build,
    .command = native_worker_command,
};
