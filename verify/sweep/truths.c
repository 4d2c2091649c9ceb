#include "sweep/truths.h"

#include "model/digest.h"

Truths truths_new(size_t capacity) {
    return (Truths){answers_new(capacity), .marks = g_malloc(capacity)};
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

static void fill(int32_t *values, size_t count, int32_t value) {
    for (size_t i = 0; i < count; i++) {
        values[i] = value;
    }
}

void truths_find(Truths *truths, Oracle *oracle, const Domain *domain, const Inputs *judged) {
    const uint64_t width = domain_is_lattice(domain) ? domain->width : 1;
    const bool counts_hits = oracle->problem->kernel->answer_type == ANSWER_HIT;
    *truths = (Truths){truths->want, .marks = truths->marks};
    memset(truths->marks, 0, judged->count);

    uint64_t row_end = width - judged->first % width;
    for (size_t i = 0, length = 0; i < judged->count; i += length) {
        row_end += i == row_end ? width : 0;
        const size_t left = MIN(row_end, judged->count) - i;
        const Input input = input_at(judged, i);
        const Truth truth = oracle_truth(oracle, &input);
        length = left == 1 || truth.tie ? 1 : run_length(oracle, judged, i, left, &input, truth);

        fill(truths->want.columns[0] + i, length, truth.want.outputs[0]);
        fill(truths->want.columns[1] + i, length, truth.want.outputs[1]);
        if (truth.tie || truth.off_map) {
            memset(truths->marks + i,
                   MARK_TIE * truth.tie | MARK_OFF_MAP * truth.off_map |
                       MARK_SKIPPED * truth.skipped,
                   length);
        }
        truths->has_skipped |= truth.skipped;
        truths->tie_count += truth.tie;
        truths->hit_count += counts_hits && truth.want.hit ? length : 0;
        truths->digest += digest_of_run(judged->first + i, judged->first + i + length, truth.want);
    }
}
