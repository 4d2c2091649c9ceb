/* A build of the shared library, loaded into this process. */
#ifndef HEXHIT_BENCH_AGAINST_BUILD_H
#define HEXHIT_BENCH_AGAINST_BUILD_H

#include "case.h"
#include "support/error.h"

typedef struct {
    void *handle; /* NULL if it is not loaded */
    int fd;
    const char *version, *isa; /* interned */
} Build;

/* New references to the content of a library's file. */
GBytes *own_build_bytes(void);
GBytes *read_build(const char *path, GError **error);

/* Each load is a new copy, on pages of its own. `name` is for messages. */
bool build_load(Build *build, GBytes *bytes, const char *name, GError **error);
void build_unload(Build *build);

/* Prepares the case's call into that build. False if it has none. Clear the call either way. */
bool build_bind(const Build *build, const BenchCase *bench_case, LoadedCall *call);
void loaded_call_clear(LoadedCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LoadedCall, loaded_call_clear)

#endif
