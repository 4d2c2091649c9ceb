#include "sweep/plot_bins.h"

#include "sweep/zoom.h"

#include <stdatomic.h>

enum { PROFILE_OCTAVES = 150 };

typedef _Atomic uint64_t Counter;

/* Each view has one more bin at its end, for inputs that have no place in it. */
struct PlotBins {
    const Problem *problem;
    const Domain *domain;
    size_t subject_count;
    View views[VIEW_COUNT];
    Counter *domain_counters, *size_counters; /* FIELD_COUNT to a bin, like the next */
    Counter *(*subject_counters)[VIEW_COUNT];
    Counter *disagreements; /* subject by subject, above the diagonal */
};

static size_t bin_count(const View *view) {
    return view->width * view->height + 1;
}

static View lattice_view(const Domain *domain) {
    /* A screen keeps its detail. Larger domains show no detail at either size. */
    const uint64_t most_bins = domain_points(domain) <= 1 << 22 ? 1024 : 512;
    const uint64_t side = (MAX(domain->width, domain->height) + most_bins - 1) / most_bins;
    return (View){(domain->width + side - 1) / side, (domain->height + side - 1) / side,
                  .scale = "lattice", .bin_side = side};
}

PlotBins *plot_bins_new(const Problem *problem, const Domain *domain, size_t subject_count) {
    const KernelPlot *projection = problem->kernel->plot;
    PlotBins *bins = g_new(PlotBins, 1);
    *bins =
        (PlotBins){problem, domain, subject_count,
                   .views = {domain_is_lattice(domain) ? lattice_view(domain)
                                                       : projection->scatter_view(problem, domain),
                             projection->fold_view(problem),
                             {4 * PROFILE_OCTAVES, 1,
                              .extent = {{-PROFILE_OCTAVES, 0}, {PROFILE_OCTAVES, 1}}}}};
    bins->domain_counters = g_new0(Counter, bin_count(&bins->views[VIEW_MAP]) * FIELD_COUNT);
    bins->size_counters = g_new0(Counter, bin_count(&bins->views[VIEW_PROFILE]) * FIELD_COUNT);
    bins->disagreements = g_new0(Counter, subject_count * subject_count);
    bins->subject_counters = g_malloc_n(subject_count, sizeof *bins->subject_counters);
    for (size_t i = 0; i < subject_count * VIEW_COUNT; i++) {
        bins->subject_counters[i / VIEW_COUNT][i % VIEW_COUNT] =
            g_new0(Counter, bin_count(&bins->views[i % VIEW_COUNT]) * FIELD_COUNT);
    }
    return bins;
}

static size_t clamped_bin(double value, double least, double most, size_t count) {
    return (size_t)fmin(fmax((value - least) / (most - least) * (double)count, 0),
                        (double)(count - 1));
}

/* Positions beyond the extent go to its border. */
static size_t bin_number(const View *view, Vector2 position) {
    if (isnan(position.x) || isnan(position.y)) {
        return bin_count(view) - 1;
    }
    return clamped_bin(position.y, view->extent.least.y, view->extent.most.y, view->height) *
               view->width +
           clamped_bin(position.x, view->extent.least.x, view->extent.most.x, view->width);
}

static size_t map_bin_number(const PlotBins *bins, uint64_t index, const Input *judged) {
    const View *map = &bins->views[VIEW_MAP];
    if (map->bin_side == 0) {
        return bin_number(
            map, bins->problem->kernel->plot->scatter_position(bins->problem, map, judged));
    }
    const uint64_t width = bins->domain->width;
    return index / width / map->bin_side * map->width + index % width / map->bin_side;
}

static size_t profile_bin_number(const PlotBins *bins, const Input *judged) {
    const Kernel *kernel = bins->problem->kernel;
    const double scale = kernel->plot->error_scale(judged);
    return bin_number(
        &bins->views[VIEW_PROFILE],
        (Vector2){scale > 0 && input_is_valid(kernel, judged) ? log2(scale) : NAN, 0});
}

static void counter_add(Counter *counter, uint64_t amount) {
    if (amount > 0) {
        atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
    }
}

static void counter_raise(Counter *counter, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t seen = atomic_load_explicit(counter, memory_order_relaxed);
    while (isfinite(value) && seen < bits && !atomic_compare_exchange_weak(counter, &seen, bits)) {
    }
}

