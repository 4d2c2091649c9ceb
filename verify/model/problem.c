#include "model/problem.h"

#include <math.h>

Input input_rounded(const Problem *problem, Input input) {
    for (int column = 0; column < problem->kernel->input_count; column++) {
        input.values[column] = problem->precision->round(input.values[column]);
    }
    return input;
}

bool input_is_valid(const Kernel *kernel, const Input *input) {
    for (int column = 0; column < kernel->input_count; column++) {
        const double value = input->values[column];
        if (!isfinite(value) || (value < 0 && kernel->radius_columns >> column & 1)) {
            return false;
        }
    }
    return true;
}

double input_magnitude(const Input *input) {
    double greatest = 0;
    for (int column = 0; column < MAX_INPUTS; column++) {
        greatest = MAX(fabs(input->values[column]), greatest);
    }
    return greatest;
}

char *input_text(const Kernel *kernel, const Precision *precision, Input input) {
    GString *text = g_string_new(kernel->input_form);
    for (int column = 0; column < kernel->input_count; column++) {
        g_string_replace(text, "$", precision_text(precision, input.values[column]).text, 1);
    }
    return g_string_free(text, false);
}

Inputs inputs_new(const Problem *problem, size_t capacity) {
    Inputs inputs = {problem->precision, problem->kernel->input_count, .count = 0};
    for (int column = 0; column < inputs.width; column++) {
        inputs.columns[column] = g_malloc0_n(capacity + 1, inputs.precision->size);
    }
    return inputs;
}
