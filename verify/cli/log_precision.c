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

static bool all_numbers(const Inputs *inputs, bool (*test)(double)) {
    bool all_pass = true;
    for (int column = 0; column < inputs->width; column++) {
        for (size_t i = 0; all_pass && i < inputs->count; i++) {
            all_pass = test(column_at(inputs->precision, inputs->columns[column], i));
        }
    }
    return all_pass;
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

LogReading choose_log_precision(const Recording *recording, const Problem *problem, Promise promise,
                                int threads) {
    const Inputs *inputs = &recording->inputs;
    if (!all_numbers(inputs, fits_float)) {
        return (LogReading){.is_of_doubles = true};
    }
    LogReading reading = {
        .floats = inputs_new(&(Problem){problem->kernel, .precision = &F32}, inputs->count)};
    for (; reading.floats.count < inputs->count; reading.floats.count++) {
        set_input(&reading.floats, reading.floats.count, input_at(inputs, reading.floats.count));
    }
    if (all_numbers(inputs, is_float)) {
        return reading;
    }
    const Tally floats = tally_of(&(Recording){reading.floats, .answers = recording->answers},
                                  *problem, promise, threads);
    const Tally doubles = tally_of(recording, *problem, promise, threads);
    const uint64_t wrong = doubles.counts[COUNT_WRONG];
    if (floats.has_breach != doubles.has_breach) {
        reading.is_of_doubles = floats.has_breach;
        reading.doubtful = floats.has_breach || all_numbers(inputs, is_printed_float)
                               ? 0
                               : doubles.counts[COUNT_BEYOND];
    } else if (wrong < floats.counts[COUNT_WRONG]) {
        /* A log of floats may have a few less as doubles by chance. */
        reading.is_of_doubles = wrong == 0 || !all_numbers(inputs, is_printed_float);
    }
    return reading;
}
