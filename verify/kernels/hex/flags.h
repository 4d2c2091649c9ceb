/* The flags that state a layout. */
#ifndef HEXHIT_KERNELS_HEX_FLAGS_H
#define HEXHIT_KERNELS_HEX_FLAGS_H

#include "kernels/hex/hex.h"
#include "model/kernel_flags.h"

enum {
    HEX_SIZE,
    HEX_TILE,
    HEX_SIDE,
    HEX_FLAT,
    HEX_COORDS,
    HEX_ORIGIN,
    HEX_CORNER,
    HEX_TILED,
    HEX_MAP,
    HEX_MAP_FROM,
    HEX_MAP_RADIUS,
    HEX_OFF_MAP,
    HEX_FIRST,
    HEX_AXES,
    HEX_FLIP_Y,
    HEX_SWAP,
    HEX_PIXEL_CENTRES
};

/* For a layout that is still to be found, or that any answers would break. */
enum { STAND_IN_SIZE = 32 };

extern const Flag HEX_FLAG_TABLE[];
#define FLAG(name) (&HEX_FLAG_TABLE[HEX_##name])

#define OFF_MAP_NAMES ((const char *const[]){"any", "none", "clamp", NULL})

void hex_read_flags(Flags *flags, bool is_replay, Problem *problem);
void hex_edit_flags(FlagEdits *edits, const Problem *old, const Problem *problem);

#endif
