#include "gate/samples.h"

Samples samples_new(const Problem *problem, size_t capacity) {
    return (Samples){inputs_new(problem, capacity), answers_new(capacity), g_new(bool, capacity)};
}

void samples_clear(Samples *samples) {
    inputs_clear(&samples->sent);
    answers_clear(&samples->due);
    g_free(samples->is_binding);
}

void samples_copy(Samples *to, size_t at, const Samples *from, size_t first, size_t count) {
    const size_t size = to->sent.precision->size;
    first %= from->sent.count;
    for (size_t length = 0; count > 0; at += length, count -= length, first = 0) {
        length = MIN(count, from->sent.count - first);
        for (int column = 0; column < to->sent.width; column++) {
            memcpy((char *)to->sent.columns[column] + at * size,
                   (const char *)from->sent.columns[column] + first * size, length * size);
        }
        for (int output = 0; output < MAX_OUTPUTS; output++) {
            memcpy(to->due.columns[output] + at, from->due.columns[output] + first,
                   length * sizeof(int32_t));
        }
        memcpy(to->is_binding + at, from->is_binding + first, length);
    }
}
