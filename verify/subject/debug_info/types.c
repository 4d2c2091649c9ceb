#include "subject/debug_info/types.h"

enum { DEEPEST_TYPE = 4, LONGEST_ARRAY = 5 };

Entry pointee(Entry type) {
    const int tag = entry_tag(bare_type(type));
    const bool points = tag == DW_TAG_pointer_type || tag == DW_TAG_reference_type ||
                        tag == DW_TAG_rvalue_reference_type;
    return points ? entry_type(bare_type(type)) : (Entry){0};
}

size_t array_length(Entry bare) {
    const Entry range = first_child(bare);
    return entry_has(range, DW_AT_count) ? entry_number(range, DW_AT_count)
                                         : entry_number(range, DW_AT_upper_bound) + 1;
}

bool is_own_parameter(Entry entry) {
    return entry_tag(entry) == DW_TAG_formal_parameter && !entry_has(entry, DW_AT_artificial);
}

static TypeKind base_kind(Entry base) {
    const Dwarf_Word size = entry_number(base, DW_AT_byte_size);
    switch (entry_number(base, DW_AT_encoding)) {
    case DW_ATE_float:
        return size <= sizeof(float) ? TYPE_F32 : TYPE_F64;
    case DW_ATE_boolean:
        return TYPE_BOOLEAN;
    case DW_ATE_signed:
        return size >= sizeof(int32_t) ? TYPE_INTEGER : TYPE_NARROW;
    default:
        if (size >= sizeof(int32_t)) {
            return TYPE_UNSIGNED;
        }
        return size > 0 ? TYPE_NARROW : TYPE_VOID; /* Rust's () */
    }
}

/* C converts by itself. C++ does too, but might then choose another overload. */
static const char *conversion_form(const Describer *self, Entry type) {
    const Entry bare = bare_type(type);
    const bool is_same = entry_number(bare, DW_AT_encoding) == DW_ATE_float &&
                         entry_number(bare, DW_AT_byte_size) == self->precision->size;
    if (entry_tag(bare) != DW_TAG_base_type || base_kind(bare) == TYPE_BOOLEAN || is_same ||
        self->info->syntax == SYNTAX_C) {
        return "%";
    }
    return intern_printf(self->info->syntax == SYNTAX_RUST ? "%% as %s" : "(%s)%%",
                         entry_name(bare));
}

static const char *describe_array(Describer *self, const char *form, Entry element, size_t length) {
    const char *name =
        intern_printf("%s of %zu %s", form, length, type_spelling(self->info, element));
    if (length <= LONGEST_ARRAY && g_hash_table_add(self->described, (void *)name)) {
        const Parameter each = {"", describe_type(self, element), NEED_REQUIRED,
                                conversion_form(self, element)};
        Callable *maker = description_add_maker(self->description, name, form);
        for (size_t i = 0; i < length; i++) {
            add_parameter(maker, each);
        }
    }
    return name;
}

Parameter describe_parameter(Describer *self, Entry parameter, Need need) {
    const Syntax syntax = self->info->syntax;
    const Entry type = entry_type(parameter);
    const Entry target = pointee(type).addr ? pointee(type) : type;
    Parameter described = {entry_name(parameter), describe_type(self, target), need,
                           conversion_form(self, target)};
    const bool is_pointer = entry_tag(bare_type(type)) == DW_TAG_pointer_type;
    if (is_pointer && syntax == SYNTAX_RUST) {
        const bool is_mutable = g_str_has_prefix(entry_name(type), "&mut ");
        described.form = intern_printf(described.form[1] ? "&%s(%s)" : "&%s%s",
                                       is_mutable ? "mut " : "", described.form);
    } else if (is_pointer && is_number_type(type_kind(described.type))) {
        /* An array of any length looks so. It gets a point, and zeros after it. */
        const char *form =
            intern_printf(syntax == SYNTAX_C ? "(%s[4]){%%}" : "hexhit::lvalue<%s[4]>({%%})",
                          entry_name(bare_type(target)));
        described = (Parameter){described.name, describe_array(self, form, target, 2), need, "%"};
    } else if (is_pointer) {
        described.form = syntax == SYNTAX_C ? "&%" : "&hexhit::lvalue(%)";
    } else if (entry_tag(bare_type(type)) == DW_TAG_reference_type &&
               entry_tag(target) != DW_TAG_const_type) {
        described.form = intern_printf("hexhit::lvalue(%s)", described.form);
    }
    return described;
}

static void add_constructor(Describer *self, const char *type, const char *form, Entry function,
                            Need need) {
    Callable *maker = description_add_maker(self->description, type, form);
    EACH_CHILD(child, function) {
        if (is_own_parameter(child)) {
            add_parameter(maker, describe_parameter(self, child, need));
        }
    }
}

/* Returns whether it has any. DWARF does not tell of default arguments, so each is also offered
 * with none required, for the compiler to refuse. */
static bool add_cpp_constructors(Describer *self, const char *type, Entry record) {
    const char *own = entry_name(record);
    const char *name = intern_printf("%.*s", (int)strcspn(own, "<"), own);
    bool has_any = false;
    EACH_CHILD(child, record) {
        if (entry_tag(child) == DW_TAG_subprogram && entry_name(child) == name &&
            !entry_has(child, DW_AT_artificial) && !entry_has(child, DW_AT_deleted)) {
            has_any = true;
            const Entry *named = g_hash_table_lookup(self->info->definitions, child.addr);
            for (int i = 0; i < 2 && !g_str_has_prefix(type, "std::"); i++) {
                add_constructor(self, type, intern_printf("%s(%%)", type), named ? *named : child,
                                i == 0 ? NEED_REQUIRED : NEED_UNSURE);
            }
        }
    }
    return has_any;
}

