/* Judges tests of a moving circle a against the library's exact one. Circle b is at rest. */
#include "glue.h"

/* The public calls cannot tell a graze from an overlap, so this borrows their arithmetic. */
#include "swept/swept_last_tier.h"

static hexhit_moverf mover;

void explorer_use_mover(float x, float y, float r, float dx, float dy) {
    mover = (hexhit_moverf){x, y, r, dx, dy};
}

static hexhit_moverf at_rest(float x, float y, float r) {
    return (hexhit_moverf){.x = x, .y = y, .r = r};
}

bool explorer_swept(float bx, float by, float br) {
    return hexhit_sweptf(mover, at_rest(bx, by, br));
}

double explorer_swept_time(float bx, float by, float br) {
    return hexhit_swept_timef(mover, at_rest(bx, by, br));
}

bool explorer_is_graze(float bx, float by, float br) {
    return hexhit_swept_slack_sign(mover, at_rest(bx, by, br)) == 0;
}

hexhit_status explorer_judge_swept(const hexhit_impl *impl, size_t n, float by, float br) {
    static float constants[8][ROW_CAPACITY];
    static uint8_t answers[ROW_CAPACITY];
    static uint8_t truths[ROW_CAPACITY];
    if (n > ROW_CAPACITY) {
        return HEXHIT_TOO_MANY;
    }
    const hexhit_moversf a = {repeat(mover.x, n, constants[0]), repeat(mover.y, n, constants[1]),
                              repeat(mover.r, n, constants[2]), repeat(mover.dx, n, constants[3]),
                              repeat(mover.dy, n, constants[4])};
    const float *zeros = repeat(0, n, constants[5]);
    const hexhit_moversf b = {explorer_row.xs, repeat(by, n, constants[6]),
                              repeat(br, n, constants[7]), zeros, zeros};
    const hexhit_status status = hexhit_sweptf_batch_with(impl, n, a, b, answers);
    if (status != HEXHIT_OK) {
        return status;
    }
    hexhit_sweptf_batch(n, a, b, truths);
    for (size_t i = 0; i < n; i++) {
        verdict found = judge_hit(answers[i], truths[i]);
        if (found == VERDICT_FALSE_MISS && explorer_is_graze(b.xs[i], by, br)) {
            found = VERDICT_OTHER_TIE;
        }
        explorer_row.verdicts[i] = (uint8_t)found;
    }
    return HEXHIT_OK;
}
