#include "subject/calls.h"
#include "kernels/circle/circle.h"

#define SIX(array) (array)[0], (array)[1], (array)[2], (array)[3], (array)[4], (array)[5]
#define CIRCLE(type, columns)                                                                      \
    *(const type *)(columns)[0], *(const type *)(columns)[1], *(const type *)(columns)[2]

static void batch(const hexhit_impl *impl, const hexhit_layout *layout, const Inputs *inputs,
                  void *const outputs[]) {
    (void)layout;
    if (inputs->precision == &F32) {
        hexhit_hitf_batch_with(impl, inputs->count, SIX(inputs->columns), outputs[0]);
    } else {
        hexhit_hit_batch_with(impl, inputs->count, SIX(inputs->columns), outputs[0]);
    }
}

static Answer single(const hexhit_layout *layout, const Inputs *inputs) {
    (void)layout;
    void *const *a = inputs->columns;
    void *const *b = a + IN_BX;
    return hit_answer(inputs->precision == &F32 ? hexhit_hitf(CIRCLE(float, a), CIRCLE(float, b))
                                                : hexhit_hit(CIRCLE(double, a), CIRCLE(double, b)));
}

static size_t list(const hexhit_impl *impl, const Inputs *shared, const Inputs *inputs,
                   uint32_t *indices) {
    void *const *b = inputs->columns + IN_BX;
    size_t count = 0;
    if (inputs->precision == &F32) {
        hexhit_hitf_list_with(impl, CIRCLE(float, shared->columns), inputs->count, b[0], b[1], b[2],
                              indices, &count);
    } else {
        hexhit_hit_list_with(impl, CIRCLE(double, shared->columns), inputs->count, b[0], b[1], b[2],
                             indices, &count);
    }
    return count;
}

static void user_batch(void (*function)(void), const Inputs *inputs, void *const outputs[]) {
    typedef void HitBatch(size_t, const void *, const void *, const void *, const void *,
                          const void *, const void *, uint8_t *);
    ((HitBatch *)function)(inputs->count, SIX(inputs->columns), outputs[0]);
}

const KernelCalls CIRCLE_CALLS = {HEXHIT_CIRCLE, NULL, batch, single, list, NULL, user_batch};
