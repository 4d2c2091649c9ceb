#include "sweep/run.h"

#include "model/digest.h"
#include "support/clock.h"
#include "sweep/plot_bins.h"
#include "sweep/ranks.h"

#include <hexhit/hexhit.h>

static json_t *encode_results(void *run) {
    return results_encode(((Run *)run)->results);
}

static bool absorb_results(void *value, json_t *document, GError **error) {
    Run *run = value;
    g_autoptr(Results) next = results_decode(document, "its result", run->kernels, error);
    return next && machines_match(&run->results->machine, &next->machine, true, error) &&
           results_merge(run->results, next, error);
}

static json_t *encode_plot(void *plot) {
    return plot_encode(plot);
}

static bool absorb_plot(void *plot, json_t *document, GError **error) {
    g_autoptr(Plot) next = plot_decode(document, "its plot data", error);
    return next && plot_merge(plot, next, error);
}

static bool gather_results(Run *run, GError **error) {
    return ranks_reduce(run, (Reduction){encode_results, absorb_results}, error);
}

bool run_begin(Run *run, double work, GError **error) {
    run->results->machine = machine_detect(hexhit_isa(), hexhit_version());
    run->shard =
        shard_within(run->results->shard, (uint64_t)rank_number() + 1, (uint64_t)rank_count());
    run->progress = progress_start(work / (double)run->shard.count);
    run->progress.on_terminal &= rank_number() == 0;
    run->work_per_point = 1;
    run->clock = clock_seconds();
    return gather_results(run,
                          error); /* to learn now, and not after hours, that the machines differ */
}

void run_add_check(Run *run, Check check, IndexRange range, size_t sharing) {
    check.range = range;
    check.has_range = run->shard.count > 1;
    check.seconds = (clock_seconds() - run->clock) / (double)sharing;
    run->clock += check.seconds;
    g_array_append_val(run->results->checks, check);
}

static void advance(void *context, uint64_t points) {
    Run *run = context;
    progress_advance(&run->progress, run->work_per_point * (double)points);
}

/* A tally keeps only the answers that are wrong, so the one answer of --at is asked for again. */
static void add_answer(Check *check, const Problem *problem, Subject *subject) {
    Example *answer = &check->answer;
    answer->sent = domain_input(&check->domain, problem, 0);
    const Input judged = problem_judged(problem, answer->sent);
    g_autoptr(Oracle) oracle = oracle_new(problem);
    answer->want = oracle_truth(oracle, &judged).want;
    check->has_answer = subject_answer_one(subject, problem, answer->sent, &answer->got);
}

/* The digest tells whether every answer was the one that is due at the first point. */
static void find_only_answer(Check *check, const Problem *problem, IndexRange range) {
    const Input first = problem_judged(problem, domain_input(&check->domain, problem, range.first));
    g_autoptr(Oracle) oracle = oracle_new(problem);
    check->only_answer = oracle_truth(oracle, &first).want;
    check->has_only_answer =
        check->tally.digest == digest_of_run(range.first, range.end, check->only_answer);
}

bool run_sweep(Run *run, const Problem *problem, const Domain *domain, const GPtrArray *subjects,
               GError **error) {
    const Sweep sweep = {problem,
                         domain,
                         (Subject *const *)subjects->pdata,
                         subjects->len,
                         run->shard,
                         run->threads,
                         run->folder ? plot_bins_new(problem, domain, subjects->len) : NULL,
                         advance,
                         run};
    g_autofree SweepResult *results = g_new(SweepResult, subjects->len);
    sweep_run(&sweep, results);
    g_autoptr(Plot) plot = sweep.bins ? plot_bins_finish(&sweep, results) : NULL;
    const size_t number = run->sweeps++;
    for (size_t i = 0; i < subjects->len; i++) {
        Check check = check_new(problem, domain, &sweep.subjects[i]->info, &results[i].tally,
                                results[i].error);
        check.sweep = number;
        if (domain->kind == DOMAIN_AT && check.tally.counts[COUNT_POINTS] > 0) {
            add_answer(&check, problem, sweep.subjects[i]);
        }
        const IndexRange range = shard_range(run->shard, domain_points(domain));
        if (check.has_coverage && check.status == STATUS_PASS && domain_points(domain) > 1) {
            find_only_answer(&check, problem, range);
        }
        run_add_check(run, check, range, subjects->len - i);
    }
    return !plot || (ranks_reduce(plot, (Reduction){encode_plot, absorb_plot}, error) &&
                     (rank_number() > 0 || plot_write(plot, run->folder, number, error)));
}

bool run_end(Run *run, GError **error) {
    const bool gathered = gather_results(run, error);
    progress_clear(&run->progress);
    return gathered;
}
