#include "subject/languages/c/compile.h"

#include "subject/compiler.h"
#include "subject/debug_info/cell_reading.h"
#include "subject/debug_info/functions.h"
#include "subject/native_worker.h"

#include <errno.h>

extern const char C_HARNESS_H[];

/* The flags of a run of the compiler, before and after the user's. */
typedef struct {
    const char *before, *after;
} Stage;

static const Stage CHECKING = {"-O2 -fsyntax-only", NULL};

/* Only the batch function is visible, and what it does not reach is dropped. So the file may have a
 * main, and other functions that call libraries which are not linked. */
static const Stage BUILDING = {
    "-O2 -fvisibility=hidden -ffunction-sections -fdata-sections -shared "
    "-Wl,--gc-sections -Wl,-z,defs -Wl,-Bsymbolic",
    "-lm"};

/* These keep the functions that nothing calls. gcc and clang each refuse the other's flags. */
#define DEBUG_FLAGS "-g -fno-lto -Wl,-z,muldefs"
static const Stage DESCRIBING[] = {
    {"-shared -fkeep-inline-functions -fkeep-static-functions -femit-class-debug-always",
     DEBUG_FLAGS},
    {"-shared -femit-all-decls -fstandalone-debug", DEBUG_FLAGS}};
static const Stage PROBING = {"-shared", DEBUG_FLAGS " -O0"};

typedef struct {
    Syntax syntax;
    const UserFunction *function;
    const char *file; /* the user's text, as the start of a unit */
} Compilation;

/* The file is copied in, not included: #include cannot spell every name. */
static char *unit_of_file(const UserFunction *function, GError **error) {
    g_autofree char *text = read_source(function->source->path, error);
    const char *batch = batch_function_name(function->kernel, function->precision);
    g_autoptr(GString) name = g_string_new("");
    for (const char *next = function->source->path; *next; next++) {
        g_string_append_printf(name, "\\%03o", (unsigned char)*next);
    }
    return text ? g_strdup_printf("#define %s users_%s\n#line 1 \"%s\"\n%s\n\n#undef %s\n", batch,
                                  batch, name->str, text, batch)
                : NULL;
}

/* Where projects keep their headers. These come last, so they never hide another header. */
static void add_project_folders(Launch *launch, const char *folder) {
    static const char *const LEVELS[] = {"", "/..", "/../.."};
    static const char *const NAMES[] = {"", "/include", "/inc", "/src", "/ext", "/external"};
    for (size_t level = 0; level < G_N_ELEMENTS(LEVELS); level++) {
        for (size_t name = 0; name < G_N_ELEMENTS(NAMES); name++) {
            launch_add(launch, "-idirafter",
                       intern_printf("%s%s%s", folder, LEVELS[level], NAMES[name]), NULL);
        }
    }
}

/* Compiles the user's file between two other texts. */
static CompilerResult compile(const Compilation *self, const Stage *stage, const char *prologue,
                              const char *epilogue, int *object_fd, GError **error) {
    g_auto(Launch) launch = compiler_launch_new();
    g_autofree char *unit = g_strconcat(prologue, self->file, epilogue, NULL);
    launch.fds[FD_PAYLOAD] = nameless_file(unit);
    if (launch.fds[FD_PAYLOAD] < 0) {
        fail(error, "was not compiled: %s", g_strerror(errno));
        return COMPILER_FAILED;
    }
    const bool is_cpp = self->syntax == SYNTAX_CPP;
    const char *path = self->function->source->path;
    g_autofree char *includes =
        g_path_get_dirname(*path == '/' ? path : intern_printf("./%s", path));
    launch_add_tool(&launch, is_cpp ? "CXX" : "CC", is_cpp ? "c++" : "cc");
    launch_add_split(&launch, is_cpp ? "-w -fPIC -fno-access-control -Wno-narrowing" : "-w -fPIC");
    launch_add_split(&launch, stage->before);
    launch_add(&launch, "-iquote", includes, "-x", is_cpp ? "c++" : "c", PAYLOAD_PATH, "-x", "none",
               NULL);
    launch_add_split(&launch, self->function->cflags ? self->function->cflags : "");
    add_project_folders(&launch, includes);
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(launch.argv, "-s", g_str_equal, &place)) {
        g_ptr_array_remove_index(launch.argv, place); /* it would strip the DWARF */
    }
    const char *output = stage->after ? intern_printf("%s/subject.so", launch.folder) : NULL;
    if (output) {
        launch_add_split(&launch, stage->after);
        launch_add(&launch, "-o", output, NULL);
    }
    return run_compiler(&launch,
                        is_cpp ? "Install the package g++, or name a compiler in CXX"
                               : "Install the package gcc, or name a compiler in CC",
                        output, object_fd, error);
}

bool compiles_as(Syntax syntax, const UserFunction *function) {
    g_autofree char *file = unit_of_file(function, NULL);
    return file && compile(&(Compilation){syntax, function, file}, &CHECKING, "", "", NULL, NULL) !=
                       COMPILER_REJECTED;
}

/* Errors in what was added would mean nothing to a user whose own file does not compile. Takes over
 * `cause`, and returns false. */
static bool fail_on_stage(const Compilation *self, CompilerResult result, GError *cause,
                          GError **error) {
    if (result == COMPILER_REJECTED &&
        compile(self, &CHECKING, "", "", NULL, error) != COMPILER_SUCCEEDED) {
        g_clear_error(&cause);
        if (g_regex_match_simple("fatal error: .*(No such file|file not found)", (*error)->message,
                                 G_REGEX_RAW, 0)) {
            cause = g_steal_pointer(error);
            fail(error, "%s\nInstall that header, or name its folder, as in --cflags -IFOLDER",
                 cause->message);
            g_error_free(cause);
        }
    } else {
        g_propagate_error(error, cause);
    }
    return false;
}

