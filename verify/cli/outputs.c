#include "cli/outputs.h"

#include "cli/terminal.h"
#include "io/document.h"
#include "io/junit.h"

#include <stdlib.h>
#include <unistd.h>

static const char *junit, *new_folder;

static void record_refusal(const char *message) {
    json_t *document = json_pack("{so}", "error", json_of_text(message));
    free(junit ? write_junit_file(junit, document, NULL) : NULL);
    json_decref(document);
    if (new_folder) {
        rmdir(new_folder);
    }
}

/* The shards that `merge` is to read must stay where they are. */
static bool holds_input(const arguments *given, const char *folder) {
    g_autofree char *path = result_path(folder, FILE_VERIFY);
    g_autofree char *own = realpath(path, NULL);
    bool is_named = false;
    for (size_t i = 0; own && i < given->operand_count; i++) {
        g_autofree char *inner = result_path(given->operands[i], FILE_VERIFY);
        g_autofree char *named =
            realpath(g_file_test(inner, G_FILE_TEST_EXISTS) ? inner : given->operands[i], NULL);
        is_named |= g_strcmp0(own, named) == 0;
    }
    json_t *document = NULL;
    free(is_named ? read_document(folder, &document) : NULL);
    const bool is_shard = json_object_get(document, "shard");
    json_decref(document);
    return is_shard;
}

char *claim_outputs(const arguments *given) {
    const char *folder = option_value(given, OPT_OUT);
    junit = option_value(given, OPT_JUNIT);
    on_refusal = record_refusal;
    GError *error = NULL;
    if (folder && holds_input(given, folder)) {
        g_set_error(&error, G_FILE_ERROR, 0, "--out %s would overwrite a shard", folder);
    } else if (folder) {
        new_folder = g_file_test(folder, G_FILE_TEST_EXISTS) ? NULL : folder;
        out_folder_claim(folder, FILE_VERIFY, &error);
    }
    if (junit) {
        GError **first = error ? NULL : &error;
        g_autofree char *previous = g_strconcat(junit, ".previous", NULL);
        /* A refusal is not worth keeping, and must not displace a result that is. */
        (void)(own_file_check(junit, FILE_JUNIT, first) &&
               own_file_move(junit, FILE_JUNIT_REFUSAL, NULL, first) &&
               own_file_move(junit, FILE_JUNIT, previous, first));
    }
    return problem_of(error);
}
