/* The battery: the inputs on which implementations are known to go wrong.
 *
 * Each generator makes groups of 256 inputs, and the generators take turns in a cycle, so any
 * prefix or shard holds a fair share of each. In battery 1 a slot of the cycle is a whole group. In
 * battery 2 it is one input, so that 64 inputs hold every kind. Hostile inputs follow the rest. */
#ifndef HEXHIT_MODEL_BATTERY_H
#define HEXHIT_MODEL_BATTERY_H

#include "model/domain.h"
#include "model/rng.h"

enum {
    GROUP_SIDE = 16,
    GROUP_POINTS = GROUP_SIDE * GROUP_SIDE,
    CYCLE_GROUPS = 32,
    CYCLE_POINTS = 64
};

/* What a generator draws from. */
typedef struct {
    const Problem *problem;
    const Domain *domain;
    Box box;
    uint64_t group; /* how many this generator made before */
    int member;     /* which of the group's inputs this is */
    Rng shared;     /* draws alike for the whole group */
    Rng own;
} Sampler;

typedef struct {
    Input (*make)(Sampler *sampler);
    int slots[LATEST_BATTERY]; /* per cycle, in each version */
} Generator;

typedef struct KernelBattery {
    const Generator *generators;
    Input (*hostile)(Sampler *sampler);

    /* The box that holds every ordinary point. */
    Box (*box)(const Domain *domain, const Problem *problem);

    /* The range of a battery whose version and quantum are set, unless a flag gives another. */
    double (*default_range)(const Domain *domain, const Problem *problem);

    /* Whether this input is the battery's one visit to a cell of the map, and did land in it. NULL
     * for a kernel that has no maps. */
    bool (*visits_cell)(const Domain *domain, const Problem *problem, uint64_t index, Answer want);

    const char *caveat; /* what it leaves out, to be said beside a pass; or NULL */
} KernelBattery;

/* A `box` and a `default_range`, for a kernel whose problems have no say in them. */
Box box_of_range(const Domain *domain, const Problem *problem);
double usual_range(const Domain *domain, const Problem *problem);

void battery_fill(const Domain *domain, const Problem *problem, Inputs *inputs);

static inline Box battery_box(const Domain *domain, const Problem *problem) {
    return problem->kernel->battery->box(domain, problem);
}

/* The greatest magnitude in that box. */
double battery_reach(const Domain *domain, const Problem *problem);

/* How many inputs this generator made before. */
static inline uint64_t sampler_count(const Sampler *sampler) {
    return sampler->group * GROUP_POINTS + (uint64_t)sampler->member;
}

/* The greatest relative error of one rounding. */
static inline double sampler_roundoff(const Sampler *sampler) {
    return ldexp(1, -sampler->problem->precision->digits);
}

/* The axes and the diagonals in turn. Each component is -1, 0 or 1. */
Vector2 sampler_compass_point(const Sampler *sampler);

/* The member's place in a square patch around zero. */
Vector2 sampler_patch_offset(const Sampler *sampler);

/* The member's place in a window of whole numbers that grows around zero, group by group. */
Vector2 sampler_window_offset(const Sampler *sampler);

/* The nearest number of the precision, or multiple of the quantum, moved by `steps` of them. */
double sampler_snap(const Sampler *sampler, double value, int steps);

/* The point, snapped, moved by up to `jitter` steps, and wrapped into the box. */
Vector2 sampler_place(Sampler *sampler, Vector2 point, int jitter);

/* NaN, an infinity, a signed zero, a subnormal, a huge number, or any bit pattern at all. */
double sampler_hostile_number(Sampler *sampler);

#endif
