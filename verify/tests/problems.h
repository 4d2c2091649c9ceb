/* Problems for tests, and a depth by its answer. */
#ifndef HEXHIT_TESTS_PROBLEMS_H
#define HEXHIT_TESTS_PROBLEMS_H

#include "kernels/circle/circle.h"
#include "kernels/hex/hex.h"
#include "kernels/swept/swept.h"
#include "model/rng.h"

/* Circle A, and the radius of B. */
#define CIRCLES(x, y, a, b)                                                                        \
    {                                                                                              \
        &CIRCLE_KERNEL, &F32, .fixed.values = { x, y, a, 0, 0, b }                                 \
    }

/* The ten inputs of a pair. */
#define MOVERS(...)                                                                                \
    {                                                                                              \
        &SWEPT_KERNEL, &F32, .fixed.values = { __VA_ARGS__ }                                       \
    }

/* For tables: a layout, or else circles, which may move. */
typedef struct {
    Layout layout;
    Problem circles;
} ProblemCase;

static inline Problem case_problem(const ProblemCase *row, const Precision *precision) {
    Problem problem = row->circles.kernel ? row->circles : hex_problem(precision, row->layout);
    problem.precision = precision;
    return problem;
}

/* Asked even of the answer that is wanted. */
static inline double oracle_depth(Oracle *oracle, Input point, Answer answer) {
    double depth = 0;
    oracle->problem->kernel->oracle->judge(oracle, &point, oracle_truth(oracle, &point), answer,
                                           &depth);
    return depth;
}

#endif
