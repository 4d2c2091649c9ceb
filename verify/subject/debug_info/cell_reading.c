#include "subject/debug_info/cell_reading.h"

#include "subject/debug_info/types.h"
#include "subject/signature/names.h"

enum { MOST_STEPS = 8 };

bool has_output_variables(const char *expression) {
    /* Not as the names of fields. */
    return g_regex_match_simple("(?<![\\w.>])col\\b(?!\\s*:)", expression, G_REGEX_RAW, 0) &&
           g_regex_match_simple("(?<![\\w.>])row\\b(?!\\s*:)", expression, G_REGEX_RAW, 0);
}

/* An expression, and its type. */
typedef struct {
    const char *text;
    Entry type;
} Place;

static bool is_number(Entry type) {
    return entry_tag(bare_type(type)) == DW_TAG_base_type;
}

/* A method that takes nothing but its instance. In Rust, that is a parameter like any other. */
static bool is_getter(const DebugInfo *info, Entry entry) {
    int own = 0;
    int all = 0;
    EACH_CHILD(child, entry) {
        own += is_own_parameter(child);
        all += entry_tag(child) == DW_TAG_formal_parameter;
    }
    return entry_tag(entry) == DW_TAG_subprogram && all == 1 &&
           own == (info->syntax == SYNTAX_RUST);
}

/* The field, or else if `by_getter` the getter, of that plain name. Its text is NULL if none is. */
static Place find_member(const DebugInfo *info, Place record, const char *name, bool by_getter) {
    g_autoptr(GArray) fields = record_fields(record.type);
    Entry best = {0}; /* beside gridX, a plain x is in pixels */
    for (size_t i = 0; i < fields->len; i++) {
        const Entry field = g_array_index(fields, Entry, i);
        if (is_number(entry_type(field)) &&
            g_str_equal(plain_field_name(entry_name(field)), name) &&
            strlen(entry_name(field)) > strlen(entry_name(best))) {
            best = field;
        }
    }
    if (best.addr) {
        return (Place){intern_printf("%s.%s", record.text, entry_name(best)), entry_type(best)};
    }
    EACH_CHILD(child, record.type) {
        if (by_getter && is_getter(info, child) && is_number(entry_type(child)) &&
            g_str_equal(plain_field_name(entry_name(child)), name)) {
            return (Place){intern_printf("%s.%s()", record.text, entry_name(child)),
                           entry_type(child)};
        }
    }
    return (Place){0};
}

static bool read_by_names(const DebugInfo *info, Place record, bool answers_in_xz,
                          CellReading *reading) {
    g_auto(GStrv) names = g_strsplit_set(cell_fields(answers_in_xz), ",;", -1);
    for (int by_getter = 0; by_getter <= 1; by_getter++) {
        for (char **pair = names; *pair; pair += 2) {
            reading->col = find_member(info, record, pair[0], by_getter).text;
            reading->row = find_member(info, record, pair[1], by_getter).text;
            if (reading->col && reading->row) {
                return true;
            }
        }
    }
    return false;
}

/* Rust's fields __0 and __1 are written 0 and 1. */
static Place field_place(const DebugInfo *info, Place record, Entry field) {
    const char *name = entry_name(field);
    const bool is_numbered = info->syntax == SYNTAX_RUST && g_str_has_prefix(name, "__");
    return (Place){intern_printf("%s.%s", record.text, is_numbered ? name + 2 : name),
                   bare_type(entry_type(field))};
}

/* Whether the first two of three fields are axes, unlike those of {found, cx, cy}. */
static bool begins_with_axes(const Entry fields[]) {
    const char *first = name_words(entry_name(fields[0]));
    const char *second = name_words(entry_name(fields[1]));
    return (strlen(first) == 1 && strlen(second) == 1) || shared_stem(first, second, 'y');
}

