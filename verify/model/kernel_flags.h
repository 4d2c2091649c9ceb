/* A kernel's problem, from flags and back. */
#ifndef HEXHIT_MODEL_KERNEL_FLAGS_H
#define HEXHIT_MODEL_KERNEL_FLAGS_H

#include "model/domain.h"
#include "support/flags.h"

typedef struct KernelFlags {
    const char *summary, *intro, *examples; /* for --help */
    const Flag *table;

    /* The problem has its kernel and precision, and is otherwise zero. If `is_replay`, fixed inputs
     * may be invalid. If it `is_partial` on entry, flags may be left out, and it stays so if any
     * are. An error is left in the flags. */
    void (*read)(Flags *flags, bool is_replay, Problem *problem);

    /* Appends the flags that give the problem again. */
    void (*append)(GString *command, const Problem *problem, const Domain *domain);

    /* A new object: a check's "layout". */
    struct json_t *(*to_json)(const Problem *problem);

    /* Changes the flags of `old` into those of `problem`, keeping to how they were given. May be
     * NULL. */
    void (*edit)(FlagEdits *edits, const Problem *old, const Problem *problem);
} KernelFlags;

#endif
