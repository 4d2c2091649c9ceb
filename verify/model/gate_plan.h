/* What the release gate checks of a kernel. */
#ifndef HEXHIT_MODEL_GATE_PLAN_H
#define HEXHIT_MODEL_GATE_PLAN_H

#include "model/domain.h"

/* Each level also does all that the levels before it do. */
typedef enum { LEVEL_QUICK, LEVEL_FULL, LEVEL_DEEP, LEVEL_COUNT } GateLevel;

#define LEVEL_NAMES ((const char *const[]){"quick", "full", "deep", NULL})

typedef enum {
    SUBJECTS_ALL,     /* every built-in */
    SUBJECTS_CALLS,   /* the exact ones, by single calls, by lists, and with each input alone */
    SUBJECTS_FLUSHED, /* likewise, while subnormals are flushed to zero */
    SUBJECTS_EXACT    /* the exact ones */
} SubjectSet;

typedef struct {
    Problem problem;
    Domain domain;
    SubjectSet subjects;
} PlannedSweep;

/* How one implementation did on the scenes. */
typedef struct {
    const struct hexhit_impl *impl;
    uint64_t points, digest;
    const char *breach; /* the first thing that went wrong; or NULL */
} SceneCheck;

/* A call of the exact built-ins that answers for a whole scene of floats, and so fits no sweep. */
typedef struct {
    const char *call, *promise;

    /* All are checked together, to share the truth. Faults are being caught. */
    void (*check)(SceneCheck checks[], size_t count);
} SceneGate;

enum { HARD_INPUTS = 7 };

typedef struct KernelGate {
    /* Appends the PlannedSweeps that each level adds. */
    void (*plan[LEVEL_COUNT])(GArray *sweeps, const Precision *precision);

    /* The rough cost of one point, for the progress bar. */
    double cost;

    /* The problems that take different paths through the library. Every built-in takes the first.
     */
    int contract_problems;
    Problem (*contract_problem)(const Precision *precision, int number);

    /* Ties, near misses and invalid inputs, numbered below HARD_INPUTS. They must fit in one list
     * call with the problem's lattice points. */
    Input (*hard_input)(const Problem *problem, int number);

    /* A problem whose fixed input lies at the margin of the finest filters. May be NULL. */
    Problem (*margin_probe)(const Precision *precision, uint64_t index);

    const SceneGate *scenes; /* may be NULL */
} KernelGate;

static inline void plan_sweep(GArray *sweeps, Problem problem, Domain domain, SubjectSet subjects) {
    /* A double at a boundary needs exact arithmetic, in the library and the oracle alike. */
    domain.points /= problem.precision == &F64 ? 4 : 1;
    const PlannedSweep sweep = {problem, domain, subjects};
    g_array_append_val(sweeps, sweep);
}

static inline Domain hostile_battery(uint64_t version, uint64_t points, double range) {
    return (Domain){DOMAIN_BATTERY, .points = points, .battery = version, .range = range,
                    .hostile = true};
}

/* Every scale up to `range`, with no gap. The report's depths against distance come from it. */
static inline void plan_scales(GArray *sweeps, Problem problem, double range) {
    const uint64_t points = problem.precision == &F64 ? 1 << 16 : 1 << 17;
    plan_sweep(sweeps, problem,
               (Domain){DOMAIN_BATTERY, .points = points, .battery = 2, .range = range},
               SUBJECTS_ALL);
}

static inline Domain centred_grid(uint64_t width, uint64_t height) {
    return domain_grid(width, height, (Vector2){-(double)width / 2, -(double)height / 2}, 1);
}

/* Every float x of magnitude 2^-20 to 2^20, of either sign: 1 is in the middle of those. Of
 * doubles, the 2^22 nearest to 0. */
static inline void plan_line(GArray *sweeps, Problem problem, double y) {
    const uint64_t floats = (UINT64_C(40) << 23) + 1;
    if (problem.precision == &F64) {
        plan_sweep(sweeps, problem, domain_ulps(&problem, 1 << 22, 1, (Vector2){0, y}),
                   SUBJECTS_EXACT);
        return;
    }
    plan_sweep(sweeps, problem, domain_ulps(&problem, floats, 1, (Vector2){-1, y}), SUBJECTS_EXACT);
    plan_sweep(sweeps, problem, domain_ulps(&problem, floats, 1, (Vector2){1, y}), SUBJECTS_EXACT);
}

#endif