static void add_rust_constructors(Describer *self, const char *type, Entry record) {
    for (size_t i = 0; i < self->info->functions->len; i++) {
        const Entry function = g_array_index(self->info->functions, Entry, i);
        const char *name = entry_name(function);
        if (entry_type(function).addr == record.addr &&
            (g_str_equal(name, "new") || g_str_equal(name, "default"))) {
            add_constructor(self, type, intern_printf("%s::%s(%%)", type, name), function,
                            NEED_REQUIRED);
        }
    }
}

static bool is_public(Entry field, Entry record) {
    const Dwarf_Word access = entry_number(field, DW_AT_accessibility);
    return access ? access == DW_ACCESS_public : entry_tag(record) != DW_TAG_class_type;
}

/* In `field_form`, $ is the field's name, and # is its value. */
static void add_field_maker(Describer *self, const char *type, Entry record, const char *form,
                            const char *field_form) {
    const bool is_rust = self->info->syntax == SYNTAX_RUST;
    g_autoptr(GArray) fields = record_fields(record);
    Callable *maker = description_add_maker(self->description, type, form);
    for (size_t i = 0; i < fields->len; i++) {
        const Entry field = g_array_index(fields, Entry, i);
        const char *name = entry_name(field);
        g_autoptr(GString) text = g_string_new(field_form);
        g_string_replace(text, "#", is_rust ? conversion_form(self, entry_type(field)) : "%", 1);
        g_string_replace(text, "$", is_rust && g_str_equal(name, "type") ? "r#type" : name, 1);
        const bool is_positional = g_regex_match_simple("^(__\\d|first|second)$", name, 0, 0);
        if (is_rust || is_public(field, entry_scope(self->info, field))) {
            add_parameter(maker,
                          (Parameter){is_positional ? "" : name,
                                      describe_type(self, entry_type(field)),
                                      is_rust ? NEED_REQUIRED : NEED_UNSURE, intern(text->str)});
        }
    }
}

/* Whether its own fields, all public, are all that it holds. */
static bool is_flat(Entry record) {
    bool flat = true;
    EACH_CHILD(child, record) {
        flat &=
            entry_tag(child) != DW_TAG_inheritance &&
            (entry_tag(child) != DW_TAG_member || (*entry_name(child) && is_public(child, record) &&
                                                   !entry_has(child, DW_AT_artificial)));
    }
    return flat;
}

static bool can_be_assigned(Entry record) {
    bool can = true;
    EACH_CHILD(child, record) {
        const int tag = entry_tag(entry_type(child));
        can &= entry_tag(child) != DW_TAG_member || entry_has(child, DW_AT_declaration) ||
               (tag != DW_TAG_const_type && tag != DW_TAG_reference_type);
    }
    return can;
}

static void add_makers(Describer *self, const char *type, Entry record) {
    if (self->info->syntax == SYNTAX_C) {
        add_field_maker(self, type, record, intern_printf("(%s){%%}", type), ".$ = #");
    } else if (self->info->syntax == SYNTAX_CPP) {
        const bool is_aggregate =
            (!add_cpp_constructors(self, type, record) && is_flat(record)) ||
            g_str_has_prefix(qualified_name(self->info, record), "std::pair<");
        if (is_aggregate) {
            add_field_maker(self, type, record, intern_printf("%s{%%}", type), "#");
        }
        if (!is_aggregate ||
            can_be_assigned(record)) { /* which leaves other fields their defaults */
            add_field_maker(self, type, record,
                            intern_printf("[&] { %s made{}; %%; return made; }()", type),
                            "made.$ = #");
        }
    } else if (*type == '(') {
        add_field_maker(self, type, record, "(%)", "#");
    } else if (g_regex_match_simple("^(alloc::(string|vec)|core::option)::", type, 0, 0)) {
        description_add_maker(self->description, type, "Default::default()");
    } else if (!strpbrk(type, "<&") && entry_tag(first_child(record)) != DW_TAG_variant_part) {
        add_rust_constructors(self, type, record);
        const bool is_tuple = g_str_equal(entry_name(first_child(record)), "__0");
        add_field_maker(self, type, record, intern_printf(is_tuple ? "%s(%%)" : "%s { %% }", type),
                        is_tuple ? "#" : "$: #");
    }
}

const char *describe_type(Describer *self, Entry type) {
    const Entry bare = bare_type(type);
    if (!bare.addr || entry_tag(bare) == DW_TAG_base_type) {
        return TYPE_NAMES[bare.addr ? base_kind(bare) : TYPE_VOID];
    }
    if (entry_tag(bare) == DW_TAG_array_type) {
        return describe_array(self, self->info->syntax == SYNTAX_RUST ? "[%]" : "{%}",
                              entry_type(bare), array_length(bare));
    }
    if (!is_record(bare) || self->depth == DEEPEST_TYPE) {
        return TYPE_NAMES[TYPE_OTHER];
    }
    while (entry_tag(type) != DW_TAG_typedef && !is_record(type)) {
        type = entry_type(type); /* past a qualifier */
    }
    const char *name = type_spelling(self->info, type);
    if (g_hash_table_add(self->described, (void *)name)) {
        self->depth++;
        add_makers(self, name, bare);
        self->depth--;
    }
    return name;
}
