/* The question that implementations are asked: a kernel, a precision, and the kernel's parameters.
 */
#ifndef HEXHIT_MODEL_PROBLEM_H
#define HEXHIT_MODEL_PROBLEM_H

#include "model/geometry.h"
#include "model/kernel.h"

enum { PARAMETER_ROOM = 12 };

struct Problem {
    const Kernel *kernel;
    const Precision *precision;
    Input fixed;             /* the values that a lattice does not vary */
    bool pixel_centres;      /* an input (i, j) stands for the point (i + 1/2, j + 1/2) */
    bool is_partial;         /* the flags leave some parameters to be found; these are stand-ins */
    unsigned stated_columns; /* a bit for each fixed value that a flag gave */

    /* The kernel's own struct, such as a layout, and what other code may know of it. */
    double parameters[PARAMETER_ROOM];
    Vector2 origin;
    double least_magnitude; /* that rounding errors scale with, however small the input */
    uint64_t map_cells;     /* 0 unless the answers are bounded by a map */
};

/* The values that a lattice varies. */
static inline Vector2 input_point(const Problem *problem, const Input *input) {
    const double *point = input->values + problem->kernel->x_column;
    return (Vector2){point[0], point[1]};
}

/* The input for a point of a lattice. */
static inline Input problem_input(const Problem *problem, Vector2 point) {
    Input input = problem->fixed;
    input.values[problem->kernel->x_column] = point.x;
    input.values[problem->kernel->x_column + 1] = point.y;
    return input;
}

/* The problem in which this input is a point of a lattice. */
static inline Problem problem_around(const Problem *problem, Input input) {
    Problem other = *problem;
    other.fixed = input;
    return other;
}

/* Where an input that was sent is judged. */
static inline Input problem_judged(const Problem *problem, Input sent) {
    if (problem->pixel_centres) {
        sent.values[problem->kernel->x_column] += 0.5;
        sent.values[problem->kernel->x_column + 1] += 0.5;
    }
    return sent;
}

static inline double feature_size(const Problem *problem) {
    return problem->kernel->feature_size(problem);
}

/* Each value, rounded to the problem's precision. */
Input input_rounded(const Problem *problem, Input input);

/* Every value is finite, and no radius is negative. */
bool input_is_valid(const Kernel *kernel, const Input *input);

/* The greatest magnitude among its values. */
double input_magnitude(const Input *input);

/* A new string, such as "(3, 4.5)". */
char *input_text(const Kernel *kernel, const Precision *precision, Input input);

/* Room for so many, and a count of 0. */
Inputs inputs_new(const Problem *problem, size_t capacity);

#endif
