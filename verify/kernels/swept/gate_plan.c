#include "model/gate_plan.h"
#include "kernels/swept/swept.h"

/* A tie half way along the usual path. */
static const Vector2 GRAZE = {102, 114};

static Problem usual_movers(const Precision *precision, int unused) {
    (void)unused;
    return usual_swept_problem(precision);
}

static void plan_quick(GArray *sweeps, const Precision *precision) {
    const Problem usual = usual_swept_problem(precision);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 17, DEFAULT_RANGE), SUBJECTS_ALL);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 14, DEFAULT_RANGE), SUBJECTS_CALLS);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 13, DEFAULT_RANGE), SUBJECTS_FLUSHED);
    plan_sweep(sweeps, usual, domain_grid(400, 300, (Vector2){-80, -60}, 1), SUBJECTS_ALL);
    plan_sweep(sweeps, usual, domain_ulps(&usual, 128, 128, GRAZE), SUBJECTS_ALL);
    /* Points, subnormals apart. Then squares that vanish, against some that do not. */
    const double least = precision->least;
    const Problem points = swept_problem(precision, 0, (Vector2){4 * least, 3 * least}, 2 * least);
    plan_sweep(sweeps, points, domain_ulps(&points, 16, 16, (Vector2){0, 0}), SUBJECTS_FLUSHED);
    const double root = sqrt(precision->least_normal);
    plan_sweep(sweeps, swept_problem(precision, 0, (Vector2){1.5 * root, root}, 1.25 * root),
               domain_grid(32, 32, (Vector2){0, 0}, root / 8), SUBJECTS_FLUSHED);
    plan_scales(sweeps, usual, 0x1p24);
}

static void plan_full(GArray *sweeps, const Precision *precision) {
    const Problem usual = usual_swept_problem(precision);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 22, DEFAULT_RANGE), SUBJECTS_ALL);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 19, 1e12), SUBJECTS_ALL);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 18, DEFAULT_RANGE), SUBJECTS_CALLS);
    plan_sweep(sweeps, usual, hostile_battery(2, 1 << 17, DEFAULT_RANGE), SUBJECTS_FLUSHED);
    /* A bullet across an 8K screen, and one along a row of pixels, which has whole rows of ties. */
    plan_sweep(sweeps, swept_problem(precision, 2, (Vector2){7001, 3900}, 30),
               domain_grid(7680, 4320, (Vector2){-200, -200}, 1), SUBJECTS_ALL);
    plan_sweep(sweeps, swept_problem(precision, 2, (Vector2){1700, 0}, 30),
               domain_grid(1920, 128, (Vector2){-100, -64}, 1), SUBJECTS_ALL);
}

static void plan_deep(GArray *sweeps, const Precision *precision) {
    plan_sweep(sweeps, swept_problem(precision, 200, (Vector2){30001, 29000}, 100),
               domain_grid(32768, 32768, (Vector2){-1000, -1000}, 1), SUBJECTS_EXACT);
    plan_line(sweeps, usual_swept_problem(precision), GRAZE.y); /* crosses at x = 102 and 202 */
}

static Input hard_input(const Problem *problem, int number) {
    const double movers[HARD_INPUTS][MOVER_INPUTS] = {
        {GRAZE.x, GRAZE.y, 20, 0, 0},
        {precision_step(problem->precision, GRAZE.x, -1), GRAZE.y, 20, 0, 0},
        {GRAZE.x, GRAZE.y, 20, -1e-30, 0},
        {NAN, 0, 20, 0, 0},
        {0, 0, 20, INFINITY, 0},
        {1, 1, -1, 0, 0},
        {1, 1, INFINITY, 0, 0},
    };
    Input pair = problem->fixed;
    memcpy(&pair.values[MOVER_B], movers[number], sizeof movers[number]);
    return pair;
}

const KernelGate SWEPT_GATE = {
    .plan = {plan_quick, plan_full, plan_deep},
    .cost = 0.5,
    .contract_problems = 1,
    .contract_problem = usual_movers,
    .hard_input = hard_input,
    .margin_probe = swept_margin_probe,
};
