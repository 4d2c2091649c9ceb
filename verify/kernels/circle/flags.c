#include "kernels/circle/circle.h"
#include "model/kernel_flags.h"
#include "results/json.h"

static const Flag TABLE[] = {
    {"a", "X,Y,R", "the circle that stays (default: 0,0,60)", GROUP_FIXED_INPUTS, 0},
    {"radius", "R", "of the circle at each point (default: 30)", GROUP_FIXED_INPUTS, 0},
    {0},
};

static void read_columns(Flags *flags, const Flag *flag, bool is_replay, int first, int count,
                         Problem *problem) {
    const char *text = flag_text(flags, flag);
    const bool is_parsed =
        text && parse_numbers(text, ",", problem->fixed.values + first, (size_t)count);
    problem->fixed = input_rounded(problem, problem->fixed);
    if (is_parsed && (is_replay || input_is_valid(problem->kernel, &problem->fixed))) {
        problem->stated_columns |= ((1U << count) - 1) << first;
    } else if (text) {
        flag_reject(
            flags, flag,
            intern_printf("in finite %ss, with a radius of 0 or more", problem->precision->type));
    }
}

static void read_flags(Flags *flags, bool is_replay, Problem *problem) {
    *problem = circle_problem(problem->precision, 60, 30);
    read_columns(flags, &TABLE[0], is_replay, IN_AX, 3, problem);
    read_columns(flags, &TABLE[1], is_replay, IN_BR, 1, problem);
}

static void append(GString *command, const Problem *problem, const Domain *domain) {
    const Precision *precision = problem->precision;
    const double *values = problem->fixed.values;
    if (domain->kind != DOMAIN_LISTED) {
        g_string_append_printf(command, " --a %s,%s,%s --radius %s",
                               precision_text(precision, values[IN_AX]).text,
                               precision_text(precision, values[IN_AY]).text,
                               precision_text(precision, values[IN_AR]).text,
                               precision_text(precision, values[IN_BR]).text);
    }
}

static json_t *to_json(const Problem *problem) {
    const double *values = problem->fixed.values;
    return json_pack("{s[ooo]so}", "a", json_from_number(values[IN_AX]),
                     json_from_number(values[IN_AY]), json_from_number(values[IN_AR]), "radius",
                     json_from_number(values[IN_BR]));
}

const KernelFlags CIRCLE_FLAGS = {
    .summary = "whether two circles touch",
    .intro =
        "Usage: hexhit-verify circle [OPTION]...\n"
        "Checks whether each implementation finds circle A touched by a circle at each point.\n",
    .examples = "  hexhit-verify circle --grid 256x256 --from -128,-128\n"
                "  hexhit-verify circle --ulps 256x256 --around 54,72\n"
                "  hexhit-verify circle --a 0,0,4096 --radius 0 --at 1,4096\n",
    .table = TABLE,
    .read = read_flags,
    .append = append,
    .to_json = to_json,
};
