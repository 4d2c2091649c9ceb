#include "results/json.h"

#include "support/text.h"

#include <glib/gstdio.h>
#include <math.h>

enum { MAX_RESULT_BYTES = 256 << 20 };

json_t *json_from_number(double value) {
    if (!isfinite(value)) {
        return json_string(double_text(value).text);
    }
    const bool is_whole =
        fabs(value) <= 0x1p53 && value == floor(value) && !(value == 0 && signbit(value));
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

json_t *json_from_text(const char *text) {
    g_autofree char *printable = text ? printable_text(text, "\n\t") : NULL;
    return text ? json_string(printable) : json_null();
}

char *json_file_text(const json_t *value, size_t jansson_flags) {
    g_autofree char *text = json_dumps(value, jansson_flags);
    return g_strconcat(text, "\n", NULL);
}

static bool check_format(const char *path, const json_t *value, GError **error) {
    const json_int_t format = json_integer_value(json_object_get(value, "format"));
    if (format < 1) {
        return fail(error, "%s is not a hexhit result: it has no \"format\"", path);
    }
    return format <= RESULT_FORMAT ||
           fail(error, "%s has format %lld, and this hexhit reads up to %d: upgrade it", path,
                format, RESULT_FORMAT);
}

json_t *json_read_result(const char *path, GError **error) {
    GStatBuf status;
    g_autofree char *text = NULL;
    gsize size = 0;
    if (g_stat(path, &status) != 0) {
        fail_on_file(error, "read", path);
    } else if (!S_ISREG(status.st_mode) || status.st_size > MAX_RESULT_BYTES) {
        fail(error, "cannot read %s: a result is a plain file of at most %d MB", path,
             MAX_RESULT_BYTES >> 20);
    } else if (g_file_get_contents(path, &text, &size, error)) {
        const size_t mark =
            g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0; /* an editor may have added one */
        json_error_t syntax;
        g_autoptr(json_t) value = json_loadb(text + mark, size - mark, 0, &syntax);
        if (!value) {
            fail(error, "%s is cut short, or is not JSON in UTF-8: line %d: %s", path, syntax.line,
                 syntax.text);
        } else if (check_format(path, value, error)) {
            return g_steal_pointer(&value);
        }
    }
    return NULL;
}
