/* The two file formats of a Tiled map. */
#ifndef HEXHIT_IMPORT_TILED_FORMATS_H
#define HEXHIT_IMPORT_TILED_FORMATS_H

#include "support/error.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Each parses the whole text. It returns a new object with the map's attributes, or NULL. */
json_t *tiled_parse_xml(const GString *text, GError **error);
json_t *tiled_parse_json(const GString *text, GError **error);

#endif
