/* The library's own implementations, as subjects. */
#ifndef HEXHIT_SUBJECT_BUILTIN_H
#define HEXHIT_SUBJECT_BUILTIN_H

#include "subject/calls.h"
#include "subject/subject.h"

typedef enum {
    CALL_BATCH,
    CALL_SINGLE,  /* one call per input: for `exact`, such as hexhit_pickf */
    CALL_ALONE,   /* each input fills a batch of its own, so that no other lane can cover for it */
    CALL_LIST,    /* if the kernel has one */
    CALL_FLUSHED, /* in all those ways, which must agree, while the CPU flushes subnormals to zero
                   */
} CallKind;

#define CALL_NAMES ((const char *const[]){"batch", "single", "alone", "list", "flushed", NULL})

/* NULL past the last. Those for other CPUs are among them. */
static inline const hexhit_impl *builtin_at(const Kernel *kernel, size_t index) {
    return hexhit_impl_at(kernel->calls->library_kernel, index);
}

/* NULL if there is none of that name. */
const hexhit_impl *builtin_find(const Kernel *kernel, const char *name);

/* Whether any built-in of the kernel takes the precision. */
static inline bool library_takes(const Kernel *kernel, const Precision *precision) {
    return precision == &F32 || hexhit_impl_promise_f64(builtin_find(kernel, "exact"));
}

/* One that cannot run here, or on this problem, opens with a skip_reason. */
Subject *builtin_open(const hexhit_impl *impl, const Problem *problem, CallKind call);

#endif