/* For a name that has no definition of its own: one from a library, a template's, or a pointer. */
static void describe_by_address(const Compilation *self, Description *description) {
    const char *probe =
        intern_printf(self->syntax == SYNTAX_CPP ? "auto hexhit_probe = %s;\n"
                                                 : "__typeof__(*%s) *hexhit_probe;\n",
                      self->function->source->function);
    int object_fd = -1;
    g_autoptr(DebugInfo) info =
        compile(self, &PROBING, "", probe, &object_fd, NULL) == COMPILER_SUCCEEDED
            ? debug_info_open(object_fd, self->syntax, NULL)
            : NULL;
    if (info) {
        describe_functions(info, self->function, description);
    }
}

bool describe_dialect(Syntax syntax, const UserFunction *function, Description *description,
                      GError **error) {
    g_autofree char *file = unit_of_file(function, error);
    const Compilation self = {syntax, function, file};
    if (!file) {
        return false;
    }
    /* In C, a function that is only `inline` has no code, and so no DWARF. */
    const char *prologue = syntax == SYNTAX_C ? "#define inline\n" : "";
    int object_fd = -1;
    g_autoptr(GError) cause = NULL;
    CompilerResult result = compile(&self, &DESCRIBING[0], prologue, "", &object_fd, &cause);
    if (result == COMPILER_REJECTED) {
        result = compile(&self, &DESCRIBING[1], prologue, "", &object_fd, NULL);
    }
    if (result == COMPILER_REJECTED) { /* code that nothing calls need not compile, or link */
        g_clear_error(&cause);
        result = compile(&self, &PROBING, "", "", &object_fd, &cause);
    }
    if (result != COMPILER_SUCCEEDED) {
        return fail_on_stage(&self, result, g_steal_pointer(&cause), error);
    }
    g_autoptr(DebugInfo) info = debug_info_open(object_fd, syntax, error);
    if (info && !describe_functions(info, function, description)) {
        describe_by_address(&self, description);
    }
    return info;
}

static char *harness_text(const Compilation *self, const CellReading *reading) {
    const UserFunction *function = self->function;
    const Kernel *kernel = function->kernel;
    GString *text = g_string_new("#line 1 \"--expr\"\n#define HEXHIT_EXPRESSION ");
    g_autofree char *expression = g_strdelimit(g_strdup(function->expression), "\r\n", ' ');
    g_string_append_printf(text,
                           "%s\n#define HEXHIT_BATCH %s\n#define HEXHIT_NUMBER %s\n"
                           "#define HEXHIT_ANSWERS_CELL %d\n#define HEXHIT_INPUTS(F)",
                           expression, batch_function_name(kernel, function->precision),
                           function->precision->type, kernel->answer_type == ANSWER_CELL);
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_append_printf(text, "%s F(%s)", column > 0 ? "," : "",
                               kernel->input_names[column]);
    }
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_append_printf(text, "\n#undef %s", kernel->input_names[column]);
    }
    if (function->instance) {
        g_string_append_printf(text, "\n#define HEXHIT_INSTANCE %s", function->instance);
    }
    if (has_output_variables(expression)) {
        g_string_append(text, "\n#define HEXHIT_HAS_OUTPUTS\n#undef col\n#undef row");
    } else if (reading) {
        g_string_append_printf(
            text, "\n#define HEXHIT_IS_NONE %s\n#define HEXHIT_COL %s\n#define HEXHIT_ROW %s",
            reading->is_none, reading->col, reading->row);
    }
    /* Without this, a function that is only `inline` has no code of its own to call. */
    if (self->syntax == SYNTAX_C && !function->source->expression) {
        const char *name = function->source->function;
        g_string_append_printf(text, "\nextern __typeof__(%s) %s;", name, name);
    }
    g_string_append_printf(text, "\n#line 1 \"<hexhit>\"\n%s", C_HARNESS_H);
    return g_string_free(text, false);
}

static bool compile_harness(const Compilation *self, const Stage *stage, const CellReading *reading,
                            int *object_fd, GError **error) {
    g_autofree char *harness = harness_text(self, reading);
    GError *cause = NULL;
    const CompilerResult result = compile(self, stage, "", harness, object_fd, &cause);
    if (result == COMPILER_SUCCEEDED) {
        return true;
    }
    /* Where in the harness the expression stands would mean nothing to the user. */
    g_autoptr(GRegex) context =
        g_regex_new("\\n<hexhit>:( In |[\\d:]+ note:).*", G_REGEX_RAW, 0, NULL);
    g_autofree char *message = cause->message;
    cause->message = g_regex_replace_literal(context, message, -1, 0, "", 0, NULL);
    return fail_on_stage(self, result, cause, error);
}

bool compile_dialect(Syntax syntax, const UserFunction *function, int *object_fd, GError **error) {
    g_autofree char *file = unit_of_file(function, error);
    const Compilation self = {syntax, function, file};
    if (function->kernel->answer_type != ANSWER_CELL ||
        has_output_variables(function->expression)) {
        return file && compile_harness(&self, &BUILDING, NULL, object_fd, error);
    }
    int probe_fd = -1;
    g_autoptr(DebugInfo) info = file && compile_harness(&self, &PROBING, NULL, &probe_fd, error)
                                    ? debug_info_open(probe_fd, syntax, error)
                                    : NULL;
    CellReading reading;
    return info && find_cell_reading(info, function->answers_in_xz, &reading, error) &&
           compile_harness(&self, &BUILDING, &reading, object_fd, error);
}
