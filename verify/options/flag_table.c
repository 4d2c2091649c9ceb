#include "options/flag_table.h"

#include "kernels/kernels.h"

const Flag COMMON_FLAGS[] = {
    // clang-format off
    [COMMON_LEVEL] = {"level", "LEVEL", "quick (seconds), full (the default) or deep (minutes)", GROUP_GATE, 0},
    [COMMON_INPUT] = {"input", "TYPE", "f32 for floats, or f64 for doubles", GROUP_INPUT, 0},
    [COMMON_GRID] = {"grid", "WxH", "a grid of points (default: the battery of hard inputs)", GROUP_DOMAIN, 0},
    [COMMON_FROM] = {"from", "X,Y", "the grid's first point (default: 0,0)", GROUP_DOMAIN, 0},
    [COMMON_STEP] = {"step", "S", "the grid's spacing (default: 1)", GROUP_DOMAIN, 0},
    [COMMON_ULPS] = {"ulps", "WxH", "a window of consecutive floats or doubles", GROUP_DOMAIN, 0},
    [COMMON_AROUND] = {"around", "X,Y", "the middle of that window", GROUP_DOMAIN, 0},
    [COMMON_AT] = {"at", "X,Y", "one point, with every answer explained", GROUP_DOMAIN, 0},
    [COMMON_BATTERY] = {"battery", "VERSION", "2 (default), or 1 for the points of release 0.1", GROUP_DOMAIN, 0},
    [COMMON_RANGE] = {"range", "MAX", "the battery's greatest coordinate (default: by the size, often 65536)", GROUP_DOMAIN, 0},
    [COMMON_HOSTILE] = {"hostile", NULL, "add non-finite and huge inputs to the battery", GROUP_DOMAIN, 0},
    [COMMON_POINTS] = {"points", "N", "the battery's size (default: 1048576)", GROUP_DOMAIN, 0},
    [COMMON_QUANTUM] = {"quantum", "Q", "the battery sends multiples of Q only", GROUP_DOMAIN, 0},
    [COMMON_IMPL] = {"impl", "NAME", "a built-in or, for a kernel, your FILE[:FUNCTION]; repeatable (default: all)", GROUP_IMPL, FLAG_REPEATS},
    [COMMON_EXPR] = {"expr", "EXPRESSION", "the call to make in the FILE before it, in its language", GROUP_USER_CODE, FLAG_FOR_USER_CODE | FLAG_FOLLOWS},
    [COMMON_CFLAGS] = {"cflags", "FLAGS", "more flags, sources and libraries for the compiler", GROUP_USER_CODE, FLAG_FOR_USER_CODE | FLAG_ANY_TEXT},
    [COMMON_EXEC] = {"exec", "COMMAND", "any program: a line of numbers in, a line out", GROUP_CHECK_ONLY, FLAG_REPEATS},
    [COMMON_PREFIX] = {"prefix", "TAG", "of its answers; other lines are passed over", GROUP_CHECK_ONLY, FLAG_ANY_TEXT},
    [COMMON_ANSWERS] = {"answers", "FILE", "recorded answers in CSV; its rows are the domain", GROUP_CHECK_ONLY, FLAG_REPEATS},
    [COMMON_TOLERANCE] = {"tolerance", "D", "the greatest depth that passes (default: rounding)", GROUP_USER_CODE, FLAG_FOR_USER_CODE | FLAG_REPLACES},
    [COMMON_STRICT_TIES] = {"strict-ties", NULL, "another tie convention fails too", GROUP_USER_CODE, FLAG_FOR_USER_CODE},
    [COMMON_TIMEOUT] = {"timeout", "S", "seconds without progress that count as a hang (default: 10)", GROUP_USER_CODE, FLAG_FOR_USER_CODE},
    [COMMON_DIRECTORY] = {"directory", "DIR", "read files and run your code there; outputs stay here", GROUP_CHECK_ONLY, FLAG_REPLACES},
    [COMMON_CALL] = {"call", "HOW", "call built-ins by batch (default), single, alone, list or flushed", GROUP_CHECK_ONLY, 0},
    [COMMON_ALL] = {"all", NULL, "every variant, working set, workload and thread count", GROUP_BENCH, 0},
    [COMMON_AGAINST] = {"against", "LIB.so", "time this build in turn with another of the library", GROUP_BENCH, 0},
    [COMMON_MAX_SLOWDOWN] = {"max-slowdown", "PCT", "how much slower than that it may be (default: 5)", GROUP_BENCH, 0},
    [COMMON_THREADS] = {"threads", "N", "default: one per core", GROUP_THREADS, 0},
    [COMMON_SHARD] = {"shard", "K/N", "do only part K of N, for `merge` to join", GROUP_SHARD, 0},
    [COMMON_OUT] = {"out", "DIR", "write the results there, for hexhit-report", GROUP_OUT, 0},
    [COMMON_JUNIT] = {"junit", "FILE", "write the verdicts as JUnit XML", GROUP_JUNIT, 0},
    [COMMON_JSON] = {"json", NULL, "print the results as JSON, and nothing else", GROUP_JSON, 0},
    [COMMON_VERBOSE] = {"verbose", NULL, "list each instruction set in the gate's table", GROUP_VERBOSE, 0},
    {0},
    // clang-format on
};

static void add_table(GPtrArray *flags, const Flag *table) {
    for (const Flag *flag = table; flag->name; flag++) {
        g_ptr_array_add(flags, (void *)flag);
    }
}

GPtrArray *all_flags(void) {
    GPtrArray *flags = g_ptr_array_new();
    for (const Kernel *const *kernel = KERNELS; *kernel; kernel++) {
        add_table(flags, (*kernel)->flags->table);
    }
    add_table(flags, COMMON_FLAGS);
    return flags;
}

bool kernel_has_flag(const Kernel *kernel, const Flag *flag) {
    const Flag *own = kernel->flags->table;
    while (own->name && !g_str_equal(own->name, flag->name)) {
        own++;
    }
    return own->name;
}
