#include "model/gate_plan.h"
#include "kernels/circle/circle.h"
#include "kernels/circle/pairs/check.h"

static Problem usual_circles(const Precision *precision, int unused) {
    (void)unused;
    return circle_problem(precision, 60, 30);
}

static void plan_quick(GArray *sweeps, const Precision *precision) {
    const Problem circles = usual_circles(precision, 0);
    plan_sweep(sweeps, circles, hostile_battery(1, 1 << 19, DEFAULT_RANGE), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(1, 1 << 15, DEFAULT_RANGE), SUBJECTS_CALLS);
    plan_sweep(sweeps, circles, centred_grid(256, 256), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, domain_ulps(&circles, 256, 256, (Vector2){54, 72}), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(2, 1 << 14, DEFAULT_RANGE), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(2, 1 << 14, 1e12), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(1, 1 << 13, DEFAULT_RANGE), SUBJECTS_FLUSHED);
    /* Points, a subnormal apart. Then squares that vanish, against one that does not. */
    const Problem points = circle_problem(precision, 0, 3 * precision->least);
    plan_sweep(sweeps, points, domain_ulps(&points, 16, 16, (Vector2){0, 0}), SUBJECTS_FLUSHED);
    const double root = sqrt(precision->least_normal);
    plan_sweep(sweeps, circle_problem(precision, 0, 1.25 * root),
               domain_grid(32, 32, (Vector2){0, 0}, root / 16), SUBJECTS_FLUSHED);
    plan_scales(sweeps, circles, 0x1p30);
}

static void plan_full(GArray *sweeps, const Precision *precision) {
    const Problem circles = usual_circles(precision, 0);
    plan_sweep(sweeps, circles, hostile_battery(1, 1 << 22, DEFAULT_RANGE), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(1, DEFAULT_BATTERY_POINTS, 0x1p40), SUBJECTS_ALL);
    plan_sweep(sweeps, circles, hostile_battery(1, 1 << 18, DEFAULT_RANGE), SUBJECTS_CALLS);
    plan_sweep(sweeps, circles, hostile_battery(2, 1 << 18, DEFAULT_RANGE), SUBJECTS_FLUSHED);
    plan_sweep(sweeps, circles, hostile_battery(2, DEFAULT_BATTERY_POINTS, DEFAULT_RANGE),
               SUBJECTS_ALL);
    /* Floats are exact on whole pixels until the radius sum passes 4096. */
    plan_sweep(sweeps, circle_problem(precision, 4000, 100), centred_grid(7680, 4320),
               SUBJECTS_ALL);
    plan_sweep(sweeps, circle_problem(precision, 4000, 100), centred_grid(8208, 8208),
               SUBJECTS_ALL);
}

static void plan_deep(GArray *sweeps, const Precision *precision) {
    plan_sweep(sweeps, circle_problem(precision, 20000, 10000), centred_grid(65536, 65536),
               SUBJECTS_ALL);
    plan_line(sweeps, usual_circles(precision, 0), 90); /* touches at x = 0 */
    plan_line(sweeps, usual_circles(precision, 0), 72); /* crosses at the ties x = -54 and 54 */
}

static Input hard_input(const Problem *problem, int number) {
    const double circles[HARD_INPUTS][3] = {
        {54, 72, 30},      {precision_step(problem->precision, 54, 1), 72, 30},
        {1e-30, 90, 30},   {NAN, 0, 30},
        {0, INFINITY, 30}, {1, 1, -1},
        {1, 1, INFINITY},
    };
    Input pair = problem->fixed;
    memcpy(&pair.values[IN_BX], circles[number], sizeof circles[number]);
    return pair;
}

const KernelGate CIRCLE_GATE = {
    {plan_quick, plan_full, plan_deep}, 0.2, 1, usual_circles, hard_input, .scenes = &PAIRS_GATE};
