/* Judges circle tests against the library's exact one. */
#include "glue.h"

/* The public calls cannot tell touching from overlapping, so this borrows their arithmetic. */
#include "circle/last_tier.h"

bool explorer_is_tangent(float ax, float ay, float ar, float bx, float by, float br) {
    return hexhit_slack_sign((f64_circle){ax, ay, ar}, (f64_circle){bx, by, br}) == 0;
}

bool explorer_hit(const hexhit_impl *impl, float ax, float ay, float ar, float bx, float by,
                  float br) {
    uint8_t hit = 0;
    return hexhit_hitf_batch_with(impl, 1, &ax, &ay, &ar, &bx, &by, &br, &hit) == HEXHIT_OK && hit;
}

hexhit_status explorer_judge_hits(const hexhit_impl *impl, size_t n, float ay, float ar, float bx,
                                  float by, float br) {
    static float constants[5][ROW_CAPACITY];
    static uint8_t answers[ROW_CAPACITY];
    static uint8_t truths[ROW_CAPACITY];
    if (n > ROW_CAPACITY) {
        return HEXHIT_TOO_MANY;
    }
    const float *axs = explorer_row.xs;
    const float *ays = repeat(ay, n, constants[0]);
    const float *ars = repeat(ar, n, constants[1]);
    const float *bxs = repeat(bx, n, constants[2]);
    const float *bys = repeat(by, n, constants[3]);
    const float *brs = repeat(br, n, constants[4]);
    const hexhit_status status =
        hexhit_hitf_batch_with(impl, n, axs, ays, ars, bxs, bys, brs, answers);
    if (status != HEXHIT_OK) {
        return status;
    }
    hexhit_hitf_batch(n, axs, ays, ars, bxs, bys, brs, truths);
    for (size_t i = 0; i < n; i++) {
        verdict found = judge_hit(answers[i], truths[i]);
        if (found == VERDICT_FALSE_MISS && explorer_is_tangent(axs[i], ay, ar, bx, by, br)) {
            found = VERDICT_OTHER_TIE;
        }
        explorer_row.verdicts[i] = (uint8_t)found;
    }
    return HEXHIT_OK;
}
