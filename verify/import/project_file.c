#include "import/project_file.h"

#include "import/text_file.h"
#include "support/text.h"

/* Joining two files leaves a byte order mark in the middle. */
static bool is_blank(const char *character) {
    const gunichar code = g_utf8_get_char(character);
    return g_unichar_isspace(code) || code == 0xFEFF;
}

static const char *trimmed(const char *start, const char *end) {
    while (start < end && is_blank(start)) {
        start = g_utf8_next_char(start);
    }
    while (start < end && is_blank(g_utf8_prev_char(end))) {
        end = g_utf8_prev_char(end);
    }
    return intern_printf("%.*s", (int)(end - start), start);
}

static const char *trimmed_rest(const char *start) {
    return trimmed(start, start + strlen(start));
}

static bool is_comment_or_empty(const char *text) {
    return strchr("#;", *trimmed_rest(text));
}

const char *plain_word(const char *text) {
    g_autofree char *word = g_ascii_strdown(text, -1);
    for (size_t i = 0; word[i]; i++) {
        if (strchr("_ ", word[i]) && i > 0 && g_ascii_isalpha(word[i - 1]) &&
            g_ascii_isalpha(word[i + 1])) {
            word[i] = '-';
        }
    }
    return intern(word);
}

/* The "#" or ";" that may begin a comment, or else the end. */
static const char *find_comment(const char *text, bool is_code) {
    char quote = '\0';
    const char *next = text;
    for (; *next; next++) {
        if (is_code && *next == '\\' && next[1] && quote != '\'') {
            next++;
        } else if (quote || (is_code && strchr("\"'`", *next))) {
            quote = (char)(quote == *next ? '\0' : (quote ? quote : *next));
        } else if (strchr("#;", *next) && (next == text || is_blank(g_utf8_prev_char(next))) &&
                   (!is_code || !next[1] || is_blank(next + 1))) {
            break;
        }
    }
    return next;
}

const char *entry_value(const Entry *entry, bool is_code, GError **error) {
    const char *rest = entry->rest;
    const char *closing = *rest == '"' || *rest == '\'' ? strchr(rest + 1, *rest) : NULL;
    const bool is_quoted = closing && is_comment_or_empty(closing + 1) &&
                           !(is_code && closing[1] == ';'); /* "./set up"; ./pick */
    const char *comment = is_quoted ? "" : find_comment(rest, is_code);
    const char *value = is_quoted ? intern_printf("%.*s", (int)(closing - rest - 1), rest + 1)
                                  : trimmed(rest, comment);
    if (!*value) {
        fail(error, "`%s` has no value", entry->key);
    } else if (is_code && *comment == ';') {
        fail(error,
             "`%s` has a ; between spaces, which may or may not begin a comment: begin a comment "
             "with #, or take out the space before the ;",
             entry->key);
    } else if (is_code && g_str_has_suffix(value, " \\")) {
        fail(error, "`%s` ends in a backslash, but a value cannot go on in the next line",
             entry->key);
    } else {
        return value;
    }
    return NULL;
}

/* `lines` has the line of each section so far, by its name without case. */
static bool add_section(GArray *sections, GHashTable *lines, const char *text, size_t line,
                        GError **error) {
    const char *closing = strchr(text, ']');
    if (!closing || !is_comment_or_empty(closing + 1)) {
        return fail(error, "expected [NAME] on a line of its own, not '%.80s'", text);
    }
    const char *name = trimmed(text + 1, closing);
    g_autofree char *printable = printable_text(name, "");
    if (!*name || !g_str_equal(name, printable) || g_utf8_strlen(name, -1) > MAX_SECTION_NAME) {
        return fail(error, "a section needs a name of 1 to %d printable characters",
                    MAX_SECTION_NAME);
    }
    g_autofree char *folded = g_utf8_casefold(name, -1);
    const size_t earlier = GPOINTER_TO_SIZE(g_hash_table_lookup(lines, intern(folded)));
    if (earlier) {
        return fail(error, "[%s] is on line %zu already: each check needs a name of its own", name,
                    earlier);
    }
    if (sections->len == MAX_SECTIONS) {
        return fail(error, "it has more than the limit of %s sections",
                    count_text(MAX_SECTIONS).text);
    }
    g_hash_table_insert(lines, (void *)intern(folded), GSIZE_TO_POINTER(line));
    g_array_append_vals(sections, &(Section){name, line, g_array_new(false, false, sizeof(Entry))},
                        1);
    return true;
}

static bool add_entry(GArray *sections, const char *text, size_t line, GError **error) {
    const char *sign = strchr(text, '=');
    const char *key = sign ? plain_word(trimmed(text + strspn(text, "-"), sign)) : "";
    if (!*key) {
        return fail(error, "expected KEY = VALUE, [NAME] or a # comment, not '%.80s'", text);
    }
    if (sections->len == 0) {
        return fail(error,
                    "`%.80s` is in no section: begin each check with a line such as [picker]", key);
    }
    g_array_append_vals(g_array_index(sections, Section, sections->len - 1).entries,
                        &(Entry){key, trimmed_rest(sign + 1), line}, 1);
    return true;
}

static bool add_line(GArray *sections, GHashTable *lines, const char *bytes, size_t line,
                     GError **error) {
    g_autofree char *decoded =
        g_utf8_validate(bytes, -1, NULL)
            ? g_strdup(bytes)
            : g_convert(bytes, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    if (!decoded) {
        return fail(error, "it is not text in UTF-8, UTF-16 or Windows-1252");
    }
    const char *text = trimmed_rest(decoded);
    return is_comment_or_empty(text) ||
           (*text == '[' ? add_section(sections, lines, text, line, error)
                         : add_entry(sections, text, line, error));
}

static void section_clear(void *section) {
    g_array_unref(((Section *)section)->entries);
}

GArray *project_file_read(const char *path, GError **error) {
    g_autoptr(GArray) sections = g_array_new(false, false, sizeof(Section));
    g_array_set_clear_func(sections, section_clear);
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    g_autoptr(GError) cause = NULL;
    g_auto(TextFile) file;
    text_file_open(&file, path, MAX_PROJECT_BYTES, &cause);
    for (const char *bytes; !cause && (bytes = text_file_next_line(&file, &cause));) {
        if (!add_line(sections, lines, bytes, file.line_number, &cause)) {
            fail(error, "%s:%zu: %s", path, file.line_number, cause->message);
            return NULL;
        }
    }
    if (cause || sections->len == 0) {
        fail(error, "%s: %s", path,
             cause ? cause->message : "it has no check: begin one with a line such as [picker]");
        return NULL;
    }
    return g_steal_pointer(&sections);
}
