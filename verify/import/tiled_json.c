/* Tiled's JSON format, by Jansson. */
#include "import/tiled_formats.h"

json_t *tiled_parse_json(const GString *text, GError **error) {
    /* All that is used is ASCII. Names and properties may hold any bytes, characters or numbers. */
    g_autofree char *utf8 = g_utf8_make_valid(text->str, (gssize)text->len);
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL;
    json_error_t cause;
    json_t *attributes = json_loads(utf8, flags, &cause);
    if (!attributes && !*cause.text) { /* Jansson gives no text when malloc fails */
        fail(error, "there is not enough memory to parse it");
    } else if (!attributes && json_error_code(&cause) == json_error_stack_overflow) {
        fail(error, "line %d: it is nested deeper than the limit of %d", cause.line,
             JSON_PARSER_MAX_DEPTH);
    } else if (!attributes) {
        fail(error, "line %d: it is cut short, or is not JSON: %s", cause.line, cause.text);
    }
    return attributes;
}
