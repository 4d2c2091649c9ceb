#include "gate/contract.h"

#include "gate/guarded_call.h"
#include "model/gate_plan.h"
#include "model/rng.h"
#include "results/command.h"

enum {
    /* Three blocks of the widest instruction set, a vector more, and a remainder. */
    SHORT_LIMIT = 3 * 64 + 16 + 3,
    /* Past the span over which doubtful points are gathered. */
    LONG_LENGTH = 2 * 16384 + 77,
    /* Past the length from which the vector code takes a batch to lie in main memory. */
    LONGEST_LENGTH = (1 << 21) + 77,
    PLAIN_SAMPLES = 251, /* a prime, so that each comes to stand in every lane */
    ALIGNMENTS = 64,
};

typedef struct {
    GuardedCaller caller;
    CallKind call;
    Samples plain, hard, row;
    size_t longest; /* the row that this implementation gets */
    uint64_t points;
    const char *breach; /* the first thing that went wrong */
} Contract;

/* The exact ones are held to the truth, and the others to their own answer to a single input. */
static void add_sample(Samples *samples, Subject *single, Oracle *oracle, Input input) {
    const Problem *problem = oracle->problem;
    input = input_rounded(problem, input);
    Answer due = oracle_truth(oracle, &input).want;
    if (single->info.promise.kind != PROMISE_EXACT) {
        subject_answer_one(single, problem, input, &due);
    }
    const size_t i = samples->sent.count++;
    set_input(&samples->sent, i, input);
    set_answer(&samples->due, i, due);
    samples->is_binding[i] = reach_needed(problem, &input) <= single->info.promise.reach;
}

static void make_samples(Contract *contract, Subject *single) {
    const Problem *problem = &contract->caller.problem;
    g_autoptr(Oracle) oracle = oracle_new(problem);
    Rng rng = rng_seeded(0);
    contract->plain.sent.count = contract->hard.sent.count = 0;
    for (int i = 0; i < PLAIN_SAMPLES; i++) {
        const double x = rng_uniform(&rng, -110, 110);
        add_sample(&contract->plain, single, oracle,
                   problem_input(problem, (Vector2){x, rng_uniform(&rng, -110, 110)}));
    }
    for (int i = 0; i < HARD_INPUTS; i++) {
        add_sample(&contract->hard, single, oracle, problem->kernel->gate->hard_input(problem, i));
    }
}

/* Even an empty list needs a first input. */
static void fill_plain(Contract *contract, size_t n) {
    samples_copy(&contract->row, 0, &contract->plain, 7 * n, MAX(n, 1));
}

static void try_row(Contract *contract, size_t n, int place) {
    if (contract->breach) {
        return;
    }
    contract->points += n;
    const char *breach = guarded_call(&contract->caller, contract->call, &contract->row, n, place);
    if (breach) {
        const char *where = place > AGAINST_START
                                ? intern_printf("at alignment %d", place)
                                : intern_printf("with a guard page just %s the arrays",
                                                place == AGAINST_END ? "after" : "before");
        contract->breach =
            intern_printf("in a %s of %zu, %s: %s", CALL_NAMES[contract->call], n, where, breach);
    }
}

static void try_lengths(Contract *contract, bool every_alignment) {
    for (size_t n = 0; n <= SHORT_LIMIT; n++) {
        fill_plain(contract, n);
        for (int place = AGAINST_END; place < (every_alignment ? ALIGNMENTS : 1); place++) {
            try_row(contract, n, place);
        }
        /* The fallbacks have their own ways to overrun: a hard last element, and then all hard. */
        samples_copy(&contract->row, n - (n > 0), &contract->hard, n, 1);
        try_row(contract, n, AGAINST_END);
        samples_copy(&contract->row, 0, &contract->hard, n, n);
        try_row(contract, n, AGAINST_END);
    }
}

static void try_lanes(Contract *contract) {
    for (size_t number = 0; number < HARD_INPUTS; number++) {
        for (size_t lane = 0; lane < SHORT_LIMIT; lane++) {
            fill_plain(contract, SHORT_LIMIT);
            samples_copy(&contract->row, lane, &contract->hard, number, 1);
            try_row(contract, SHORT_LIMIT, AGAINST_END);
        }
    }
}

static void try_long_row(Contract *contract, size_t n, size_t hard_spacing) {
    fill_plain(contract, n);
    for (size_t i = 0; i < n; i += hard_spacing) {
        samples_copy(&contract->row, i, &contract->hard, i, 1);
    }
    try_row(contract, n, AGAINST_END);
}

