/* What a worker says of a file's functions, and the calls that are written from it. */
#include "kernels/kernels.h"
#include "subject/signature/choice.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(Description) description = description_new();
    const bool is_read = description_parse(description, text, NULL);
    for (const Kernel *const *kernel = KERNELS; is_read && *kernel; kernel++) {
        const CallStyle style = {*kernel, .uses_xy_plane = size % 2};
        g_autoptr(GError) error = NULL;
        Call call;
        const bool is_chosen = choose_call(description, "a.js", "f", &style, &call, &error);
        if (is_chosen == (error != NULL) ||
            (is_chosen && (call.missing || !*call_advice(description, "a.js", &style, &call)))) {
            abort();
        }
    }
    return 0;
}
