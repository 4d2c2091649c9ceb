/* Reads FILE[:FUNCTION]. */
#include "subject/language.h"

#include <sys/stat.h>
#include <unistd.h>

bool names_source(const char *text) {
    return strpbrk(text, "./") != NULL;
}

bool source_takes_expression(const Source *source) {
    return !source->language->is_library;
}

bool source_takes_cflags(const Source *source) {
    return source->language->takes_cflags;
}

bool source_can_be_timed(const Source *source) {
    return source->language->can_be_timed;
}

static bool has_extension(const char *path, const Language *language) {
    g_autofree char *name = g_ascii_strdown(path, -1);
    size_t length = strlen(name);
    while (language->is_library && length > 0 && strchr("." G_CSET_DIGITS, name[length - 1])) {
        name[--length] = '\0'; /* as in libmine.so.1.2 */
    }
    const char *extension = strrchr(name, '.');
    return extension && g_strv_contains(language->extensions, extension);
}

/* Sets the path and the language. A path may hold colons, and so may a C++ function's name. */
static bool find_path(const char *text, Source *source) {
    const char *slash = strrchr(text, '/');
    for (const char *end = slash ? slash : text; *end;) {
        end += 1 + strcspn(end + 1, ":");
        source->path = intern_printf("%.*s", (int)(end - text), text);
        for (const Language *const *language = LANGUAGES; *language; language++) {
            if (has_extension(source->path, *language)) {
                source->language = *language;
                return true;
            }
        }
    }
    return false;
}

static bool fail_on_extension(GError **error) {
    g_autoptr(GString) list = g_string_new("");
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (int i = 0; i < (*language)->usual_extensions; i++) {
            const bool is_last = !language[1] && i + 1 == (*language)->usual_extensions;
            const char *separator = is_last ? " or " : ", ";
            g_string_append_printf(list, "%s%s", list->len ? separator : "",
                                   (*language)->extensions[i]);
        }
    }
    return fail(error, "expected a %s file; --exec takes any other language", list->str);
}

/* Such as pick, Grid.pick or grid::pick<float>. */
static bool is_function_name(const char *name) {
    bool valid = *name && !g_ascii_isdigit(*name);
    for (const char *next = name; *next; next++) {
        valid &= g_ascii_isalnum(*next) || (*next & 0x80) || strchr("_$.:<>", *next);
    }
    return valid;
}

bool source_parse(const char *text, const Kernel *kernel, Source *source, GError **error) {
    *source = (Source){0};
    if (!find_path(text, source)) {
        return fail_on_extension(error);
    }
    const char *colon = text + strlen(source->path);
    source->function = intern(*colon ? colon + 1 : kernel->function);
    struct stat status;
    if (stat(source->path, &status) != 0 || access(source->path, R_OK) != 0) {
        return fail_on_file(error, "read", source->path);
    }
    if (!S_ISREG(status.st_mode)) {
        return fail(error, "%s is not a plain file", source->path);
    }
    if (!is_function_name(source->function)) {
        return fail(error, "'%s' is not the name of a function", source->function);
    }
    if (source->language->is_library && *colon) {
        return fail(error, "a library takes no FUNCTION: it exports %s_batch", kernel->function);
    }
    return true;
}
