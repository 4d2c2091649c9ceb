/* The default run's problems, by name. */
#ifndef HEXHIT_BENCH_TESTS_PROBLEMS_H
#define HEXHIT_BENCH_TESTS_PROBLEMS_H

#include "plan.h"

enum { REGULAR, TILE, REGULAR_F64, TILE_F64, CIRCLES, CIRCLES_F64, PROBLEM_COUNT };

/* That of a command line with no flags. It lasts as long as the test. */
static inline const Plan *default_plan(void) {
    static const Request request = {.threads = 1};
    static TimerFlags timer;
    static Plan plan;
    if (!plan.request) {
        timer_flags_read(&timer, (char *[]){NULL}, NULL);
        plan_make(&plan, &request, &timer, NULL);
    }
    return &plan;
}

static inline const BenchProblem *default_problem(int index) {
    return default_plan()->problems->pdata[index];
}

#endif
