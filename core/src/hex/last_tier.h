#ifndef HEXHIT_HEX_LAST_TIER_H
#define HEXHIT_HEX_LAST_TIER_H

#include "grid.h"

/* The owner of any point, with no rounding at all. */
hexhit_cell hexhit_pick_last_tier(const hex_grid *grid, double x, double y);

#endif
