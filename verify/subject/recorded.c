#include "subject/recorded.h"

#include "model/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    subject base;
    const recording *rows;
    size_t first_row;
} recorded;

static bool recall(subject *base, int thread, const inputs *sent, answers *given, fault *failure) {
    (void)thread;
    const recorded *self = (const recorded *)base;
    const uint64_t first = self->first_row + sent->first;
    if (first + sent->count > self->rows->sent.count) {
        snprintf(failure->message, sizeof failure->message, "it was asked past its last row");
        return false;
    }
    memcpy(given->cols, self->rows->given.cols + first, sent->count * sizeof(int32_t));
    memcpy(given->rows, self->rows->given.rows + first, sent->count * sizeof(int32_t));
    return true;
}

static void close_recorded(subject *base) {
    free((void *)base->who.name);
    free(base);
}

subject *recorded_open(const recording *rows, size_t first_row, identity who) {
    recorded *self = allocate(1, sizeof *self);
    who.name = format_text("%s", who.name);
    *self = (recorded){
        .base = {.who = who, .is_recorded = true, .answer = recall, .close = close_recorded},
        .rows = rows,
        .first_row = first_row};
    return &self->base;
}
