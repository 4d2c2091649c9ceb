/* A section becomes the command line that it stands for, and is then read like any other. */
#include "options/project.h"

#include "options/flag_table.h"
#include "options/project_keys.h"

static void add_flag(GPtrArray *argv, const Flag *flag, const char *text) {
    g_ptr_array_add(argv, (void *)intern_printf("--%s", flag->name));
    if (flag->value) {
        g_ptr_array_add(argv, (void *)text);
    }
}

/* On a command line an expression follows its file. In a section with one file, it may lead. */
static bool place_expression(ProjectCheck *check, GError **error) {
    Setting *file = find_setting(check, FLAG(IMPL)->name);
    Setting *expression = find_setting(check, FLAG(EXPR)->name);
    if (!file || !expression) {
        return true;
    }
    const Setting *first = &g_array_index(check->settings, Setting, 0);
    for (const Setting *other = file + 1; other < first + check->settings->len; other++) {
        if (other->flag == FLAG(IMPL)) {
            return expression > file ||
                   fail(error, "%s:%zu: with more than one `impl`, each `expr` must follow its own",
                        check->path, expression->line);
        }
    }
    const Setting moved = *expression;
    const guint place = (guint)(file - first) + (expression > file);
    g_array_remove_index(check->settings, (guint)(expression - first));
    g_array_insert_val(check->settings, place, moved);
    return true;
}

static bool is_here(const char *folder) {
    g_autofree char *there = realpath(folder, NULL);
    g_autofree char *here = realpath(".", NULL);
    return there && g_strcmp0(here, there) == 0;
}

/* The file's own folder becomes --directory, which every replay then repeats. A pipe has none. */
static void place_directory(ProjectCheck *check) {
    g_autofree char *folder = g_path_get_dirname(check->path);
    if (is_here(folder) || !g_file_test(check->path, G_FILE_TEST_IS_REGULAR) ||
        g_str_equal(check->path, "/dev/stdin")) {
        return;
    }
    Setting *own = find_setting(check, FLAG(DIRECTORY)->name);
    if (!own) {
        g_array_append_vals(check->settings,
                            &(Setting){FLAG(DIRECTORY), intern(folder), check->line}, 1);
    } else if (!g_path_is_absolute(own->text)) {
        own->text = intern_printf("%s/%s", folder, own->text);
    }
}

static bool make_request(ProjectCheck *check, int threads, GError **error) {
    const CommandSyntax syntax = {intern_printf("hexhit-verify %s", check->kernel->name),
                                  .groups = GROUPS_OF_REQUESTS, .kernel = check->kernel};
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv, (void *)syntax.name);
    for (size_t i = 0; i < check->settings->len; i++) {
        const Setting *setting = &g_array_index(check->settings, Setting, i);
        if (setting->text) {
            add_flag(argv, setting->flag, setting->text);
        }
    }
    if (threads > 0 && !find_setting(check, FLAG(THREADS)->name)) {
        add_flag(argv, FLAG(THREADS), intern_printf("%d", threads));
    }
    g_ptr_array_add(argv, NULL);
    check->request = request_parse(&syntax, (int)argv->len - 1, (char **)argv->pdata);
    g_autoptr(GError) cause = NULL;
    if (!request_resolve(check->request, &syntax, &cause)) {
        return fail(error, "%s", project_message(check, cause->message));
    }
    return !check->has_known_failures || check->request->has_user_code ||
           fail(error, "%s:%zu: `known-failures` is for your own code, and [%s] names none",
                check->path, find_setting(check, "known-failures")->line, check->name);
}

static void project_check_free(void *made) {
    ProjectCheck *check = made;
    g_array_unref(check->settings);
    g_clear_pointer(&check->request, request_free);
    g_free(check);
}

GPtrArray *project_read(const char *path, int threads, GError **error) {
    g_autoptr(GArray) sections = project_file_read(path, error);
    g_autoptr(GPtrArray) checks = g_ptr_array_new_with_free_func(project_check_free);
    for (size_t i = 0; sections && i < sections->len; i++) {
        const Section *section = &g_array_index(sections, Section, i);
        ProjectCheck *check = g_new(ProjectCheck, 1);
        *check = (ProjectCheck){section->name, intern(path), section->line,
                                .settings = g_array_new(false, false, sizeof(Setting))};
        g_ptr_array_add(checks, check);
        if (!read_keys(check, section, error) || !place_expression(check, error)) {
            return NULL;
        }
        place_directory(check);
        if (!make_request(check, threads, error)) {
            return NULL;
        }
    }
    return sections ? g_steal_pointer(&checks) : NULL;
}

/* The flag that the text begins with, as "--name"; or NULL. */
static const Flag *flag_at(const char *text, const GPtrArray *flags) {
    const size_t length = strspn(text, G_CSET_a_2_z G_CSET_DIGITS "-");
    for (size_t i = 0; g_str_has_prefix(text, "--") && i < flags->len; i++) {
        const Flag *flag = flags->pdata[i];
        if (strlen(flag->name) + 2 == length && g_str_has_prefix(text + 2, flag->name)) {
            return flag;
        }
    }
    return NULL;
}

/* The setting of this flag whose value the text begins with, after a space; or NULL. A message may
 * give only the first 80 bytes of a value. */
static const Setting *quoted_setting(const ProjectCheck *check, const Flag *flag,
                                     const char *text) {
    for (size_t i = 0; *text == ' ' && i < check->settings->len; i++) {
        const Setting *setting = &g_array_index(check->settings, Setting, i);
        const size_t length = setting->text ? strnlen(setting->text, 80) : 0;
        if (length > 0 && g_str_equal(setting->flag->name, flag->name) &&
            strncmp(text + 1, setting->text, length) == 0 &&
            (length == 80 || strchr(": ", text[length + 1]))) {
            return setting;
        }
    }
    return NULL;
}

/* The line is that of the first key that the message names, or else the section's. */
const char *project_message(const ProjectCheck *check, const char *message) {
    g_autoptr(GPtrArray) flags = all_flags();
    g_autoptr(GString) text = g_string_new("");
    const Setting *blamed = NULL;
    for (const char *next = message; *next;) {
        const Flag *flag = next == message || strchr(" (", next[-1]) ? flag_at(next, flags) : NULL;
        if (!flag) {
            g_string_append_c(text, *next++);
            continue;
        }
        next += strlen(flag->name) + 2;
        const Setting *quoted = quoted_setting(check, flag, next);
        g_string_append_printf(text, quoted ? "%s =" : "`%s`", flag->name);
        if (!blamed) {
            blamed = quoted ? quoted : find_setting(check, flag->name);
        }
    }
    return blamed ? intern_printf("%s:%zu: %s", check->path, blamed->line, text->str)
                  : intern_printf("%s:%zu: [%s]: %s", check->path, check->line, check->name,
                                  text->str);
}
