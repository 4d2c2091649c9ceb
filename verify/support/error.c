#include "support/error.h"

#include <errno.h>

bool fail(GError **error, const char *format, ...) {
    if (error && !*error) {
        va_list values;
        va_start(values, format);
        *error = g_error_new_valist(g_quark_from_static_string("hexhit"), 0, format, values);
        va_end(values);
    }
    return false;
}

bool fail_on_file(GError **error, const char *action, const char *path) {
    return fail(error, "cannot %s %s: %s", action, path, g_strerror(errno));
}
