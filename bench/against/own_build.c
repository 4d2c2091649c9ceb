/* The bytes of this build's shared library, whose path is OWN_BUILD. */
#include "against/build.h"

__asm__(".pushsection .rodata\n"
        "own_build_start: .incbin \"" OWN_BUILD "\"\n"
        "own_build_end:\n"
        ".popsection");

__attribute__((visibility("hidden"))) extern const char own_build_start[], own_build_end[];

GBytes *own_build_bytes(void) {
    return g_bytes_new_static(own_build_start,
                              (uintptr_t)own_build_end - (uintptr_t)own_build_start);
}
