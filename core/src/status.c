#include "compiler.h"

#include <hexhit/hexhit.h>

const char *hexhit_status_text(hexhit_status status) {
    switch (status) {
    case HEXHIT_OK:
        return "success";
    case HEXHIT_NULL_ARGUMENT:
        return "an argument is NULL";
    case HEXHIT_BAD_LENGTH:
        return "a length is outside [2^-10, 2^30]";
    case HEXHIT_BAD_SIDE:
        return "the side is not less than the tile's height (its width, when flat)";
    case HEXHIT_BAD_ORIGIN:
        return "an origin component is neither 0 nor of a magnitude in [2^-100, 2^60]";
    case HEXHIT_BAD_FLAGS:
        return "the flags are unknown, or name more than one of odd, even and doubled";
    case HEXHIT_BAD_CELL:
        return "the layout has no such cell";
    case HEXHIT_WRONG_KERNEL:
        return "the implementation is for the other kernel";
    case HEXHIT_UNSUPPORTED_CPU:
        return "the implementation needs an instruction set that this CPU lacks";
    case HEXHIT_UNSUPPORTED_LAYOUT:
        return "the implementation does not take this layout";
    case HEXHIT_TOO_MANY:
        return "a list holds at most 2^32 circles, and a search for all pairs 2^30";
    case HEXHIT_UNSUPPORTED_PRECISION:
        return "the implementation takes floats, and not doubles";
    case HEXHIT_UNSUPPORTED_CALL:
        return "the implementation does not offer this call";
    }
    return "unknown status";
}

const char *hexhit_version(void) {
    return HEXHIT_VERSION;
}
