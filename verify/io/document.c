#include "io/document.h"

#include "model/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The first key that is missing or of the wrong type, or NULL. */
static const char *bad_key(const json_t *entry) {
    static const struct {
        const char *key;
        json_type type;
    } REQUIRED[] = {
        {"kernel", JSON_STRING},   {"impl", JSON_STRING},   {"status", JSON_STRING},
        {"layout", JSON_OBJECT},   {"domain", JSON_OBJECT}, {"points", JSON_INTEGER},
        {"skipped", JSON_INTEGER}, {"wrong", JSON_INTEGER}, {"digest", JSON_STRING},
        {"examples", JSON_ARRAY},
    };
    for (size_t i = 0; i < COUNT_OF(REQUIRED); i++) {
        const json_t *value = json_object_get(entry, REQUIRED[i].key);
        if (!value || json_typeof(value) != REQUIRED[i].type || json_integer_value(value) < 0) {
            return REQUIRED[i].key;
        }
    }
    const char *digest = member_text(entry, "digest");
    return strlen(digest) == 16 && strspn(digest, "0123456789abcdef") == 16 ? NULL : "digest";
}

static char *check_checks(const char *path, const json_t *checks) {
    if (!json_is_array(checks)) {
        return format_text("%s is not a result of hexhit-verify: it has no \"checks\"", path);
    }
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const char *key = bad_key(json_array_get(checks, i));
        json_t *over = json_object_get(json_array_get(checks, i), "domain");
        if (member_is(over, "kind", "battery") && !json_object_get(over, "battery")) {
            json_object_set_new(over, "battery", json_integer(1));
        }
        if (key) {
            return format_text("%s is damaged: check %zu has no valid \"%s\"", path, i + 1, key);
        }
    }
    return NULL;
}

char *read_document(const char *folder, json_t **document) {
    struct stat status;
    const bool is_file = stat(folder, &status) == 0 && S_ISREG(status.st_mode);
    char *path = is_file ? format_text("%s", folder) : result_path(folder, FILE_VERIFY);
    char *problem = read_result_file(path, document);
    if (!problem) {
        problem = check_checks(path, json_object_get(*document, "checks"));
    }
    if (problem) {
        json_decref(*document);
        *document = NULL;
    }
    free(path);
    return problem;
}
