#include "kernels/circle/circle.h"
#include "kernels/fixed_inputs.h"

static const Flag TABLE[] = {
    {"a", "X,Y,R", "the circle that stays (default: 0,0,60)", GROUP_FIXED_INPUTS, 0},
    {"radius", "R", "of the circle at each point (default: 30)", GROUP_FIXED_INPUTS, 0},
    {0},
};

static const FixedInput FIXED[] = {{&TABLE[0], IN_AX, 3}, {&TABLE[1], IN_BR, 1}, {0}};

static void read_flags(Flags *flags, bool is_replay, Problem *problem) {
    *problem = circle_problem(problem->precision, 60, 30);
    fixed_inputs_read(FIXED, flags, is_replay, problem);
}

static void append(GString *command, const Problem *problem, const Domain *domain) {
    fixed_inputs_append(FIXED, command, problem, domain);
}

static struct json_t *to_json(const Problem *problem) {
    return fixed_inputs_json(FIXED, problem);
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
