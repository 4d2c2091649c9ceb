#include "kernels/hex/hex.h"
#include "model/battery.h"
#include "sweep/plot_bins.h"

enum { FOLD_SIDE = 96 };

/* The box that holds the domain's finite points, as seen from the origin. */
static Box domain_box(const Problem *problem, const Domain *domain) {
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; domain->listed && i < domain->listed->count; i++) {
        const Input input = input_at(domain->listed, i);
        const Vector2 point = input_point(problem, &input);
        if (input_is_valid(problem->kernel, &input)) {
            box = (Box){{fmin(box.least.x, point.x), fmin(box.least.y, point.y)},
                        {fmax(box.most.x, point.x), fmax(box.most.y, point.y)}};
        }
    }
    box = domain->listed ? box : battery_box(domain, problem);
    const Vector2 origin = problem->origin;
    return (Box){{box.least.x - origin.x, box.least.y - origin.y},
                 {box.most.x - origin.x, box.most.y - origin.y}};
}

static View scatter_view(const Problem *problem, const Domain *domain) {
    const Box box = domain_box(problem, domain);
    const double size = feature_size(problem) / 2;
    const double farthest = fmax(fmax(-box.least.x, box.most.x), fmax(-box.least.y, box.most.y));
    const double side = fmax(fmax(box.most.x - box.least.x, box.most.y - box.least.y), size);
    const double reach = fmin(fmax(farthest, size), 0x1p30 * size);
    if (domain->listed && farthest == reach && side < reach / 4) {
        /* A log of one small place gets a linear map of that place. */
        const double unit = 1024 * reach;
        return (View){SCATTER_SIDE,
                      SCATTER_SIDE,
                      {{asinh(box.least.x / unit), asinh(box.least.y / unit)},
                       {asinh((box.least.x + side) / unit), asinh((box.least.y + side) / unit)}},
                      "asinh",
                      .unit = unit};
    }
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
