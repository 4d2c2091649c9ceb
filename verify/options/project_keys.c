#include "options/project_keys.h"

#include "kernels/kernels.h"
#include "options/flag_table.h"
#include "support/spelling.h"

static const Flag KERNEL_KEY = {.name = "kernel", .value = "NAME"};
static const Flag KNOWN_FAILURES_KEY = {.name = "known-failures", .value = "N"};

Setting *find_setting(const ProjectCheck *check, const char *key) {
    for (size_t i = 0; i < check->settings->len; i++) {
        Setting *setting = &g_array_index(check->settings, Setting, i);
        if (g_str_equal(setting->flag->name, key)) {
            return setting;
        }
    }
    return NULL;
}

/* With no kernel, the keys of any kernel. */
static bool is_key(const Flag *flag, const Kernel *kernel) {
    const CommandSyntax syntax = {.groups = GROUPS_OF_REQUESTS, .kernel = kernel};
    return flag == &KERNEL_KEY || flag == &KNOWN_FAILURES_KEY || takes_flag(&syntax, flag);
}

static const Flag *find_key(const char *key, const Kernel *kernel, GError **error) {
    g_autoptr(GPtrArray) flags = all_flags();
    g_ptr_array_add(flags, (void *)&KERNEL_KEY);
    g_ptr_array_add(flags, (void *)&KNOWN_FAILURES_KEY);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const Flag *namesake = NULL;
    for (size_t i = 0; i < flags->len; i++) {
        const Flag *flag = flags->pdata[i];
        namesake = g_str_equal(flag->name, key) ? flag : namesake;
        if (is_key(flag, kernel)) {
            g_ptr_array_add(names, (void *)flag->name);
            if (namesake == flag) {
                return flag;
            }
        }
    }
    g_ptr_array_add(names, NULL);
    if (namesake && kernel && is_key(namesake, NULL)) {
        fail(error, "`%s` is not a key of kernel = %s", key, kernel->name);
    } else if (namesake && namesake->group & GROUPS_OF_RESULTS) {
        fail(error, "`%s` is for the whole run, not a key: use `hexhit-verify run --%s`", key, key);
    } else if (namesake) {
        fail(error, "`%s` is an option of another command, and not a key", key);
    } else {
        fail(error, "no key `%.80s`: the nearest is `%s`", key,
             nearest_name(key, (const char *const *)names->pdata));
    }
    return NULL;
}

static bool reject_word(const Flag *flag, const char *value, const char *expected,
                        const char *const names[], GError **error) {
    return fail(error, "%s = %.80s: expected %s, and the nearest is `%s`", flag->name, value,
                expected, nearest_name(plain_word(value), names));
}

static bool read_kernel(ProjectCheck *check, const char *value, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Kernel *const *kernel = KERNELS; *kernel; kernel++) {
        g_ptr_array_add(names, (void *)(*kernel)->name);
    }
    g_ptr_array_add(names, NULL);
    check->kernel = kernel_find(KERNELS, plain_word(value));
    return check->kernel || reject_word(&KERNEL_KEY, value, kernel_names(),
                                        (const char *const *)names->pdata, error);
}

static bool read_known_failures(ProjectCheck *check, const char *value, GError **error) {
    guint64 count = 0;
    check->has_known_failures =
        g_ascii_string_to_unsigned(value, 10, 0, MAX_DOMAIN_POINTS, &count, NULL);
    check->known_failures = count;
    return check->has_known_failures ||
           fail(error,
                "known-failures = %.80s: expected a whole number up to 2^48, in digits alone",
                value);
}

static bool read_switch(Setting *setting, const char *value, GError **error) {
    static const char *const ON[] = {"true", "yes", "on", "1", NULL};
    static const char *const OFF[] = {"false", "no", "off", "0", NULL};
    static const char *const USUAL[] = {"true", "false", "yes", "no", NULL};
    setting->text = g_strv_contains(ON, plain_word(value)) ? "" : NULL;
    return setting->text || g_strv_contains(OFF, plain_word(value)) ||
           reject_word(setting->flag, value, "true or false", USUAL, error);
}

