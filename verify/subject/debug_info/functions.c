#include "subject/debug_info/functions.h"

#include "subject/debug_info/types.h"
#include "subject/signature/choice.h"

typedef struct {
    const char *name; /* in full */
    Entry entry, owner;
    Entry parameters[MAX_PARAMETERS + 1];
    size_t count;
} Function;

static Function read_function(const DebugInfo *info, Entry entry) {
    Function function = {qualified_name(info, entry), .entry = entry};
    EACH_CHILD(child, entry) {
        const Entry type = entry_type(child);
        if (entry_tag(child) != DW_TAG_formal_parameter || function.count > MAX_PARAMETERS) {
            continue;
        }
        if (info->syntax == SYNTAX_RUST && g_str_equal(entry_name(child), "self")) {
            function.owner = pointee(type).addr ? pointee(type) : type;
            function.name =
                intern_printf("%s::%s", type_spelling(info, function.owner), entry_name(entry));
        } else if (is_own_parameter(child)) {
            function.parameters[function.count++] = child;
        } else if (!function.owner.addr) {
            function.owner = entry_scope(info, entry);
        }
    }
    return function;
}

static const char *signature_text(const DebugInfo *info, const Function *function) {
    const bool is_rust = info->syntax == SYNTAX_RUST;
    const char *result = type_spelling(info, entry_type(function->entry));
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "%s %s(", is_rust ? "fn" : result, function->name);
    for (size_t i = 0; i < function->count; i++) {
        const char *name = entry_name(function->parameters[i]);
        const char *type = type_spelling(info, entry_type(function->parameters[i]));
        const bool has_space = *name && !strchr("*&", type[strlen(type) - 1]);
        g_string_append_printf(text, "%s%s%s%s", i ? ", " : "", is_rust ? name : type,
                               is_rust ? ": " : &" "[!has_space], is_rust ? type : name);
    }
    const bool shows_result = is_rust && entry_type(function->entry).addr;
    return intern_printf("%s)%s%s", text->str, shows_result ? " -> " : "",
                         shows_result ? result : "");
}

/* The type that can be written through this parameter; or none. */
static Entry output_type(const DebugInfo *info, Entry parameter) {
    const Entry type = entry_type(parameter);
    const bool is_writable = info->syntax == SYNTAX_RUST
                                 ? g_str_has_prefix(entry_name(type), "&mut ")
                                 : entry_tag(pointee(type)) != DW_TAG_const_type;
    return is_writable ? pointee(type) : (Entry){0};
}

static const char *address_of(const DebugInfo *info, Entry parameter, const char *place) {
    if (entry_tag(bare_type(entry_type(parameter))) != DW_TAG_pointer_type) {
        return place;
    }
    return intern_printf("&%s%s", info->syntax == SYNTAX_RUST ? "mut " : "", place);
}

/* Where a cell is written, and the call's form around that. */
typedef struct {
    const char *forms[MAX_PARAMETERS + 1]; /* by parameter; NULL for an input */
    const char *before, *after;            /* NULL if there are no outputs */
} Outputs;

/* Two ints are `col` and `row`. Other numbers need a variable of their own type, which only a
 * statement expression can declare. One pointer alone is to an array. */
static Outputs number_outputs(const DebugInfo *info, const Function *function) {
    size_t places[MAX_PARAMETERS + 1];
    size_t count = 0;
    for (size_t i = 0; i < function->count; i++) {
        places[count] = i;
        count +=
            entry_tag(bare_type(output_type(info, function->parameters[i]))) == DW_TAG_base_type;
    }
    Outputs outputs = {{NULL}, NULL, NULL};
    const char *type =
        count ? entry_name(bare_type(output_type(info, function->parameters[places[count - 1]])))
              : "";
    size_t first = count; /* an array of inputs may come before them */
    while (first > 0 && entry_name(bare_type(
                            output_type(info, function->parameters[places[first - 1]]))) == type) {
        first--;
    }
    const bool are_ints =
        count - first == 2 && (g_str_equal(type, "int") || g_str_equal(type, "i32"));
    if (count == 0 || count - first > 3 || (!are_ints && info->syntax == SYNTAX_RUST)) {
        return outputs;
    }
    for (size_t i = first; i < count; i++) {
        const char *place = i == first ? "col" : "row";
        outputs.forms[places[i]] =
            address_of(info, function->parameters[places[i]],
                       are_ints ? place : intern_printf("cell.at[%zu]", i - first));
    }
    outputs.before =
        are_ints
            ? ""
            : intern_printf("({ struct { %s at[3]; } cell = {{-2147483648, -2147483648}}; ", type);
    outputs.after = are_ints ? "" : "; cell; })";
    return outputs;
}

