#include "subject/recorded.h"

#include "model/digest.h"

typedef struct {
    Subject base;
    const Recording *recording;
    size_t first_row;
} Recorded;

static bool look_up(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                    SubjectError *error) {
    (void)thread;
    const Recorded *self = (const Recorded *)subject;
    const uint64_t first = self->first_row + inputs->first;
    if (first + inputs->count > self->recording->inputs.count) {
        *error = (SubjectError){"it was asked past its last row", NO_INDEX};
        return false;
    }
    for (int output = 0; output < MAX_OUTPUTS; output++) {
        memcpy(answers->columns[output], self->recording->answers.columns[output] + first,
               inputs->count * sizeof(int32_t));
    }
    return true;
}

Subject *recorded_open(const Recording *recording, size_t first_row, SubjectInfo info) {
    const Inputs *inputs = &recording->inputs;
    for (int output = 0; output < MAX_OUTPUTS; output++) {
        info.fingerprint = fingerprint_bytes(info.fingerprint, recording->answers.columns[output],
                                             inputs->count * sizeof(int32_t));
    }
    for (int column = 0; column < inputs->width; column++) {
        info.fingerprint = fingerprint_bytes(info.fingerprint, inputs->columns[column],
                                             inputs->count * inputs->precision->size);
    }
    Recorded *self = g_new(Recorded, 1);
    *self = (Recorded){{info, .is_recorded = true, .answer = look_up}, recording, first_row};
    return &self->base;
}