static void try_problem(Contract *contract, Problem problem, bool is_first) {
    const KernelCalls *calls = problem.kernel->calls;
    g_autoptr(Subject) single = builtin_open(contract->caller.impl, &problem, CALL_SINGLE);
    if (single->info.skip_reason) {
        return;
    }
    contract->caller.problem = problem;
    if (calls->prepare) {
        calls->prepare(&problem, &contract->caller.layout);
    }
    make_samples(contract, single);
    const bool is_vectorised = single->info.isa;
    for (int lists = 0; lists <= (calls->list != NULL); lists++) {
        contract->call = lists ? CALL_LIST : CALL_BATCH;
        try_lengths(contract, is_first);
        if (is_first || is_vectorised) {
            try_lanes(contract);
            try_long_row(contract, LONG_LENGTH, 3);
            try_long_row(contract, is_first && !lists ? contract->longest : LONG_LENGTH, 1021);
        }
    }
}

static void try_problems(Contract *contract, const Kernel *kernel, const Precision *precision) {
    const hexhit_impl_info info = hexhit_impl_describe(contract->caller.impl);
    contract->longest =
        info.is_variant && info.grade == HEXHIT_EXACT ? LONGEST_LENGTH : LONG_LENGTH;

    begin_catching_faults();
    for (int i = 0; i < kernel->gate->contract_problems; i++) {
        try_problem(contract, kernel->gate->contract_problem(precision, i), i == 0);
    }
    end_catching_faults();
}

static bool check_contract(Run *run, Contract *contract, const Kernel *kernel,
                           const Precision *precision, const hexhit_impl *impl) {
    contract->caller.impl = impl;
    contract->points = 0;
    contract->breach = NULL;
    try_problems(contract, kernel, precision);

    const Problem first = kernel->gate->contract_problem(precision, 0);
    g_autoptr(Subject) subject = builtin_open(impl, &first, CALL_BATCH);
    SubjectInfo info = subject->info;
    info.promise = (Promise){.kind = PROMISE_EXACT, .text = "the calling contract"};
    /* Every shard must know that the code is safe to run, but only the first counts the points. */
    if (run->shard.number > 1 && !contract->breach && !info.skip_reason) {
        contract->points = 0;
        info.skip_reason = "it is counted in the first shard";
    }
    Check check = check_new(&first, &(Domain){.kind = DOMAIN_CONTRACT}, &info,
                            &(Tally){.counts[COUNT_POINTS] = contract->points}, (SubjectError){0});
    check.layout = "{}";
    check.command =
        intern_printf(VERIFY_PROGRAM " contract%s%s", precision_flag(precision), info.flags);
    check.broken_contract = contract->breach;
    check.status = contract->breach ? STATUS_FAIL : check.status;
    run_add_check(run, check, (IndexRange){0, 0}, 1);
    return !contract->breach;
}

/* Its implementations share one set of arrays: the first touch of a page costs more than a check.
 */
static bool check_kernel(Run *run, const Kernel *kernel, const Precision *precision,
                         const char *const names[]) {
    const Problem problem = kernel->gate->contract_problem(precision, 0);
    Contract contract = {.plain = samples_new(&problem, PLAIN_SAMPLES),
                         .hard = samples_new(&problem, HARD_INPUTS),
                         .row = samples_new(&problem, LONGEST_LENGTH)};
    for (size_t i = 0; i < G_N_ELEMENTS(contract.caller.areas); i++) {
        contract.caller.areas[i] = guarded_new(guarded_area_size(LONGEST_LENGTH));
    }
    bool is_kept = true;
    const hexhit_impl *impl;
    for (size_t i = 0; (impl = builtin_at(kernel, i)); i++) {
        if (!names || g_strv_contains(names, hexhit_impl_describe(impl).name)) {
            is_kept &= check_contract(run, &contract, kernel, precision, impl);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(contract.caller.areas); i++) {
        guarded_free(contract.caller.areas[i]);
    }
    samples_clear(&contract.plain);
    samples_clear(&contract.hard);
    samples_clear(&contract.row);
    return is_kept;
}

bool check_contracts(Run *run, const Precision *precision, const char *const names[]) {
    bool is_kept = true;
    for (const Kernel *const *kernel = run->kernels; *kernel; kernel++) {
        is_kept &=
            !library_takes(*kernel, precision) || check_kernel(run, *kernel, precision, names);
    }
    return is_kept;
}
