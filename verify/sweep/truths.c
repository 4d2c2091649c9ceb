#include "sweep/truths.h"

#include "model/digest.h"

enum { FILL_STEP = 16, RUNS_AT_ONCE = 256 };

Truths truths_new(size_t capacity) {
    return (Truths){answers_new(capacity + FILL_STEP), .marks = g_malloc(capacity)};
}

void truths_clear(Truths *truths) {
    answers_clear(&truths->want);
    g_free(truths->marks);
}

/* How many of the row's `count` points, from `start` on, share the truth of the first. That is at
 * least one, and may be fewer than all that do. */
static size_t run_length(Oracle *oracle, const Inputs *inputs, size_t start, size_t count,
                         const Input *first, Truth truth) {
    const KernelOracle *calls = oracle->problem->kernel->oracle;
    const int x = oracle->problem->kernel->x_column;
    const void *xs = inputs->columns[x];
    const double spacing =
        (column_at(inputs->precision, xs, start + count - 1) - first->values[x]) /
        (double)(count - 1);
    /* The hint only says where to look first. The usual miss is by one, through a tie. */
    const double steps = (calls->run_end_hint(oracle, first, truth) - first->values[x]) / spacing;
    size_t last = steps < (double)(count - 1) ? (size_t)MAX(steps, 0) : count - 1;
    Input later = *first;
    for (int misses = 0; last > 0; last = misses++ == 0 ? last - 1 : last / 2) {
        later.values[x] = column_at(inputs->precision, xs, start + last);
        if (calls->run_continues(oracle, first, truth, &later)) {
            break;
        }
    }
    return last + 1;
}

/* In whole steps, and so past the run's end. What is left there, the next run writes over. */
static void fill(int32_t *values, size_t count, int32_t value) {
    for (size_t first = 0; first < count; first += FILL_STEP) {
        for (size_t i = 0; i < FILL_STEP; i++) {
            values[first + i] = value;
        }
    }
}

static inline void add_run(Truths *truths, const Inputs *judged, size_t start, TruthRun run) {
    fill(truths->want.columns[0] + start, run.length, run.want.outputs[0]);
    fill(truths->want.columns[1] + start, run.length, run.want.outputs[1]);
    truths->digest +=
        digest_of_run(judged->first + start, judged->first + start + run.length, run.want);
}

/* Each of these two takes some of the row's `count` points from `start` on, and returns how many.
 */

static size_t add_clear_runs(Truths *truths, Oracle *oracle, const Inputs *judged, size_t start,
                             size_t count) {
    const Inputs row = inputs_slice(judged, start, count);
    TruthRun runs[RUNS_AT_ONCE];
    const size_t found =
        oracle->problem->kernel->oracle->clear_runs(oracle, &row, runs, RUNS_AT_ONCE);
    size_t length = 0;
    for (size_t i = 0; i < found; length += runs[i++].length) {
        add_run(truths, judged, start + length, runs[i]);
    }
    return length;
}

static size_t add_any_run(Truths *truths, Oracle *oracle, const Inputs *judged, size_t start,
                          size_t count) {
    const Input input = input_at(judged, start);
    const Truth truth = oracle_truth(oracle, &input);
    const size_t length =
        count == 1 || truth.tie ? 1 : run_length(oracle, judged, start, count, &input, truth);
    add_run(truths, judged, start, (TruthRun){length, truth.want});
    if (truth.tie || truth.off_map) {
        memset(truths->marks + start,
               MARK_TIE * truth.tie | MARK_OFF_MAP * truth.off_map | MARK_SKIPPED * truth.skipped,
               length);
    }
    truths->has_skipped |= truth.skipped;
    truths->tie_count += truth.tie;
    const bool counts_hits = oracle->problem->kernel->answer_type == ANSWER_HIT;
    truths->hit_count += counts_hits && truth.want.hit ? length : 0;
    return length;
}

void truths_find(Truths *truths, Oracle *oracle, const Domain *domain, const Inputs *judged) {
    const uint64_t width = domain_is_lattice(domain) ? domain->width : 1;
    *truths = (Truths){truths->want, .marks = truths->marks};
    memset(truths->marks, 0, judged->count);

    uint64_t row_end = width - judged->first % width;
    for (size_t i = 0; i < judged->count; row_end += width) {
        for (const size_t end = MIN(row_end, judged->count); i < end;) {
            if (end - i > 1 && oracle->problem->kernel->oracle->clear_runs) {
                i += add_clear_runs(truths, oracle, judged, i, end - i);
            }
            i += i < end ? add_any_run(truths, oracle, judged, i, end - i) : 0;
        }
    }
}
