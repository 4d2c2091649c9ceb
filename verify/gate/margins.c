#include "gate/margins.h"

#include "model/gate_plan.h"
#include "model/kernel_flags.h"
#include "model/rng.h"
#include "results/codec.h"
#include "results/command.h"
#include "subject/builtin.h"
#include "sweep/sweep.h"

static GPtrArray *open_subjects(const Problem *problem) {
    GPtrArray *subjects = g_ptr_array_new_with_free_func(subject_close);
    const hexhit_impl *impl;
    for (size_t i = 0; (impl = builtin_at(problem->kernel, i)); i++) {
        if (hexhit_impl_describe(impl).grade != HEXHIT_SPECIMEN) {
            g_ptr_array_add(subjects, builtin_open(impl, problem, CALL_BATCH));
        }
    }
    g_ptr_array_add(subjects,
                    builtin_open(builtin_find(problem->kernel, "exact"), problem, CALL_SINGLE));
    return subjects;
}

static void run_probe(const Problem *probe, uint64_t index, Tally totals[]) {
    const Domain point = domain_at(probe, input_point(probe, &probe->fixed));
    g_autoptr(GPtrArray) subjects = open_subjects(probe);
    g_autofree SweepResult *results = g_new(SweepResult, subjects->len);
    sweep_run(
        &(Sweep){probe, &point, (Subject *const *)subjects->pdata, subjects->len, .threads = 1},
        results);
    for (size_t i = 0; i < subjects->len; i++) {
        Tally *tally = &results[i].tally;
        tally->examples[0].index = tally->breach.index = index;
        tally->digest *= mix_bits(index) | 1;
#pragma omp critical(hexhit_margins)
        tally_merge(&totals[i], tally);
    }
}

static void place_example(const Check *check, Example *example) {
    const Problem probe = check->kernel->gate->margin_probe(check->precision, example->index);
    example->layout = object_text(check->kernel->flags->to_json(&probe));
    set_replay(example, &probe, check->info.flags);
}

static void check_kernel(Run *run, const Kernel *kernel, const Precision *precision,
                         uint64_t probes) {
    const Problem usual = kernel->gate->contract_problem(precision, 0); /* on which all can run */
    g_autoptr(GPtrArray) subjects = open_subjects(&usual);
    Tally *totals = g_new0(Tally, subjects->len);
    const IndexRange range = shard_range(run->shard, probes);
#pragma omp parallel for num_threads(run->threads) schedule(dynamic, 64) default(none)             \
    firstprivate(range, kernel, precision, totals)
    for (uint64_t index = range.first; index < range.end; index++) {
        const Problem probe = kernel->gate->margin_probe(precision, index);
        run_probe(&probe, index, totals);
    }
    const Domain domain = {DOMAIN_MARGINS, .points = probes};
    for (size_t i = 0; i < subjects->len; i++) {
        Check check = check_new(&usual, &domain, &((Subject *)subjects->pdata[i])->info, &totals[i],
                                (SubjectError){0});
        check.layout = "{}";
        check.command = intern_printf(VERIFY_PROGRAM " --level %s", run->results->gate.level);
        for (size_t j = 0; j < check.tally.example_count; j++) {
            place_example(&check, &check.tally.examples[j]);
        }
        if (check.tally.has_breach) {
            place_example(&check, &check.tally.breach);
        }
        run_add_check(run, check, range, subjects->len - i);
    }
    g_free(totals);
}

void check_margins(Run *run, uint64_t probes) {
    for (const Precision *const *precision = PRECISIONS; *precision; precision++) {
        for (const Kernel *const *kernel = run->kernels; *kernel; kernel++) {
            if ((*kernel)->gate->margin_probe && library_takes(*kernel, *precision)) {
                check_kernel(run, *kernel, *precision, probes);
            }
        }
    }
}
