#include "cli/log_precision.h"

#include "subject/recorded.h"
#include "sweep/sweep.h"

#include <float.h>

static bool is_float(double value) {
    return F32.round(value) == value || isnan(value);
}

static bool fits_float(double value) {
    return isfinite(F32.round(value)) || !isfinite(value);
}

/* As printf gives it, to any number of digits. */
static bool is_printed_float(double value) {
    bool is_printed = is_float(value);
    for (int digits = 6; !is_printed && digits < DBL_DECIMAL_DIG; digits++) {
        char text[32];
        snprintf(text, sizeof text, "%.*g", digits, F32.round(value));
        is_printed = g_ascii_strtod(text, NULL) == value;
    }
    return is_printed;
}

static bool holds_of_all(const Inputs *inputs, bool (*holds)(double)) {
    bool holds_so_far = true;
    for (int column = 0; column < inputs->width; column++) {
        for (size_t i = 0; holds_so_far && i < inputs->count; i++) {
            holds_so_far = holds(column_at(inputs->precision, inputs->columns[column], i));
        }
    }
    return holds_so_far;
}

static Tally tally_of(const Recording *recording, Problem problem, Promise promise, int threads) {
    problem.precision = recording->inputs.precision;
    const Domain rows = domain_listed(&recording->inputs, "");
    g_autoptr(Subject) subject = recorded_open(
        recording, 0, (SubjectInfo){.promise = promise_in_precision(promise, problem.precision)});
    SweepResult result;
    sweep_run(&(Sweep){&problem, &rows, &subject, 1, .threads = threads}, &result);
    return result.tally;
}

static bool fits_doubles_better(const Tally *floats, const Tally *doubles, const Inputs *inputs) {
    if (floats->has_breach != doubles->has_breach) {
        return floats->has_breach;
    }
    /* Where both fail, a log of floats may have a few less as doubles by chance. */
    return doubles->counts[COUNT_WRONG] < floats->counts[COUNT_WRONG] &&
           !(floats->has_breach && holds_of_all(inputs, is_printed_float));
}

void choose_log_precision(Recording *recording, const Problem *problem, Promise promise,
                          int threads) {
    const Inputs *doubles = &recording->inputs;
    if (!holds_of_all(doubles, fits_float)) {
        return;
    }
    Recording rounded = *recording;
    rounded.inputs = inputs_new(&(Problem){problem->kernel, .precision = &F32}, doubles->count);
    for (; rounded.inputs.count < doubles->count; rounded.inputs.count++) {
        set_input(&rounded.inputs, rounded.inputs.count, input_at(doubles, rounded.inputs.count));
    }
    const Tally as_floats = tally_of(&rounded, *problem, promise, threads);
    const bool may_improve = as_floats.has_breach || as_floats.counts[COUNT_WRONG] > 0;
    const Tally as_doubles =
        may_improve ? tally_of(recording, *problem, promise, threads) : as_floats;
    const bool keeps_doubles = fits_doubles_better(&as_floats, &as_doubles, doubles);
    inputs_clear(keeps_doubles ? &rounded.inputs : &recording->inputs);
    *recording = keeps_doubles ? *recording : rounded;
}