/* A last parameter that takes the whole cell. If the function returns false, there is none. */
static Outputs record_output(const DebugInfo *info, const Function *function) {
    Outputs outputs = {{NULL}, NULL, NULL};
    const Entry last = function->count > 1 ? function->parameters[function->count - 1] : (Entry){0};
    const Entry result = bare_type(entry_type(function->entry));
    if (info->syntax != SYNTAX_RUST && is_record(bare_type(output_type(info, last))) &&
        (!result.addr || entry_tag(result) == DW_TAG_base_type)) {
        outputs.forms[function->count - 1] = address_of(info, last, "cell");
        outputs.before =
            intern_printf("({ static %s cell; ", type_spelling(info, output_type(info, last)));
        outputs.after = entry_number(result, DW_AT_encoding) == DW_ATE_boolean ? " ? &cell : 0; })"
                                                                               : "; cell; })";
    }
    return outputs;
}

static void add_function(Describer *describer, const Function *function, const Outputs *outputs) {
    const DebugInfo *info = describer->info;
    const bool is_method = function->owner.addr;
    const char *form =
        intern_printf("%s%s%s(%%)%s", outputs->before, is_method ? "@." : "",
                      is_method ? entry_name(function->entry) : function->name, outputs->after);
    Callable *callable = description_add_function(
        describer->description,
        (Callable){function->name, signature_text(info, function), form,
                   describe_type(describer, entry_type(function->entry)),
                   .owner = is_method ? describe_type(describer, function->owner) : ""});
    /* DWARF does not tell of default arguments. The compiler will refuse where there is none. */
    const Need need = info->syntax == SYNTAX_CPP ? NEED_UNSURE : NEED_REQUIRED;
    for (size_t i = 0; i < function->count; i++) {
        const Entry parameter = function->parameters[i];
        add_parameter(callable, outputs->forms[i] ? (Parameter){entry_name(parameter), "other",
                                                                NEED_GIVEN, outputs->forms[i]}
                                                  : describe_parameter(describer, parameter, need));
    }
}

/* It is offered once for each way in which it may answer. */
static void add_overloads(Describer *describer, const Function *function, AnswerType answer_type) {
    const Outputs ways[] = {number_outputs(describer->info, function),
                            record_output(describer->info, function),
                            {{NULL}, "", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        if (ways[i].before && (answer_type == ANSWER_CELL || i + 1 == G_N_ELEMENTS(ways))) {
            add_function(describer, function, &ways[i]);
        }
    }
}

static bool is_users_own(const DebugInfo *info, Entry entry, const char *path) {
    const char *name = entry_name(entry);
    if (!g_regex_match_simple("^(?!operator\\b|main$)\\w+$", name, 0, 0) ||
        name == entry_name(entry_scope(info, entry)) || entry_has(entry, DW_AT_artificial)) {
        return false;
    }
    if (info->syntax == SYNTAX_RUST) {
        while (entry_tag(entry_scope(info, entry)) != DW_TAG_compile_unit && entry.addr) {
            entry = entry_scope(info, entry);
        }
        return g_str_equal(entry_name(entry), RUST_CRATE);
    }
    const char *file = dwarf_decl_file(&entry);
    const char *slash = strrchr(path, '/');
    return file && g_str_has_suffix(intern_printf("/%s", file),
                                    intern_printf("/%s", slash ? slash + 1 : path));
}

/* Whether a `using` line at the top level makes its bare name mean it. */
static bool is_imported(const DebugInfo *info, Entry function) {
    Entry unit;
    if (info->syntax != SYNTAX_CPP || !dwarf_diecu(&function, &unit, NULL, NULL)) {
        return false;
    }
    const char *name = qualified_name(info, function);
    const char *scope = qualified_name(info, entry_scope(info, function));
    EACH_CHILD(child, unit) {
        const Entry imported = entry_import(child);
        const bool is_namespace = entry_tag(imported) == DW_TAG_namespace;
        if (imported.addr && qualified_name(info, imported) == (is_namespace ? scope : name)) {
            return true;
        }
    }
    return false;
}

bool describe_functions(const DebugInfo *info, const UserFunction *asked,
                        Description *description) {
    g_autoptr(GHashTable) described = g_hash_table_new(NULL, NULL);
    Describer describer = {info, asked->precision, description, .described = described};
    const char *name = asked->source->function;
    bool has_asked = false;
    for (size_t i = 0; i < info->functions->len; i++) {
        const Entry entry = g_array_index(info->functions, Entry, i);
        const bool may_be_asked = *entry_name(entry) && g_str_has_suffix(name, entry_name(entry));
        const bool is_own = is_users_own(info, entry, asked->source->path);
        if (is_own || may_be_asked) {
            Function function = read_function(info, entry);
            if (g_str_equal(name, entry_name(entry)) && is_imported(info, entry)) {
                function.name = entry_name(entry);
            }
            const bool is_asked = names_function(name, function.name);
            has_asked |= is_asked;
            if (is_own || is_asked) {
                add_overloads(&describer, &function, asked->kernel->answer_type);
            }
        }
    }
    /* Only as a last resort, since a pointer's type does not name the parameters. */
    if (!has_asked && entry_tag(bare_type(pointee(info->probe))) == DW_TAG_subroutine_type) {
        Function function = read_function(info, bare_type(pointee(info->probe)));
        function.name = name;
        add_overloads(&describer, &function, asked->kernel->answer_type);
    }
    return has_asked;
}
