#include "subject/language.h"

#include "subject/signature/names.h"

void add_harness_arguments(const UserFunction *function, Launch *launch) {
    const Kernel *kernel = function->kernel;
    g_autoptr(GString) names = g_string_new(kernel->input_names[0]);
    for (int column = 1; column < kernel->input_count; column++) {
        g_string_append_printf(names, ",%s", kernel->input_names[column]);
    }
    launch_add(launch, function->source->function, kernel->function, names->str,
               intern_printf("%zu", function->precision->size),
               kernel->answer_type == ANSWER_CELL ? "cell" : "hit",
               cell_fields(function->answers_in_xz), function->instance ? function->instance : "",
               function->expression ? function->expression : "", NULL);
}