static const char *with_slashes(const char *path) {
    g_autofree char *copy = g_strdelimit(g_strdup(path), "\\", '/');
    return intern(copy);
}

/* It must end in a letter or digit: as a path, the pattern .\. would be there too. */
static bool is_windows_path(const char *word, const char *folder) {
    const bool has_option = g_str_has_prefix(word, "-I") || g_str_has_prefix(word, "-L");
    const char *path = has_option ? word + 2 : word;
    return strchr(path, '\\') && *path != '\\' && g_ascii_isalnum(path[strlen(path) - 1]) &&
           g_file_test(intern_printf("%s/%s", folder, with_slashes(path)), G_FILE_TEST_EXISTS);
}

/* In a command, a backslash is an escape, unless it parts the names of a path that is there. */
static const char *with_slashes_in_paths(const char *command, const char *project_path) {
    g_autofree char *folder = g_path_get_dirname(project_path);
    g_autoptr(GString) text = g_string_new("");
    for (const char *next = command; *next;) {
        const size_t length = MAX(strcspn(next, " \t\"'=,;<>|&()"), 1);
        g_autofree char *word = g_strndup(next, length);
        g_string_append(text, is_windows_path(word, folder) ? with_slashes(word) : word);
        next += length;
    }
    return intern(text->str);
}

static bool is_code(const Flag *flag) {
    return flag->traits & FLAG_ANY_TEXT || flag == FLAG(EXEC) || flag == FLAG(EXPR);
}

/* Code and paths keep their letter case. */
static const char *flag_value(const ProjectCheck *check, const Flag *flag, const char *value) {
    if (flag == FLAG(EXEC) || flag == FLAG(CFLAGS)) {
        return with_slashes_in_paths(value, check->path);
    }
    if (g_str_equal(flag->value, "FILE") || g_str_equal(flag->value, "DIR") ||
        (flag == FLAG(IMPL) && names_source(with_slashes(value)))) {
        return with_slashes(value);
    }
    return is_code(flag) ? value : plain_word(value);
}

static bool read_entry(ProjectCheck *check, const Entry *entry, GError **error) {
    const Flag *flag = find_key(entry->key, check->kernel, error);
    const char *value = flag ? entry_value(entry, is_code(flag), error) : NULL;
    if (!value) {
        return false;
    }
    const bool repeats = flag->traits & (FLAG_REPEATS | FLAG_FOLLOWS);
    const Setting *earlier = repeats ? NULL : find_setting(check, flag->name);
    if (earlier) {
        return fail(error, "`%s` is on line %zu already", flag->name, earlier->line);
    }
    /* The two keys that are no flags stay off. */
    Setting setting = {flag, NULL, entry->line};
    bool is_valid = true;
    if (flag == &KERNEL_KEY) {
        is_valid = read_kernel(check, value, error);
    } else if (flag == &KNOWN_FAILURES_KEY) {
        is_valid = read_known_failures(check, value, error);
    } else if (!flag->value) {
        is_valid = read_switch(&setting, value, error);
    } else {
        setting.text = flag_value(check, flag, value);
    }
    g_array_append_val(check->settings, setting);
    return is_valid;
}

/* The kernel is read first, wherever it stands, since it decides which keys there are. */
bool read_keys(ProjectCheck *check, const Section *section, GError **error) {
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < section->entries->len; i++) {
            const Entry *entry = &g_array_index(section->entries, Entry, i);
            g_autoptr(GError) cause = NULL;
            if (g_str_equal(entry->key, KERNEL_KEY.name) == (pass == 0) &&
                !read_entry(check, entry, &cause)) {
                return fail(error, "%s:%zu: %s", check->path, entry->line, cause->message);
            }
        }
    }
    return check->kernel || fail(error, "%s:%zu: [%s] needs a `kernel`: %s", check->path,
                                 check->line, check->name, kernel_names());
}
