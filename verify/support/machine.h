/* The CPU and the build that a result comes from. It names no host, user or path. */
#ifndef HEXHIT_SUPPORT_MACHINE_H
#define HEXHIT_SUPPORT_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

enum { CACHE_LEVELS = 4 };

/* Its texts are interned. */
typedef struct {
    const char *cpu;
    uint64_t family, model, cores;
    const char *features; /* with spaces between */
    const char *architecture, *isa;
    uint64_t caches[CACHE_LEVELS]; /* bytes of data cache, or 0 */
    bool emulated; /* HEXHIT_EMULATED=1 says so for an emulator that goes unnoticed */
    const char *compiler, *flags, *commit, *version;
} Machine;

Machine machine_detect(const char *isa, const char *version);

/* Whether this thread reads and writes subnormal numbers as zero, as games often have it. */
void flush_subnormals(bool is_on);

#endif
