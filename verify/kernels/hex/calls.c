#include "kernels/hex/calls.h"

#include "kernels/hex/hex.h"
#include "subject/calls.h"

hexhit_status make_library_layout(LayoutMakers makers, const Problem *problem,
                                  hexhit_layout *result) {
    static const unsigned COORDS[] = {0, HEXHIT_ODD, HEXHIT_EVEN, HEXHIT_DOUBLED};
    const Layout *layout = layout_of(problem);
    const unsigned flags = COORDS[layout->coords] | (layout->flat ? HEXHIT_FLAT : 0);
    return layout->size != 0
               ? makers.regular(result, layout->size, layout->origin_x, layout->origin_y, flags)
               : makers.tile(result, layout->width, layout->height, layout->side, layout->origin_x,
                             layout->origin_y, flags);
}

static hexhit_status prepare(const Problem *problem, hexhit_layout *result) {
    return make_library_layout((LayoutMakers){hexhit_layout_regular, hexhit_layout_tile}, problem,
                               result);
}

static void batch(const hexhit_impl *impl, const hexhit_layout *layout, const Inputs *inputs,
                  void *const outputs[]) {
    const void *xs = inputs->columns[IN_X];
    const void *ys = inputs->columns[IN_Y];
    if (inputs->precision == &F32) {
        hexhit_pickf_batch_with(impl, layout, inputs->count, xs, ys, outputs[0], outputs[1]);
    } else {
        hexhit_pick_batch_with(impl, layout, inputs->count, xs, ys, outputs[0], outputs[1]);
    }
}

static Answer single(const hexhit_layout *layout, const Inputs *inputs) {
    const void *x = inputs->columns[IN_X];
    const void *y = inputs->columns[IN_Y];
    const hexhit_cell cell = inputs->precision == &F32
                                 ? hexhit_pickf(layout, *(const float *)x, *(const float *)y)
                                 : hexhit_pick(layout, *(const double *)x, *(const double *)y);
    return cell_answer(cell.col, cell.row);
}

/* The library knows nothing of maps, or of the conventions for naming cells. */
static void apply_conventions(const Problem *problem, Answers *answers, size_t count) {
    const Layout *layout = layout_of(problem);
    const Layout plain = layout_plain(layout);
    const bool differs = layout->flip_y || layout->swap || layout->axes.first ||
                         layout->first != 0 || layout->off_map != OFF_MAP_ANY;
    for (size_t i = 0; differs && i < count; i++) {
        Site cell;
        if (layout_site(&plain, answer_at(answers, i), &cell)) {
            set_answer(answers, i, layout_due(layout, layout_name(layout, cell)));
        }
    }
}

static void user_batch(void (*function)(void), const Inputs *inputs, void *const outputs[]) {
    typedef void PickBatch(size_t, const void *, const void *, int32_t *, int32_t *);
    ((PickBatch *)function)(inputs->count, inputs->columns[IN_X], inputs->columns[IN_Y], outputs[0],
                            outputs[1]);
}

const KernelCalls HEX_CALLS = {HEXHIT_HEX, prepare,           batch,     single,
                               NULL,       apply_conventions, user_batch};
