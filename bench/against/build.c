#include "against/build.h"

#include "support/descriptors.h"
#include "support/machine.h"

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LIBRARY_MIB = 64 };

GBytes *read_build(const char *path, GError **error) {
    struct stat file;
    if (stat(path, &file) != 0) {
        fail_on_file(error, "read", path);
        return NULL;
    }
    if (!S_ISREG(file.st_mode) || file.st_size > MAX_LIBRARY_MIB << 20) {
        fail(error, "--against %s: expected the file libhexhit.so, of at most %d MiB", path,
             MAX_LIBRARY_MIB);
        return NULL;
    }
    char *content = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &content, &size, error) ? g_bytes_new_take(content, size)
                                                             : NULL;
}

/* ISO C has no cast from dlsym's result to a function pointer. */
static AnyFunction *find_function(void *handle, const char *symbol) {
    AnyFunction *function = NULL;
    memcpy(&function, &(void *){dlsym(handle, symbol)}, sizeof function);
    return function;
}

#define FIND(build, name) ((__typeof__(&(name)))find_function((build)->handle, #name))

static const char *path_of(const Build *build) {
    return intern_printf("/dev/fd/%d", build->fd);
}

bool build_load(Build *build, GBytes *bytes, const char *name, GError **error) {
    size_t size = 0;
    const void *content = g_bytes_get_data(bytes, &size);
    *build = (Build){.fd = nameless_file("")};
    if (build->fd < 0 || write(build->fd, content, size) != (ssize_t)size) {
        close_fd(&build->fd);
        return fail_on_file(error, "copy", name);
    }
    build->handle = dlopen(path_of(build), RTLD_NOW | RTLD_LOCAL);
    if (!build->handle) {
        const char *cause = dlerror();
        const size_t skipped =
            g_str_has_prefix(cause, path_of(build)) ? strlen(path_of(build)) + strlen(": ") : 0;
        close_fd(&build->fd);
        return fail(error, "%s cannot be loaded as a shared library: %s", name, cause + skipped);
    }
    flush_subnormals(false); /* one that was linked with -ffast-math has just turned that on */
    if (!FIND(build, hexhit_version) || !FIND(build, hexhit_isa) ||
        !FIND(build, hexhit_impl_find)) {
        return fail(error, "%s is not a build of libhexhit.so. To time your own code, use --impl",
                    name);
    }
    build->version = intern(FIND(build, hexhit_version)());
    build->isa = intern(FIND(build, hexhit_isa)());
    return true;
}

void build_unload(Build *build) {
    if (!build->handle) {
        return;
    }
    dlclose(g_steal_pointer(&build->handle));
    /* The loader knows a library by its path. If this one stays, no other may get its number. */
    if (!dlopen(path_of(build), RTLD_NOW | RTLD_NOLOAD)) {
        close_fd(&build->fd);
    }
}

/* `exact` is reached by the plain calls, and any other implementation by a batch call `_with`. */
static EntryPoint entry_point(const BenchCase *bench_case) {
    const BenchTarget *target = bench_case->target;
    const EntryPoints *entries =
        &target->kernel->library[precision_index(target->precision)]->entries;
    const bool is_plain = g_str_equal(target->name, "exact");
    switch (bench_case->workload) {
    case SINGLE:
        return is_plain ? entries->single : (EntryPoint){0};
    case LIST:
        return is_plain ? entries->list : (EntryPoint){0};
    case PAIRS:
        return target->kernel->pairs->entry;
    default:
        return is_plain ? entries->whole : entries->whole_with;
    }
}

bool build_bind(const Build *build, const BenchCase *bench_case, LoadedCall *call) {
    const BenchTarget *target = bench_case->target;
    const BenchKernel *kernel = target->kernel;
    const EntryPoint entry = entry_point(bench_case);
    *call =
        (LoadedCall){.call = entry.call,
                     .function = entry.symbol ? find_function(build->handle, entry.symbol) : NULL};
    if (!call->function) {
        return false;
    }
    if (bench_case->workload == PAIRS) {
        AnyFunction *workspace = find_function(build->handle, kernel->pairs->workspace_symbol);
        if (!workspace) {
            return false;
        }
        call->workspace = g_malloc(((size_t(*)(size_t))workspace)(bench_case->points));
    }
    call->impl = FIND(build, hexhit_impl_find)(kernel->kernel->calls->library_kernel, target->name);
    return call->impl && (!kernel->make_layout ||
                          kernel->make_layout(find_function, build->handle,
                                              &bench_case->problem->plain, &call->layout));
}

void loaded_call_clear(LoadedCall *call) {
    g_clear_pointer(&call->workspace, g_free);
}
