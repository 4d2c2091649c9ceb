/* The bins of a sweep's plot while it runs. All threads add to the same ones. */
#ifndef HEXHIT_SWEEP_PLOT_BINS_H
#define HEXHIT_SWEEP_PLOT_BINS_H

#include "results/plot.h"
#include "sweep/sweep.h"

enum { SCATTER_SIDE = 128 };

/* Where a kernel's inputs lie in each view. A position of NaN has no place. */
typedef struct KernelPlot {
    /* The map of a domain that is no lattice. */
    View (*scatter_view)(const Problem *problem, const Domain *domain);
    Vector2 (*scatter_position)(const Problem *problem, const View *view, const Input *input);

    /* All inputs, folded onto one shape. */
    View (*fold_view)(const Problem *problem);
    Vector2 (*fold_position)(const Problem *problem, const Input *input, Answer want);

    /* The size that rounding errors grow with. The profile shows its log2. */
    double (*error_scale)(const Input *input);

    /* The widest zoom around the problem's fixed input. Its step is a 27th of *size, or less. */
    Vector2 (*zoom_middle)(const Problem *problem, double *size);
} KernelPlot;

typedef struct PlotBins PlotBins;

PlotBins *plot_bins_new(const Problem *problem, const Domain *domain, size_t subject_count);

void plot_bins_add_point(PlotBins *bins, uint64_t index, Input judged, bool is_tie);
void plot_bins_add_error(PlotBins *bins, size_t subject_number, Outcome outcome,
                         const Example *example);
void plot_bins_add_disagreements(PlotBins *bins, size_t a, size_t b, uint64_t count);

/* Frees the sweep's bins, and returns what they hold, with zooms on each subject's worst answer. */
Plot *plot_bins_finish(const Sweep *sweep, const SweepResult results[]);

#endif
