/* The flags that are no kernel's own, and the readers that fill a request from them. */
#ifndef HEXHIT_OPTIONS_FLAG_TABLE_H
#define HEXHIT_OPTIONS_FLAG_TABLE_H

#include "model/kernel_flags.h"
#include "options/request.h"

enum {
    COMMON_LEVEL,
    COMMON_INPUT,
    COMMON_GRID,
    COMMON_FROM,
    COMMON_STEP,
    COMMON_ULPS,
    COMMON_AROUND,
    COMMON_AT,
    COMMON_BATTERY,
    COMMON_RANGE,
    COMMON_HOSTILE,
    COMMON_POINTS,
    COMMON_QUANTUM,
    COMMON_IMPL,
    COMMON_EXPR,
    COMMON_CFLAGS,
    COMMON_EXEC,
    COMMON_PREFIX,
    COMMON_ANSWERS,
    COMMON_TOLERANCE,
    COMMON_STRICT_TIES,
    COMMON_TIMEOUT,
    COMMON_DIRECTORY,
    COMMON_CALL,
    COMMON_ALL,
    COMMON_AGAINST,
    COMMON_MAX_SLOWDOWN,
    COMMON_THREADS,
    COMMON_SHARD,
    COMMON_OUT,
    COMMON_JUNIT,
    COMMON_JSON,
    COMMON_VERBOSE
};

extern const Flag COMMON_FLAGS[];

#define FLAG(name) (&COMMON_FLAGS[COMMON_##name])

/* A new array of every flag, the kernels' included, in the order of --help. */
GPtrArray *all_flags(void);

bool kernel_has_flag(const Kernel *kernel, const Flag *flag);
bool takes_flag(const CommandSyntax *syntax, const Flag *flag); /* parse.c */
const char *kernel_names(void); /* request.c: as a sentence lists them */

/* An error is left in the request's flags. */
void read_domain(Request *request);                                /* domain_flags.c */
void read_subjects(Request *request, const CommandSyntax *syntax); /* subject_flags.c */

#endif
