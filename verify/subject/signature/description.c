#include "subject/signature/description.h"

static size_t index_of(const char *name, const char *const names[]) {
    size_t index = 0;
    while (names[index] && !g_str_equal(names[index], name)) {
        index++;
    }
    return index;
}

TypeKind type_kind(const char *type) {
    return g_str_equal(type, OBJECT_TYPE) ? TYPE_ANY : (TypeKind)index_of(type, TYPE_NAMES);
}

static void callable_free(void *callable) {
    g_array_unref(((Callable *)callable)->parameters);
    g_free(callable);
}

static void callables_free(void *callables) {
    g_ptr_array_unref(callables);
}

Description *description_new(void) {
    Description *description = g_new(Description, 1);
    *description = (Description){g_ptr_array_new_with_free_func(callable_free),
                                 g_hash_table_new_full(NULL, NULL, NULL, callables_free)};
    return description;
}

void description_free(Description *description) {
    g_ptr_array_unref(description->functions);
    g_hash_table_unref(description->makers);
    g_free(description);
}

static Callable *add_callable(GPtrArray *callables, Callable callable) {
    callable.parameters = g_array_new(false, false, sizeof(Parameter));
    Callable *copy = g_memdup2(&callable, sizeof callable);
    g_ptr_array_add(callables, copy);
    return copy;
}

Callable *description_add_function(Description *description, Callable function) {
    return add_callable(description->functions, function);
}

Callable *description_add_maker(Description *description, const char *type, const char *form) {
    GPtrArray *makers = g_hash_table_lookup(description->makers, type);
    if (!makers) {
        makers = g_ptr_array_new_with_free_func(callable_free);
        g_hash_table_insert(description->makers, (void *)type, makers);
    }
    return add_callable(makers, (Callable){.form = form});
}

typedef struct {
    Description *description;
    const char *type;   /* the latest; or NULL */
    Callable *callable; /* likewise */
} Reader;

static bool read_line(Reader *reader, const char *line) {
    static const char *const NEEDS[] = {"required", "optional", "unsure", "given", NULL};
    g_auto(GStrv) texts = g_strsplit(line, "\t", 7);
    const char *fields[7];
    const size_t count = g_strv_length(texts);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        fields[i] = intern(i < count ? texts[i] : "");
    }
    if (g_str_equal(fields[0], "function") && count >= 5) {
        reader->callable = description_add_function(
            reader->description,
            (Callable){fields[1], fields[2], fields[3], fields[4], .owner = fields[5]});
    } else if (g_str_equal(fields[0], "type") && count == 2) {
        *reader = (Reader){reader->description, .type = fields[1]};
    } else if (g_str_equal(fields[0], "maker") && count == 2 && reader->type) {
        reader->callable = description_add_maker(reader->description, reader->type, fields[1]);
    } else if (g_str_equal(fields[0], "parameter") && count == 5 && reader->callable &&
               g_strv_contains(NEEDS, fields[3])) {
        add_parameter(reader->callable, (Parameter){fields[1], fields[2],
                                                    (Need)index_of(fields[3], NEEDS), fields[4]});
    } else {
        return false;
    }
    return true;
}

bool description_parse(Description *description, const char *text, GError **error) {
    Reader reader = {.description = description};
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) lines = g_strsplit_set(valid, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line && !read_line(&reader, *line)) {
            return fail(error, "was described by a line that cannot be read: %.200s", *line);
        }
    }
    return true;
}
