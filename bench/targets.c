#include "targets.h"

#define ISA_TEXT(unused, isa) #isa
static const char *const PEER_ISAS[] = {FOR_EACH_PEER_ISA(ISA_TEXT, )};

static const char ONLY_FLOATS[] = "takes only floats";
static const char NOT_INSTALLED[] = "not installed when this program was built";

static void target_free(void *element) {
    BenchTarget *target = element;
    g_clear_pointer(&target->worker, subject_close);
    g_free(target);
}

GPtrArray *targets_new(void) {
    return g_ptr_array_new_with_free_func(target_free);
}

static void add_target(GPtrArray *targets, const BenchProblem *problem, BenchTarget target) {
    target.kernel = problem->kernel;
    target.precision = problem->stated.precision;
    if (!problem->on_floats || target.skip_reason != ONLY_FLOATS) {
        g_ptr_array_add(targets, g_memdup2(&target, sizeof target));
    }
}

BatchCalls library_calls(const LibraryCalls *library, const hexhit_impl *impl) {
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    if (info.is_variant) { /* one point fills no vector */
        return (BatchCalls){.whole = library->with.whole, .list = library->with.list};
    }
    return info.grade == HEXHIT_EXACT ? library->plain : library->with;
}

static void add_built_in(GPtrArray *targets, const BenchProblem *problem, const hexhit_impl *impl) {
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    const int precision = precision_index(problem->stated.precision);
    BenchTarget target = {
        info.name, .role = ROLE_BUILT_IN, .isa = info.is_variant ? info.isa : NULL,
        .calls = library_calls(problem->kernel->library[precision], impl), .impl = impl};
    if (problem->kernel->pairs && info.grade == HEXHIT_EXACT) {
        target.search = problem->kernel->pairs->library;
    }
    if (precision == DOUBLES && !hexhit_impl_promise_f64(impl)) {
        target.skip_reason = ONLY_FLOATS;
    } else if (!info.runs_here) {
        target.skip_reason = "not for this CPU";
    }
    add_target(targets, problem, target);
}

/* The peers of an instruction set need no more of the CPU than the library's variant does. */
static bool runs_here(const char *isa) {
    const hexhit_kernel any_kernel = BENCH_KERNELS[0]->kernel->calls->library_kernel;
    return hexhit_impl_find(any_kernel, intern_printf("exact-%s", isa)) != NULL;
}

const char *usable_isa(int index) {
    for (int i = PEER_ISA_COUNT - 1; i >= 0; i--) {
        if (runs_here(PEER_ISAS[i]) && index-- == 0) {
            return PEER_ISAS[i];
        }
    }
    return NULL;
}

static void add_peer(GPtrArray *targets, const BenchProblem *problem, const char *name, Role role,
                     const char *isa, const BatchCalls *const builds[PRECISION_COUNT]) {
    const BatchCalls *calls = builds[precision_index(problem->stated.precision)];
    BenchTarget target = {isa ? intern_printf("%s-%s", name, isa) : name, .role = role, .isa = isa};
    if (!calls) {
        target.skip_reason = builds[FLOATS] ? ONLY_FLOATS : NOT_INSTALLED;
    } else if (isa && !runs_here(isa)) {
        target.skip_reason = "not for this CPU";
    } else {
        target.calls = *calls;
    }
    add_target(targets, problem, target);
}

static void add_search_peer(GPtrArray *targets, const BenchProblem *problem,
                            const OptionalPeer *peer) {
    const BatchCalls *calls = peer->calls[FLOATS];
    add_target(targets, problem,
               (BenchTarget){peer->name, .role = ROLE_PEER, .search = calls ? calls->whole : NULL,
                             .skip_reason = calls ? NULL : NOT_INSTALLED});
}

void targets_add_kernel(GPtrArray *targets, const BenchProblem *problem) {
    const BenchKernel *kernel = problem->kernel;
    for (size_t i = 0; builtin_at(kernel->kernel, i); i++) {
        add_built_in(targets, problem, builtin_at(kernel->kernel, i));
    }
    add_peer(targets, problem, "textbook", ROLE_PEER, NULL, kernel->textbook);
    int widest = 0;
    for (int i = 0; i < PEER_ISA_COUNT; i++) {
        for (const VectorPeer *peer = kernel->vector_peers; peer->name; peer++) {
            add_peer(targets, problem, peer->name, peer->role, PEER_ISAS[i], peer->variants[i]);
        }
        widest = runs_here(PEER_ISAS[i]) ? i : widest;
    }
    for (const VectorPeer *peer = kernel->vector_peers; peer->name; peer++) {
        add_peer(targets, problem, peer->name, peer->role, NULL, peer->variants[widest]);
    }
    for (const OptionalPeer *peer = kernel->optional_peers; peer && peer->name; peer++) {
        add_peer(targets, problem, peer->name, ROLE_PEER, NULL, peer->calls);
    }
    if (kernel->pairs && problem->stated.precision == &F32) {
        for (const OptionalPeer *peer = kernel->pairs->peers; peer->name; peer++) {
            add_search_peer(targets, problem, peer);
        }
    }
}

void targets_add_user_code(GPtrArray *targets, const BenchProblem *problem,
                           const SubjectRequest *code, const UserCodeOptions *options) {
    /* Files of one base name are told apart by their paths, but a slash divides a case's name. */
    g_autofree char *name = g_strdelimit(g_strdup(code->info.name), "/", '_');
    Subject *worker = worker_subject_open(&problem->stated, &code->source, code->info, options);
    add_target(
        targets, problem,
        (BenchTarget){intern(name), .role = ROLE_USER, .is_named = true,
                      .takes_only_pixels = worker->needs_integers || problem->stated.pixel_centres,
                      .worker = worker});
}

BenchTarget *target_find(const GPtrArray *targets, const BenchProblem *problem, const char *name) {
    for (unsigned i = 0; i < targets->len; i++) {
        BenchTarget *target = targets->pdata[i];
        if (target_serves(target, problem) && g_str_equal(target->name, name)) {
            return target;
        }
    }
    return NULL;
}

BatchFunction *workload_function(BatchCalls calls, Workload workload) {
    if (workload == LIST) {
        return calls.list;
    }
    return workload == SINGLE ? calls.single : calls.whole;
}

bool target_takes(const BenchTarget *target, Workload workload) {
    if (target->worker) {
        return target->takes_only_pixels
                   ? workload == PIXELS
                   : workload != SINGLE && workload != LIST && workload != PAIRS;
    }
    return target_function(target, workload) != NULL;
}

const char *target_promise(const BenchTarget *target, const BenchProblem *problem,
                           Promise *promise) {
    if (target->role == ROLE_BUILT_IN) {
        g_autoptr(Subject) subject = builtin_open(target->impl, &problem->plain, CALL_BATCH);
        *promise = subject->info.promise;
        return subject->info.skip_reason;
    }
    *promise = target->worker ? target->worker->info.promise
                              : promise_of_rounding(problem->plain.precision, false);
    if (target->role != ROLE_PEER) {
        return NULL;
    }
    promise->reach = problem->peer_reach;
    return problem->peer_skip_reason;
}
