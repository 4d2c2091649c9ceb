/* A hexagonal map from the Tiled editor. */
#ifndef HEXHIT_IMPORT_TILED_H
#define HEXHIT_IMPORT_TILED_H

#include "model/geometry.h"

#include <glib.h>
#include <stdint.h>

typedef struct {
    Vector2 stated_tile;
    Vector2 drawn_tile; /* Tiled rounds odd sizes */
    double side;
    bool is_flat, is_even;
    int32_t cols, rows; /* 0 if it is infinite */
} TiledMap;

enum { MAX_MAP_SIDE = 1 << 28 };

/* Reads XML or JSON, whatever the file's name. "-" is standard input. */
bool tiled_read(const char *path, TiledMap *map, GError **error);

#endif
