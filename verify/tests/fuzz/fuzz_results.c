/* A result file or its plot data, through all that `merge` does with one. */
#include "cli/gate/findings.h"
#include "cli/summary.h"
#include "io/document.h"
#include "io/junit.h"
#include "io/merge_checks.h"
#include "io/merge_plots.h"
#include "model/memory.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void use_document(json_t *document, json_t *twin) {
    char *reason = why_results_differ(document, twin);
    if (reason) {
        abort();
    }
    merge_checks(document, twin);
    if (json_object_get(document, "gate")) {
        conclude_gate(document);
    }
    print_summary(document, false);
    free(write_junit_file("/dev/null", document, NULL));
}

static void use_plots(json_t *data, json_t *twin) {
    merge_plots(data, twin);
}

static void try_as(const char *path, char *(*read)(const char *, json_t **),
                   void (*use)(json_t *, json_t *)) {
    json_t *loaded = NULL;
    free(read(path, &loaded));
    json_t *twin = json_deep_copy(loaded);
    if (loaded) {
        use(loaded, twin);
    }
    json_decref(loaded);
    json_decref(twin);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int file = memfd_create("result", 0);
    if (write(file, data, size) != (ssize_t)size) {
        abort();
    }
    char *path = format_text("/proc/self/fd/%d", file);
    try_as(path, read_document, use_document);
    try_as(path, read_result_file, use_plots);
    free(path);
    close(file);
    return 0;
}
