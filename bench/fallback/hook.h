/* Put before every source file of the counting build: a second build of the library, which counts
 * how often `exact` falls back, and is never timed. It is for one thread at a time. */
#ifndef HEXHIT_BENCH_FALLBACK_HOOK_H
#define HEXHIT_BENCH_FALLBACK_HOOK_H

#include <stddef.h>

extern size_t fallbacks_seen;

#define COUNT_FALLBACKS(points) ((void)(fallbacks_seen += (points)))

#endif
