#include "subject/harness_parts.h"

#include "support/descriptors.h"
#include "support/error.h"
#include "support/text.h"

#include <errno.h>

bool write_harness(const char *text, int *payload_fd, GError **error) {
    *payload_fd = nameless_file(text);
    return *payload_fd >= 0 || fail(error, "cannot be started: %s", g_strerror(errno));
}

void add_harness_parts(Launch *launch, const HarnessPart parts[], size_t count) {
    launch_add(launch, intern_printf("%zu", count), NULL);
    for (size_t i = 0; i < count; i++) {
        const char *after_language = strchr(parts[i].symbol, '_') + 1;
        const char *extension = strrchr(parts[i].symbol, '_');
        g_autofree char *name = g_ascii_strdown(after_language, extension - after_language);
        launch_add(launch, name, parts[i].text, NULL);
    }
}
