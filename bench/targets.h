/* Everything that can be timed: the registry's implementations, the peers, and the user's code. */
#ifndef HEXHIT_BENCH_TARGETS_H
#define HEXHIT_BENCH_TARGETS_H

#include "bench_kernel.h"
#include "options/request.h"

/* Its texts are never freed. */
typedef struct {
    const char *name;
    const BenchKernel *kernel;
    const Precision *precision;
    Role role;
    const char *isa;         /* of a variant; otherwise NULL */
    const char *skip_reason; /* why it cannot run here, or why its last skipped case was skipped */
    bool is_named;           /* by --impl */
    bool takes_only_pixels;
    BatchCalls calls;
    BatchFunction *search;   /* for all pairs; or NULL */
    const hexhit_impl *impl; /* of a built-in */

    /* The user's code has these in place of calls. It runs in the worker's process, so it may
     * crash, hang, print, or change the floating-point environment at any call. */
    Subject *worker;
    const char *failure;    /* once this is set, the code is called no more */
    double workers_seconds; /* that they have spent in timed calls */
} BenchTarget;

GPtrArray *targets_new(void);

/* Adds the built-ins and peers of the problem's kernel and precision, with those that cannot run
 * here. Those that take only floats are left out of doubles that are timed beside floats. */
void targets_add_kernel(GPtrArray *targets, const BenchProblem *problem);

/* Builds the code too. */
void targets_add_user_code(GPtrArray *targets, const BenchProblem *problem,
                           const SubjectRequest *code, const UserCodeOptions *options);

static inline bool target_serves(const BenchTarget *target, const BenchProblem *problem) {
    return target->kernel == problem->kernel && target->precision == problem->stated.precision;
}

/* The one that serves the problem, or NULL. */
BenchTarget *target_find(const GPtrArray *targets, const BenchProblem *problem, const char *name);

static inline const char *target_full_name(const BenchTarget *target) {
    return intern_printf("%s/%s", kernel_title(target->kernel, target->precision), target->name);
}

bool target_takes(const BenchTarget *target, Workload workload);

/* Sets what it promises for this problem. Returns NULL, or why it does not take the problem. */
const char *target_promise(const BenchTarget *target, const BenchProblem *problem,
                           Promise *promise);

BatchCalls library_calls(const LibraryCalls *library, const hexhit_impl *impl);

/* NULL if it is not offered. */
BatchFunction *workload_function(BatchCalls calls, Workload workload);

static inline BatchFunction *target_function(const BenchTarget *target, Workload workload) {
    return workload == PAIRS ? target->search : workload_function(target->calls, workload);
}

/* Lists the instruction sets that can run here and have peers, widest first. NULL past the last. */
const char *usable_isa(int index);

#endif
