#include "results/plot.h"

static GArray *bins_new(void) {
    return g_array_new(false, true, sizeof(Bin));
}

Plot *plot_new(size_t subject_count) {
    Plot *plot = g_new0(Plot, 1);
    plot->domain_bins = bins_new();
    plot->size_bins = bins_new();
    plot->subject_count = subject_count;
    plot->subjects = g_new0(SubjectPlot, subject_count);
    plot->disagreements = g_new0(uint64_t, subject_count * subject_count);
    for (size_t i = 0; i < subject_count * VIEW_COUNT; i++) {
        plot->subjects[i / VIEW_COUNT].bins[i % VIEW_COUNT] = bins_new();
    }
    return plot;
}

void plot_free(Plot *plot) {
    for (size_t i = 0; i < plot->subject_count; i++) {
        const SubjectPlot *subject = &plot->subjects[i];
        for (int kind = 0; kind < VIEW_COUNT; kind++) {
            g_array_unref(subject->bins[kind]);
        }
        json_decref(subject->zooms);
    }
    g_array_unref(plot->domain_bins);
    g_array_unref(plot->size_bins);
    g_free(plot->subjects);
    g_free(plot->disagreements);
    g_free(plot);
}

static Bin bin_at(const GArray *bins, size_t i) {
    return i < bins->len ? g_array_index(bins, Bin, i) : (Bin){.number = UINT64_MAX};
}

/* Rounding to three digits keeps the order of maxima, so it may come before this or after. */
static void merge_bins(GArray **bins, const GArray *others) {
    GArray *merged = bins_new();
    for (size_t i = 0, j = 0; i < (*bins)->len || j < others->len;) {
        Bin bin = {.number = MIN(bin_at(*bins, i).number, bin_at(others, j).number)};
        const Bin own = bin_at(*bins, i).number == bin.number ? bin_at(*bins, i++) : bin;
        const Bin other = bin_at(others, j).number == bin.number ? bin_at(others, j++) : bin;
        for (int field = 0; field < FIELD_COUNT; field++) {
            bin.fields[field] = field < FIELD_DEPTH ? own.fields[field] + other.fields[field]
                                                    : MAX(own.fields[field], other.fields[field]);
        }
        g_array_append_val(merged, bin);
    }
    g_array_unref(*bins);
    *bins = merged;
}

static void merge_subject(SubjectPlot *subject, const SubjectPlot *other) {
    subject->failed |= other->failed;
    subject->digest = subject->failed ? 0 : subject->digest + other->digest;
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        merge_bins(&subject->bins[kind], other->bins[kind]);
        g_array_set_size(subject->bins[kind], subject->failed ? 0 : subject->bins[kind]->len);
    }
    const bool takes_worst =
        other->has_worst &&
        (!subject->has_worst || example_ranks_before(&other->worst, &subject->worst));
    if (takes_worst || subject->failed) {
        subject->worst = other->worst;
        subject->has_worst = !subject->failed;
        json_decref(subject->zooms);
        subject->zooms = subject->failed ? NULL : json_incref(other->zooms);
    }
}

static bool views_equal(const View *a, const View *b) {
    return a->width == b->width && a->height == b->height && a->bin_side == b->bin_side &&
           a->unit == b->unit && a->extent.most.x == b->extent.most.x &&
           a->extent.most.y == b->extent.most.y;
}

bool plot_merge(Plot *plot, const Plot *other, GError **error) {
    const size_t count = plot->subject_count;
    for (int kind = 0; kind < VIEW_COUNT; kind++) {
        if (count != other->subject_count ||
            !views_equal(&plot->views[kind], &other->views[kind])) {
            return fail(error, "it is of another sweep");
        }
    }
    merge_bins(&plot->domain_bins, other->domain_bins);
    merge_bins(&plot->size_bins, other->size_bins);
    for (size_t i = 0; i < count; i++) {
        merge_subject(&plot->subjects[i], &other->subjects[i]);
    }
    for (size_t i = 0; i < count * count; i++) {
        const bool failed = plot->subjects[i / count].failed || plot->subjects[i % count].failed;
        plot->disagreements[i] = failed ? 0 : plot->disagreements[i] + other->disagreements[i];
    }
    return true;
}
