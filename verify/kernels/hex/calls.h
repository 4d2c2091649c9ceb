/* A problem's layout, as any build of the library holds it. */
#ifndef HEXHIT_KERNELS_HEX_CALLS_H
#define HEXHIT_KERNELS_HEX_CALLS_H

#include "model/problem.h"

#include <hexhit/hexhit.h>

typedef struct {
    __typeof__(hexhit_layout_regular) *regular;
    __typeof__(hexhit_layout_tile) *tile;
} LayoutMakers;

hexhit_status make_library_layout(LayoutMakers makers, const Problem *problem,
                                  hexhit_layout *result);

#endif
