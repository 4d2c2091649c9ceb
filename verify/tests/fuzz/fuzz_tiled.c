/* Any bytes are refused, or give a layout that the library accepts. */
#include "import/tiled.h"
#include "input_file.h"

#include <hexhit/hexhit.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = NULL;
    FILE *file = input_file(data, size, &path);
    TiledMap map;
    if (tiled_read(path, &map, NULL)) {
        const unsigned flags =
            (map.is_even ? HEXHIT_EVEN : HEXHIT_ODD) | (map.is_flat ? HEXHIT_FLAT : 0);
        hexhit_layout layout;
        g_assert_true(hexhit_layout_tile(&layout, map.drawn_tile.x, map.drawn_tile.y, map.side, 0,
                                         0, flags) == HEXHIT_OK);
    }
    fclose(file);
    return 0;
}
