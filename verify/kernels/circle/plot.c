#include "kernels/circle/circle.h"
#include "sweep/plot_bins.h"

enum { ANGLE_BINS = 180 };

static View scatter_view(const Problem *problem, const Domain *domain) {
    (void)problem, (void)domain;
    return (View){SCATTER_SIDE, SCATTER_SIDE, {{-2, -2}, {2, 2}}, .scale = "radii"};
}

/* B's offset from A, in radius sums. */
static Vector2 scatter_position(const Problem *problem, const View *view, const Input *pair) {
    (void)problem, (void)view;
    return (Vector2){centre_offset(pair).x / radius_sum(pair),
                     centre_offset(pair).y / radius_sum(pair)};
}

static View fold_view(const Problem *problem) {
    (void)problem;
    return (View){ANGLE_BINS, 1, .extent = {{-180, 0}, {180, 1}}};
}

/* The angle of B from A, in degrees. */
static Vector2 fold_position(const Problem *problem, const Input *pair, Answer want) {
    (void)problem, (void)want;
    return (Vector2){atan2(centre_offset(pair).y, centre_offset(pair).x) * 180 / G_PI, 0};
}

static Vector2 zoom_middle(const Problem *problem, double *size) {
    *size = radius_sum(&problem->fixed);
    return (Vector2){problem->fixed.values[IN_AX], problem->fixed.values[IN_AY]};
}

const KernelPlot CIRCLE_PLOT = {scatter_view,  scatter_position, fold_view,
                                fold_position, radius_sum,       zoom_middle};
