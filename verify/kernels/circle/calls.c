#include "subject/calls.h"
#include "kernels/circle/circle.h"

#define SIX(array) (array)[0], (array)[1], (array)[2], (array)[3], (array)[4], (array)[5]

static void batch(const hexhit_impl *impl, const hexhit_layout *layout, const Inputs *inputs,
                  void *const outputs[]) {
    (void)layout;
    hexhit_hitf_batch_with(impl, inputs->count, SIX(inputs->columns), outputs[0]);
}

static Answer single(const hexhit_layout *layout, const Precision *precision, const Input *pair) {
    (void)layout, (void)precision;
    const double *values = pair->values;
    return hit_answer(hexhit_hitf((float)values[0], (float)values[1], (float)values[2],
                                  (float)values[3], (float)values[4], (float)values[5]));
}

static size_t list(const hexhit_impl *impl, const Input *first, const Inputs *inputs,
                   uint32_t *indices) {
    const double *a = first->values;
    void *const *b = inputs->columns;
    size_t count = 0;
    hexhit_hitf_list_with(impl, (float)a[IN_AX], (float)a[IN_AY], (float)a[IN_AR], inputs->count,
                          b[IN_BX], b[IN_BY], b[IN_BR], indices, &count);
    return count;
}

static void user_batch(void (*function)(void), const Inputs *inputs, void *const outputs[]) {
    typedef void HitBatch(size_t, const void *, const void *, const void *, const void *,
                          const void *, const void *, uint8_t *);
    ((HitBatch *)function)(inputs->count, SIX(inputs->columns), outputs[0]);
}

const KernelCalls CIRCLE_CALLS = {HEXHIT_CIRCLE, NULL, batch, single, list, NULL, user_batch};
