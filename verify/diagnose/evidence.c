#include "diagnose/evidence.h"

#include "diagnose/hypotheses.h"
#include "model/battery.h"

enum {
    SAMPLE_POINTS = 6144,
    MOST_ROWS_KEPT = 1024,    /* by one search of a record */
    MOST_RECORD_BATCHES = 512 /* a longer record is read in evenly spaced parts */
};

static bool is_whole(Input point) {
    bool whole = true;
    for (int column = 0; column < MAX_INPUTS; column++) {
        whole &= point.values[column] == floor(point.values[column]);
    }
    return whole;
}

static bool is_extreme(const Setup *setup, const Input *point, Truth truth) {
    /* The squares of greater numbers overflow, once a few are added. */
    const double limit = setup->domain.hostile
                             ? 2 * battery_reach(&setup->domain, &setup->problem)
                             : precision_square_limit(setup->problem.precision) / 4;
    return (truth.want.col == NO_CELL && !truth.off_map) ||
           reach_needed(&setup->problem, point) > limit;
}

static double default_tolerance(Problem problem, const Precision *precision, const Input *point) {
    problem.precision = precision;
    return fmin(rounding_depth(&problem, point), tolerance_cap(&problem, point));
}

Observation unanswered(const Evidence *evidence, Input point) {
    const Setup *setup = &evidence->setup;
    const double rounding = default_tolerance(setup->problem, setup->problem.precision, &point);
    return (Observation){.point = point,
                         .rounding = rounding,
                         .float_rounding = default_tolerance(setup->problem, &F32, &point),
                         .printing_error = printing_error(evidence->digits, &point),
                         .example.allowed = setup->promise.kind == PROMISE_TOLERANCE
                                                ? setup->promise.absolute
                                                : rounding};
}

static void observe(Evidence *evidence, Input sent, Answer got, bool is_own) {
    const Setup *setup = &evidence->setup;
    const Input point = problem_judged(&setup->problem, sent);
    const Truth truth = oracle_truth(evidence->oracle, &point);
    double depth;
    const Outcome outcome = oracle_judge(evidence->oracle, &point, truth, got, &depth);
    if (outcome == OUTCOME_SKIPPED ||
        reach_needed(&setup->problem, &point) > setup->promise.reach ||
        evidence->count == MAX_OBSERVATIONS) {
        return;
    }
    Observation observation = unanswered(evidence, point);
    observation.example =
        (Example){0, sent, got, truth.want, depth, .allowed = observation.example.allowed};
    observation.fails = outcome == OUTCOME_OTHER_TIE
                            ? setup->promise.strict_ties
                            : depth == NO_DEPTH || depth > observation.example.allowed;
    observation.is_tie = truth.tie;
    observation.is_whole = is_whole(sent);
    observation.is_own = is_own;
    observation.is_extreme = is_extreme(setup, &point, truth);
    evidence->observations[evidence->count++] = observation;
}

static bool ask(Evidence *evidence, const Inputs *sent, Answers *answers) {
    SubjectError error;
    evidence->is_broken = evidence->is_broken ||
                          (sent->count > 0 &&
                           !evidence->subject->answer(evidence->subject, 0, sent, answers, &error));
    return !evidence->is_broken;
}

static bool observe_batch(Evidence *evidence, const Inputs *sent, bool is_own) {
    g_auto(Answers) answers = answers_new(sent->count + 1);
    const bool answered = ask(evidence, sent, &answers);
    for (size_t i = 0; answered && i < sent->count; i++) {
        observe(evidence, input_at(sent, i), answer_at(&answers, i), is_own);
    }
    return answered;
}

bool evidence_probe(Evidence *evidence, const Inputs *probes) {
    return evidence->count + probes->count <= MAX_OBSERVATIONS &&
           observe_batch(evidence, probes, false);
}

size_t evidence_recall_failures(Evidence *evidence) {
    const Setup *setup = &evidence->setup;
    const Tally *tally = evidence->tally;
    const size_t first = evidence->count;
    g_auto(Inputs) sent = inputs_new(&setup->problem, FAILURE_SAMPLE);
    for (size_t i = 0; i < tally->sample_count; i++) {
        sent.first = tally->sample[i];
        set_input(&sent, sent.count++, domain_input(&setup->domain, &setup->problem, sent.first));
        /* A record answers for consecutive rows only. */
        if (evidence->subject->is_recorded || i + 1 == tally->sample_count) {
            observe_batch(evidence, &sent, true);
            sent.count = 0;
        }
    }
    size_t failures = 0;
    for (size_t i = first; i < evidence->count; i++) {
        failures += evidence->observations[i].fails;
    }
    return failures;
}

