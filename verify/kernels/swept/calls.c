#include "subject/calls.h"
#include "kernels/swept/swept.h"

#define FIVE(array) (array)[0], (array)[1], (array)[2], (array)[3], (array)[4]

/* The library takes only floats, and so is never asked about doubles. */
static hexhit_moversf movers_at(const Inputs *inputs, int first) {
    return (hexhit_moversf){FIVE(inputs->columns + first)};
}

static hexhit_moverf first_mover(hexhit_moversf all) {
    return (hexhit_moverf){*all.xs, *all.ys, *all.rs, *all.dxs, *all.dys};
}

static void batch(const hexhit_impl *impl, const hexhit_layout *layout, const Inputs *inputs,
                  void *const outputs[]) {
    (void)layout;
    hexhit_sweptf_batch_with(impl, inputs->count, movers_at(inputs, MOVER_A),
                             movers_at(inputs, MOVER_B), outputs[0]);
}

static Answer single(const hexhit_layout *layout, const Inputs *inputs) {
    (void)layout;
    return hit_answer(hexhit_sweptf(first_mover(movers_at(inputs, MOVER_A)),
                                    first_mover(movers_at(inputs, MOVER_B))));
}

static void user_batch(void (*function)(void), const Inputs *inputs, void *const outputs[]) {
    typedef const void *Column;
    typedef void SweptBatch(size_t, Column, Column, Column, Column, Column, Column, Column, Column,
                            Column, Column, uint8_t *);
    ((SweptBatch *)function)(inputs->count, FIVE(inputs->columns + MOVER_A),
                             FIVE(inputs->columns + MOVER_B), outputs[0]);
}

const KernelCalls SWEPT_CALLS = {
    .library_kernel = HEXHIT_SWEPT, .batch = batch, .single = single, .user_batch = user_batch};
