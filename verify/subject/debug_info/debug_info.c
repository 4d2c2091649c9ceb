#include "subject/debug_info/debug_info.h"

#include <unistd.h>

int entry_tag(Entry entry) {
    return entry.addr ? dwarf_tag(&entry) : 0;
}

bool entry_has(Entry entry, unsigned attribute) {
    return entry.addr && dwarf_hasattr_integrate(&entry, attribute);
}

Dwarf_Word entry_number(Entry entry, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Word number = 0;
    return entry.addr && dwarf_formudata(dwarf_attr(&entry, attribute, &found), &number) == 0
               ? number
               : 0;
}

const char *entry_name(Entry entry) {
    const char *name = entry.addr ? dwarf_diename(&entry) : NULL;
    return intern(name ? name : "");
}

static Entry referred(Dwarf_Attribute *attribute) {
    Entry entry;
    return dwarf_formref_die(attribute, &entry) ? entry : (Entry){0};
}

Entry entry_type(Entry entry) {
    Dwarf_Attribute found;
    return referred(entry.addr ? dwarf_attr_integrate(&entry, DW_AT_type, &found) : NULL);
}

Entry entry_import(Entry entry) {
    Dwarf_Attribute found;
    return referred(dwarf_attr(&entry, DW_AT_import, &found));
}

Entry bare_type(Entry type) {
    Entry bare;
    return type.addr && dwarf_peel_type(&type, &bare) == 0 ? bare : (Entry){0};
}

bool is_record(Entry bare) {
    const int tag = entry_tag(bare);
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

Entry first_child(Entry entry) {
    Entry child;
    return entry.addr && dwarf_child(&entry, &child) == 0 ? child : (Entry){0};
}

Entry next_sibling(Entry entry) {
    Entry next;
    return dwarf_siblingof(&entry, &next) == 0 ? next : (Entry){0};
}

/* A definition may lie outside the scope of its declaration, and refer to it. */
static Entry declaration_of(Entry entry) {
    Dwarf_Attribute found;
    Entry earlier = referred(dwarf_attr(&entry, DW_AT_abstract_origin, &found));
    earlier = earlier.addr ? earlier : referred(dwarf_attr(&entry, DW_AT_specification, &found));
    return earlier.addr ? declaration_of(earlier) : entry;
}

Entry entry_scope(const DebugInfo *info, Entry entry) {
    const Entry *parent =
        entry.addr ? g_hash_table_lookup(info->parents, declaration_of(entry).addr) : NULL;
    return parent ? *parent : (Entry){0};
}

static const char *without_crate(const char *name) {
    g_autoptr(GString) text = g_string_new(name);
    g_string_replace(text, RUST_CRATE "::", "", 0);
    return intern(text->str);
}

const char *qualified_name(const DebugInfo *info, Entry entry) {
    const char *name = entry_name(entry);
    for (Entry scope = entry_scope(info, entry);
         info->syntax != SYNTAX_C && (entry_tag(scope) == DW_TAG_namespace || is_record(scope));
         scope = entry_scope(info, scope)) {
        /* Nameless namespaces, and Rust's {impl#0}, cannot be written. */
        if (*entry_name(scope) && *entry_name(scope) != '{') {
            name = intern_printf("%s::%s", entry_name(scope), name);
        }
    }
    return without_crate(name);
}

const char *type_spelling(const DebugInfo *info, Entry type) {
    const int tag = entry_tag(type);
    const char *name = entry_name(type);
    if (*name && info->syntax == SYNTAX_C && is_record(type)) {
        return intern_printf("%s %s", tag == DW_TAG_union_type ? "union" : "struct", name);
    }
    if (*name || !type.addr) {
        return type.addr ? qualified_name(info, type) : "void";
    }
    const char *inner = type_spelling(info, entry_type(type));
    switch (tag) {
    case DW_TAG_const_type:
        return intern_printf("const %s", inner);
    case DW_TAG_pointer_type:
        return intern_printf("%s *", inner);
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return intern_printf("%s &", inner);
    case DW_TAG_array_type:
        return intern_printf(info->syntax == SYNTAX_RUST ? "[%s]" : "%s[]", inner);
    default:
        return inner;
    }
}

static void add_fields(GArray *fields, Entry record) {
    EACH_CHILD(child, record) {
        const bool is_field = entry_tag(child) == DW_TAG_member &&
                              !entry_has(child, DW_AT_declaration) &&
                              !entry_has(child, DW_AT_artificial);
        if (entry_tag(child) == DW_TAG_inheritance || (is_field && !*entry_name(child))) {
            add_fields(fields, bare_type(entry_type(child)));
        } else if (is_field) {
            g_array_append_val(fields, child);
        }
        if (is_field && entry_tag(record) == DW_TAG_union_type) {
            break; /* the rest are other names for the same bytes */
        }
    }
}

GArray *record_fields(Entry record) {
    GArray *fields = g_array_new(false, false, sizeof(Entry));
    add_fields(fields, record);
    return fields;
}

static void index_children(DebugInfo *info, Entry parent) {
    EACH_CHILD(child, parent) {
        const int tag = entry_tag(child);
        if (tag == DW_TAG_variable && g_str_equal(entry_name(child), "hexhit_probe")) {
            info->probe = entry_type(child);
        }
        if (tag == DW_TAG_subprogram && !dwarf_hasattr(&child, DW_AT_declaration) &&
            !g_hash_table_contains(info->definitions, declaration_of(child).addr)) {
            g_hash_table_insert(info->definitions, declaration_of(child).addr,
                                g_memdup2(&child, sizeof child));
            g_array_append_val(info->functions, child);
        }
        if (tag != DW_TAG_formal_parameter) {
            g_hash_table_insert(info->parents, child.addr, g_memdup2(&parent, sizeof parent));
            index_children(info, child);
        }
    }
}

static int find_no_other_file(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
                              const char *file, const char *link, GElf_Word checksum, char **path) {
    (void)module, (void)data, (void)name, (void)base, (void)file, (void)link, (void)checksum;
    *path = NULL;
    return -1;
}

DebugInfo *debug_info_open(int object_fd, Syntax syntax, GError **error) {
    static const Dwfl_Callbacks CALLBACKS = {.find_debuginfo = find_no_other_file,
                                             .section_address = dwfl_offline_section_address};
    DebugInfo *info = g_new(DebugInfo, 1);
    *info =
        (DebugInfo){syntax, dwfl_begin(&CALLBACKS), g_hash_table_new_full(NULL, NULL, NULL, g_free),
                    g_hash_table_new_full(NULL, NULL, NULL, g_free),
                    .functions = g_array_new(false, false, sizeof(Entry))};
    Dwfl_Module *module = dwfl_report_offline(info->session, "subject", "subject", object_fd);
    if (!module) {
        close(object_fd);
        debug_info_free(info);
        fail(error, "compiled to a file that cannot be read: %s", dwfl_errmsg(-1));
        return NULL;
    }
    dwfl_report_end(info->session, NULL, NULL);
    Dwarf_Addr bias = 0;
    for (Entry *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
        index_children(info, *unit);
    }
    return info;
}

void debug_info_free(DebugInfo *info) {
    g_hash_table_unref(info->parents);
    g_hash_table_unref(info->definitions);
    g_array_unref(info->functions);
    dwfl_end(info->session);
    g_free(info);
}