static void search_record(Evidence *evidence, RowFilter *is_wanted, void *context, size_t most) {
    const Problem *problem = &evidence->setup.problem;
    const uint64_t rows = domain_points(&evidence->setup.domain);
    const uint64_t stride = MAX_BATCH * (rows / MAX_BATCH / MOST_RECORD_BATCHES + 1);
    const size_t end = evidence->count + most;
    g_auto(Inputs) sent = inputs_new(problem, MAX_BATCH);
    g_auto(Answers) answers = answers_new(MAX_BATCH);
    for (; sent.first < rows && evidence->count < end; sent.first += stride) {
        sent.count = MIN(rows - sent.first, MAX_BATCH);
        domain_fill(&evidence->setup.domain, problem, &sent);
        const bool answered = ask(evidence, &sent, &answers);
        for (size_t i = 0; answered && i < sent.count && evidence->count < end; i++) {
            const Input input = input_at(&sent, i);
            if (is_wanted(context, problem_judged(problem, input), answer_at(&answers, i))) {
                observe(evidence, input, answer_at(&answers, i), true);
            }
        }
    }
}

void evidence_search_record(Evidence *evidence, RowFilter *is_wanted, void *context) {
    search_record(evidence, is_wanted, context, MOST_ROWS_KEPT);
}

/* A record cannot be probed, so its sample is made richer in failures than the record is. */
typedef struct {
    Evidence *evidence;
    Rng rng;
    double share, share_of_failures;
} RecordSampler;

static bool is_sampled(void *context, Input point, Answer got) {
    RecordSampler *sampler = context;
    const double roll = rng_uniform(&sampler->rng, 0, 1);
    if (roll < sampler->share || roll >= sampler->share_of_failures) {
        return roll < sampler->share;
    }
    const Setup *setup = &sampler->evidence->setup;
    double depth;
    const Outcome outcome =
        oracle_judge(sampler->evidence->oracle, &point,
                     oracle_truth(sampler->evidence->oracle, &point), got, &depth);
    return outcome == OUTCOME_WRONG
               ? depth >= promise_allowance(&setup->promise, &setup->problem, &point)
               : outcome == OUTCOME_OTHER_TIE && setup->promise.strict_ties &&
                     !sampler->evidence->tally;
}

static void sample_record(Evidence *evidence) {
    const double failures = evidence->tally ? (double)evidence->tally->counts[COUNT_BEYOND] : 0;
    RecordSampler sampler = {.evidence = evidence,
                             .rng = rng_seeded(1),
                             .share = 2.0 * SAMPLE_POINTS /
                                      (double)domain_points(&evidence->setup.domain),
                             .share_of_failures = MOST_ROWS_KEPT / (failures + 1)};
    search_record(evidence, is_sampled, &sampler, 3 * SAMPLE_POINTS);
    evidence->digits = count_digits(evidence);
    for (size_t i = 0; i < evidence->count; i++) {
        Observation *observation = &evidence->observations[i];
        observation->printing_error = printing_error(evidence->digits, &observation->point);
    }
}

/* One input from each of as many equal parts of the domain. */
static void sample_domain(Evidence *evidence) {
    const Setup *setup = &evidence->setup;
    const uint64_t points = domain_points(&setup->domain);
    g_auto(Inputs) sent = inputs_new(&setup->problem, SAMPLE_POINTS);
    sent.count = MIN(points, SAMPLE_POINTS);
    for (size_t i = 0; i < sent.count; i++) {
        const uint64_t first = points * i / sent.count;
        const uint64_t index = first + mix_bits(i) % (points * (i + 1) / sent.count - first);
        set_input(&sent, i, domain_input(&setup->domain, &setup->problem, index));
    }
    observe_batch(evidence, &sent, true);
}

/* Code that was only checked on whole numbers may be meant for nothing else. */
static double probe_quantum(const Evidence *evidence) {
    const Setup *setup = &evidence->setup;
    bool whole = feature_size(&setup->problem) >= 8;
    for (size_t i = 0; i < evidence->count; i++) {
        whole &= evidence->observations[i].is_whole;
    }
    whole |= evidence->subject->needs_integers || setup->problem.pixel_centres;
    return whole ? fmax(1, ceil(setup->domain.quantum)) : setup->domain.quantum;
}

Evidence *evidence_gather(const Setup *setup, Subject *subject, const Tally *tally) {
    Evidence *evidence = g_new(Evidence, 1);
    *evidence = (Evidence){.setup = *setup, .subject = subject, .tally = tally};
    evidence->oracle = oracle_new(&evidence->setup.problem);
    evidence->observations = g_new(Observation, MAX_OBSERVATIONS);
    if (tally && tally->has_breach) {
        observe(evidence, tally->breach.sent, tally->breach.got, true);
    }
    for (size_t i = 0; tally && i < tally->example_count; i++) {
        observe(evidence, tally->examples[i].sent, tally->examples[i].got, true);
    }
    if (subject->is_recorded) {
        sample_record(evidence);
    } else {
        sample_domain(evidence);
    }
    evidence->quantum = probe_quantum(evidence);
    return evidence;
}

void evidence_free(Evidence *evidence) {
    oracle_free(evidence->oracle);
    g_free(evidence->observations);
    g_free(evidence);
}
