#include "kernels/hex/hex.h"
#include "model/battery.h"
#include "sweep/plot_bins.h"

enum { FOLD_SIDE = 96 };

/* How far from the origin, along an axis, the domain's points go. */
static double domain_reach(const Problem *problem, const Domain *domain) {
    const Vector2 origin = problem->origin;
    if (domain->kind == DOMAIN_BATTERY) {
        const Box box = battery_box(domain, problem);
        return fmax(fmax(origin.x - box.least.x, box.most.x - origin.x),
                    fmax(origin.y - box.least.y, box.most.y - origin.y));
    }
    double reach = 0;
    for (size_t i = 0; i < domain->listed->count; i++) {
        const Input input = input_at(domain->listed, i);
        const double far =
            fmax(fabs(input.values[IN_X] - origin.x), fabs(input.values[IN_Y] - origin.y));
        reach = isfinite(far) ? fmax(reach, far) : reach;
    }
    return reach;
}

static View scatter_view(const Problem *problem, const Domain *domain) {
    const double size = feature_size(problem) / 2;
    const double reach = fmin(fmax(domain_reach(problem, domain), size), 0x1p30 * size);
    /* A world that the bins can resolve is mapped within 3% of linearly. */
    const double unit = 4 * (reach <= SCATTER_SIDE / 2.0 * size ? reach : size);
    const double half = asinh(reach / unit);
    return (View){
        SCATTER_SIDE, SCATTER_SIDE, {{-half, -half}, {half, half}}, "asinh", .unit = unit};
}

/* Linear near the origin, and logarithmic far away. */
static Vector2 scatter_position(const Problem *problem, const View *view, const Input *input) {
    return (Vector2){asinh((input->values[IN_X] - problem->origin.x) / view->unit),
                     asinh((input->values[IN_Y] - problem->origin.y) / view->unit)};
}

static View fold_view(const Problem *problem) {
    const HexShape shape = layout_shape(layout_of(problem));
    const Vector2 half =
        layout_transpose(layout_of(problem), (Vector2){shape.half_width, shape.tip});
    return (View){FOLD_SIDE, FOLD_SIDE, .extent = {{-half.x, -half.y}, half}};
}

/* The offset from the centre of the cell that is due. */
static Vector2 fold_position(const Problem *problem, const Input *input, Answer want) {
    const Layout *layout = layout_of(problem);
    Site cell;
    if (!layout_site(layout, want, &cell)) {
        return (Vector2){NAN, NAN};
    }
    const HexShape shape = layout_shape(layout);
    const Vector2 centre = layout_transpose(
        layout, (Vector2){shape.half_width * (double)cell.n, shape.pitch * (double)cell.r});
    return (Vector2){input->values[IN_X] - layout->origin_x - centre.x,
                     input->values[IN_Y] - layout->origin_y - centre.y};
}

static Vector2 zoom_middle(const Problem *problem, double *size) {
    *size = feature_size(problem);
    return input_point(problem, &problem->fixed);
}

const KernelPlot HEX_PLOT = {scatter_view,  scatter_position, fold_view,
                             fold_position, input_magnitude,  zoom_middle};
