/* Any bytes are refused with the file's name, or give checks that have a name and a domain. */
#include "import/project_file.h"
#include "input_file.h"
#include "options/project.h"

#include <stdio.h>

/* It would read any file. */
static bool names_map(const char *path) {
    g_autoptr(GArray) sections = project_file_read(path, NULL);
    bool found = false;
    for (size_t i = 0; sections && i < sections->len; i++) {
        const GArray *entries = g_array_index(sections, Section, i).entries;
        for (size_t j = 0; j < entries->len; j++) {
            found |= g_str_equal(g_array_index(entries, Entry, j).key, "tiled");
        }
    }
    return found;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = NULL;
    FILE *file = input_file(data, size, &path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) checks = names_map(path) ? NULL : project_read(path, 1, &error);
    g_assert_true(!error || (!checks && g_str_has_prefix(error->message, path)));
    for (size_t i = 0; checks && i < checks->len; i++) {
        const ProjectCheck *check = checks->pdata[i];
        g_assert_true(*check->name && g_utf8_validate(check->name, -1, NULL));
        g_assert_true(check->request->kernel == check->kernel && check->request->has_problem);
    }
    fclose(file);
    return 0;
}
