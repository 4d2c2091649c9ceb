#include "subject/harness_parts.h"
#include "subject/language.h"

#define EACH_PART(X)                                                                               \
    X(LUA_HARNESS_ANSWERS_LUA)                                                                     \
    X(LUA_HARNESS_CHANNEL_LUA)                                                                     \
    X(LUA_HARNESS_COMPAT_LUA)                                                                      \
    X(LUA_HARNESS_DESCRIBE_LUA)                                                                    \
    X(LUA_HARNESS_DOUBTS_LUA)                                                                      \
    X(LUA_HARNESS_LOAD_LUA)                                                                        \
    X(LUA_HARNESS_MISSING_LUA)                                                                     \
    X(LUA_HARNESS_VALUES_LUA)                                                                      \
    X(LUA_HARNESS_WORKER_LUA)

extern const char LUA_HARNESS_LUA[];
EACH_PART(DECLARE_HARNESS_PART)
static const HarnessPart PARTS[] = {EACH_PART(HARNESS_PART)};

static void command(const UserFunction *function, Launch *launch) {
    launch_add_tool(launch, "LUA", "lua5.4");
    launch_add(launch, PAYLOAD_PATH, NULL);
    add_harness_parts(launch, PARTS, G_N_ELEMENTS(PARTS));
    launch_add(launch, function->source->path, NULL);
    add_harness_arguments(function, launch);
}

static bool build(const UserFunction *function, int *payload_fd, GError **error) {
    (void)function;
    return write_harness(LUA_HARNESS_LUA, payload_fd, error);
}

const Language LUA_LANGUAGE = {
    .extensions = {".lua"},
    .usual_extensions = 1,
    .build = build,
    .command = command,
    .advice = "Install Lua (in Debian, the package lua5.4), or name it in LUA",
};
