#include "kernels/fixed_inputs.h"
#include "kernels/swept/swept.h"

static const Flag TABLE[] = {
    {"a", "X,Y,R", "where circle A starts (default: 0,0,10)", GROUP_FIXED_INPUTS, 0},
    {"move", "DX,DY", "how far A moves in the step (default: 240,180)", GROUP_FIXED_INPUTS, 0},
    {"radius", "R", "of the circle at each point (default: 20)", GROUP_FIXED_INPUTS, 0},
    {"b-move", "DX,DY", "how far that circle moves (default: 0,0)", GROUP_FIXED_INPUTS, 0},
    {0},
};

static const FixedInput FIXED[] = {
    {&TABLE[0], MOVER_A + MOVER_X, 3},
    {&TABLE[1], MOVER_A + MOVER_DX, 2},
    {&TABLE[2], MOVER_B + MOVER_R, 1},
    {&TABLE[3], MOVER_B + MOVER_DX, 2},
    {0},
};

static void read_flags(Flags *flags, bool is_replay, Problem *problem) {
    *problem = usual_swept_problem(problem->precision);
    fixed_inputs_read(FIXED, flags, is_replay, problem);
}

static void append(GString *command, const Problem *problem, const Domain *domain) {
    fixed_inputs_append(FIXED, command, problem, domain);
}

static struct json_t *to_json(const Problem *problem) {
    return fixed_inputs_json(FIXED, problem);
}

const KernelFlags SWEPT_FLAGS = {
    .summary = "whether two moving circles touch during a step",
    .intro = "Usage: hexhit-verify swept [OPTION]...\n"
             "Checks whether each implementation finds that circle A, as it moves, touches a\n"
             "circle at each point.\n",
    .examples = "  hexhit-verify swept --grid 400x300 --from -80,-60\n"
                "  hexhit-verify swept --ulps 256x256 --around 102,114\n"
                "  hexhit-verify swept --a 0,0,1 --move 60,0 --radius 4 --at 30,0\n",
    .table = TABLE,
    .read = read_flags,
    .append = append,
    .to_json = to_json,
};
