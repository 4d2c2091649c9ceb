#include "kernels/fixed_inputs.h"

#include "results/json.h"

static void read_one(const FixedInput *fixed, Flags *flags, bool is_replay, Problem *problem) {
    const char *text = flag_text(flags, fixed->flag);
    const bool is_parsed =
        text &&
        parse_numbers(text, ",", problem->fixed.values + fixed->first_column, (size_t)fixed->count);
    const unsigned columns = ((1U << fixed->count) - 1) << fixed->first_column;
    problem->fixed = input_rounded(problem, problem->fixed);
    if (is_parsed && (is_replay || input_is_valid(problem->kernel, &problem->fixed))) {
        problem->stated_columns |= columns;
    } else if (text) {
        const bool has_radius = columns & problem->kernel->radius_columns;
        flag_reject(flags, fixed->flag,
                    intern_printf("in finite %ss%s", problem->precision->type,
                                  has_radius ? ", with a radius of 0 or more" : ""));
    }
}

void fixed_inputs_read(const FixedInput list[], Flags *flags, bool is_replay, Problem *problem) {
    for (const FixedInput *fixed = list; fixed->flag; fixed++) {
        read_one(fixed, flags, is_replay, problem);
    }
}

void fixed_inputs_append(const FixedInput list[], GString *command, const Problem *problem,
                         const Domain *domain) {
    for (const FixedInput *fixed = list; fixed->flag && domain->kind != DOMAIN_LISTED; fixed++) {
        g_string_append_printf(command, " --%s", fixed->flag->name);
        for (int i = 0; i < fixed->count; i++) {
            const double value = problem->fixed.values[fixed->first_column + i];
            g_string_append_printf(command, "%c%s", i == 0 ? ' ' : ',',
                                   precision_text(problem->precision, value).text);
        }
    }
}

json_t *fixed_inputs_json(const FixedInput list[], const Problem *problem) {
    json_t *object = json_object();
    for (const FixedInput *fixed = list; fixed->flag; fixed++) {
        g_autoptr(json_t) numbers = json_array();
        for (int i = 0; i < fixed->count; i++) {
            json_array_append_new(numbers,
                                  json_from_number(problem->fixed.values[fixed->first_column + i]));
        }
        g_autofree char *key = g_strdelimit(g_strdup(fixed->flag->name), "-", '_');
        json_object_set(object, key, fixed->count == 1 ? json_array_get(numbers, 0) : numbers);
    }
    return object;
}