void plot_bins_add_point(PlotBins *bins, uint64_t index, Input judged, bool is_tie) {
    Counter *fields = bins->domain_counters + map_bin_number(bins, index, &judged) * FIELD_COUNT;
    counter_add(&fields[FIELD_TIES], is_tie);
    if (!domain_is_lattice(bins->domain)) {
        Counter *sized = bins->size_counters + profile_bin_number(bins, &judged) * FIELD_COUNT;
        counter_add(&fields[FIELD_POINTS], 1);
        counter_add(&sized[FIELD_POINTS], 1);
    }
}

void plot_bins_add_error(PlotBins *bins, size_t subject_number, Outcome outcome,
                         const Example *example) {
    const Problem *problem = bins->problem;
    const Kernel *kernel = problem->kernel;
    const Input input = problem_judged(problem, example->sent);
    const size_t numbers[VIEW_COUNT] = {
        map_bin_number(bins, example->index, &input),
        bin_number(&bins->views[VIEW_FOLD],
                   kernel->plot->fold_position(problem, &input, example->want)),
        profile_bin_number(bins, &input),
    };
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        Counter *fields =
            bins->subject_counters[subject_number][kind] + numbers[kind] * FIELD_COUNT;
        if (outcome == OUTCOME_OTHER_TIE) {
            counter_add(&fields[FIELD_TIES_OTHER], 1);
            continue;
        }
        counter_add(&fields[FIELD_WRONG], 1);
        counter_add(&fields[FIELD_FALSE_HITS],
                    kernel->answer_type == ANSWER_HIT && !example->want.hit);
        counter_raise(&fields[FIELD_DEPTH], example->depth);
        counter_raise(&fields[FIELD_ALLOWED], kind == VIEW_PROFILE ? example->allowed : 0);
    }
}

void plot_bins_add_disagreements(PlotBins *bins, size_t a, size_t b, uint64_t count) {
    counter_add(&bins->disagreements[a * bins->subject_count + b], count);
}

/* Appends the bins that are not empty. */
static void collect(GArray *kept, const View *view, const Counter *counters) {
    for (size_t number = 0; number < bin_count(view); number++) {
        const Counter *fields = counters + number * FIELD_COUNT;
        if (fields[0] || fields[1] || fields[2]) {
            const Bin bin = {number, {fields[0], fields[1], fields[2], fields[3], fields[4]}};
            g_array_append_val(kept, bin);
        }
    }
}

Plot *plot_bins_finish(const Sweep *sweep, const SweepResult results[]) {
    PlotBins *bins = sweep->bins;
    const size_t count = bins->subject_count;
    Plot *plot = plot_new(count);
    memcpy(plot->views, bins->views, sizeof plot->views);
    collect(plot->domain_bins, &bins->views[VIEW_MAP], bins->domain_counters);
    collect(plot->size_bins, &bins->views[VIEW_PROFILE], bins->size_counters);
    for (size_t a = 0; a < count; a++) {
        const Tally *tally = &results[a].tally;
        SubjectPlot *subject = &plot->subjects[a];
        subject->name = sweep->subjects[a]->info.name;
        subject->digest = tally->digest;
        subject->failed = results[a].error.message;
        subject->has_worst = tally->example_count > 0;
        subject->worst = tally->examples[0];
        subject->zooms =
            subject->has_worst ? zoom_on(sweep, sweep->subjects[a], subject->worst.sent) : NULL;
        for (int kind = 0; kind < VIEW_COUNT; kind++) {
            /* A subject that failed midway has bins, but no counts for them to add up to. */
            if (tally->counts[COUNT_WRONG] + tally->counts[COUNT_TIES_OTHER] > 0) {
                collect(subject->bins[kind], &bins->views[kind], bins->subject_counters[a][kind]);
            }
            g_free((void *)bins->subject_counters[a][kind]);
        }
        for (size_t b = 0; b < count; b++) {
            const bool both_answered =
                tally->counts[COUNT_POINTS] && results[b].tally.counts[COUNT_POINTS];
            plot->disagreements[a * count + b] =
                both_answered ? bins->disagreements[MIN(a, b) * count + MAX(a, b)] : 0;
        }
    }
    g_free((void *)bins->subject_counters);
    g_free((void *)bins->disagreements);
    g_free((void *)bins->domain_counters);
    g_free((void *)bins->size_counters);
    g_free(bins);
    return plot;
}
