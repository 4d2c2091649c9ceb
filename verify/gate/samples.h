/* Inputs in columns, each with what an implementation must answer wherever it stands. */
#ifndef HEXHIT_GATE_SAMPLES_H
#define HEXHIT_GATE_SAMPLES_H

#include "model/problem.h"

typedef struct {
    Inputs sent;
    Answers due;
    bool *is_binding; /* false beyond its promise, where any answer will do */
} Samples;

Samples samples_new(const Problem *problem, size_t capacity);
void samples_clear(Samples *samples);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Samples, samples_clear)

/* Fills `count` places from `at` on with those of `from`, beginning at `first` and going round. */
void samples_copy(Samples *to, size_t at, const Samples *from, size_t first, size_t count);

#endif
