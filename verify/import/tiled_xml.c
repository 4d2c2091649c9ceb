/* Tiled's XML format, by Expat. */
#include "import/tiled_formats.h"

#include "support/text.h"

#include <expat.h>

enum { MAX_XML_NESTING = 1000 };

typedef struct {
    XML_Parser parser;
    json_t *attributes;
    int depth;
    GError **error;
} Reader;

/* Only the first cause is kept. */
static void stop(Reader *reader, const char *cause) {
    fail(reader->error, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(reader->parser),
         cause);
    XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL enter_element(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    if (++reader->depth > MAX_XML_NESTING) {
        stop(reader, intern_printf("it is nested deeper than the limit of %d", MAX_XML_NESTING));
    } else if (reader->depth == 1 && !g_str_equal(name, "map")) {
        stop(reader, intern_printf("it is a <%.40s>, not a Tiled <map>", name));
    }
    for (; reader->depth == 1 && *attributes; attributes += 2) {
        json_object_set_new(reader->attributes, attributes[0], json_string(attributes[1]));
    }
}

static void XMLCALL leave_element(void *context, G_GNUC_UNUSED const char *name) {
    ((Reader *)context)->depth--;
}

/* Old maps name a DTD, which Expat does not fetch. None declares anything itself, and without
 * declarations there is no entity to expand. */
static void XMLCALL check_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations) {
        stop(context, "its DOCTYPE declares entities or the like, as no Tiled map does");
    }
}

json_t *tiled_parse_xml(const GString *text, GError **error) {
    /* All that is used is ASCII. Latin-1 admits any other byte, whatever the file declares. */
    XML_Parser parser = XML_ParserCreate("ISO-8859-1");
    Reader reader = {.parser = parser, .attributes = json_object(), .error = error};
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, enter_element, leave_element);
    XML_SetStartDoctypeDeclHandler(parser, check_doctype);
    /* In one piece, since Expat scans an unfinished tag anew with each piece. */
    if (XML_Parse(parser, text->str, (int)text->len, XML_TRUE) != XML_STATUS_OK) {
        const enum XML_Error code = XML_GetErrorCode(parser);
        stop(&reader,
             code == XML_ERROR_NO_MEMORY
                 ? "there is not enough memory to parse it"
                 : intern_printf("it is cut short, or is not XML: %s", XML_ErrorString(code)));
        g_clear_pointer(&reader.attributes, json_decref);
    }
    XML_ParserFree(parser);
    return reader.attributes;
}