static bool read_by_position(const DebugInfo *info, Place place, bool answers_in_xz,
                             CellReading *reading) {
    const char *name = entry_name(place.type);
    g_autoptr(GArray) fields = record_fields(place.type);
    const Entry *field = &g_array_index(fields, Entry, 0);
    if (entry_tag(place.type) == DW_TAG_array_type || is_number(pointee(place.type)) ||
        g_regex_match_simple("^(vector|Vec)<", name, 0, 0)) {
        reading->col = intern_printf("%s[0]", place.text);
        reading->row = intern_printf("%s[%d]", place.text,
                                     answers_in_xz && array_length(place.type) == 3 ? 2 : 1);
    } else if (g_str_has_prefix(name, "tuple<")) {
        reading->col = intern_printf("std::get<0>(%s)", place.text);
        reading->row = intern_printf(
            "std::get<%d>(%s)", answers_in_xz && strchr(name, ',') != strrchr(name, ',') ? 2 : 1,
            place.text);
    } else if ((fields->len == 2 || (fields->len == 3 && begins_with_axes(field))) &&
               is_number(entry_type(field[0])) && is_number(entry_type(field[1]))) {
        reading->col = field_place(info, place, field[0]).text;
        reading->row = field_place(info, place, field[answers_in_xz ? fields->len - 1 : 1]).text;
    } else {
        return false;
    }
    return true;
}

static Entry type_argument(Entry record) {
    EACH_CHILD(child, record) {
        const Entry nested = is_record(child) ? type_argument(child) : (Entry){0}; /* Rust's Some */
        if (entry_tag(child) == DW_TAG_template_type_parameter || nested.addr) {
            return nested.addr ? nested : entry_type(child);
        }
    }
    return (Entry){0};
}

static void add_none_case(CellReading *reading, const char *test) {
    reading->is_none = reading->is_none ? intern_printf("%s || %s", reading->is_none, test) : test;
}

/* Steps from a pointer, an optional or a fractional cell to what it stands for. */
static Place step_inward(const DebugInfo *info, Place place, CellReading *reading) {
    const char *name = entry_name(place.type);
    const bool is_pointer = entry_tag(place.type) == DW_TAG_pointer_type;
    if (info->syntax == SYNTAX_RUST && g_regex_match_simple("^(Option|Result)<", name, 0, 0)) {
        add_none_case(reading, intern_printf("%s.iter().next().is_none()", place.text));
        return (Place){intern_printf("%s.iter().next().unwrap()", place.text),
                       type_argument(place.type)};
    }
    if (info->syntax != SYNTAX_RUST &&
        (is_pointer || g_regex_match_simple("^(optional|unique_ptr|shared_ptr)<", name, 0, 0))) {
        add_none_case(reading, intern_printf("!%s", place.text));
        const Entry inner = is_pointer ? pointee(place.type) : type_argument(place.type);
        return is_number(inner) ? (Place){0} : (Place){intern_printf("(*%s)", place.text), inner};
    }
    if (pointee(place.type).addr) {
        return (Place){place.text, pointee(place.type)};
    }
    const Entry q_type = bare_type(find_member(info, place, "q", true).type);
    EACH_CHILD(child, place.type) {
        if (entry_number(q_type, DW_AT_encoding) == DW_ATE_float && is_getter(info, child) &&
            strstr(name_words(entry_name(child)), "round") &&
            !strstr(place.text, entry_name(child)) && is_record(bare_type(entry_type(child)))) {
            return (Place){intern_printf("%s.%s()", place.text, entry_name(child)),
                           entry_type(child)};
        }
    }
    g_autoptr(GArray) fields = record_fields(place.type);
    return fields->len == 1 && !g_regex_match_simple("^(vector|tuple)<", name, 0, 0)
               ? field_place(info, place, g_array_index(fields, Entry, 0))
               : (Place){0};
}

bool find_cell_reading(const DebugInfo *info, bool answers_in_xz, CellReading *reading,
                       GError **error) {
    *reading = (CellReading){0};
    Place place = {"hexhit_probe", bare_type(info->probe)};
    for (int step = 0; step < MOST_STEPS; step++) {
        const Place inner = step_inward(info, place, reading);
        if (!inner.text) {
            break;
        }
        place = (Place){inner.text, bare_type(inner.type)};
    }
    reading->is_none = reading->is_none ? reading->is_none : "1 == 0";
    return read_by_names(info, place, answers_in_xz, reading) ||
           read_by_position(info, place, answers_in_xz, reading) ||
           fail(error, "answers with the type %s, where a column and a row are due",
                type_spelling(info, info->probe));
}
