/* A domain is a pure function from an index to an input, with the same bits on every CPU.
 * Threads, shards and replay all follow from that. */
#ifndef HEXHIT_MODEL_DOMAIN_H
#define HEXHIT_MODEL_DOMAIN_H

#include "model/problem.h"

#define MAX_DOMAIN_POINTS (UINT64_C(1) << 48)
#define DEFAULT_BATTERY_POINTS (UINT64_C(1) << 20)
#define DEFAULT_RANGE 65536.0

enum { LATEST_BATTERY = 2 };

typedef enum {
    DOMAIN_GRID,
    DOMAIN_ULPS,
    DOMAIN_AT,
    DOMAIN_BATTERY,
    DOMAIN_LISTED,  /* inputs held in memory */
    DOMAIN_MARGINS, /* this one and the next only label checks of the gate, which makes their inputs
                     */
    DOMAIN_CONTRACT
} DomainKind;

typedef struct {
    DomainKind kind;
    bool hostile; /* a battery may be */

    /* The first three kinds are lattices: point (i, j) has index j * width + i. */
    uint64_t width, height;
    Vector2 anchor; /* a grid's first point, the middle of ulps, or the one point */
    double step;

    uint64_t points; /* of the other kinds, a battery's hostile ones aside */

    uint64_t battery; /* its version */
    double range;
    double quantum; /* 0 for any number of the precision */

    const Inputs *listed;
    const char *label; /* where the listed inputs are from */
    const char *flags; /* those that give these inputs again, quoted for a shell; or NULL */
} Domain;

Domain domain_grid(uint64_t width, uint64_t height, Vector2 first, double step);
Domain domain_ulps(const Problem *problem, uint64_t width, uint64_t height, Vector2 middle);
Domain domain_at(const Problem *problem, Vector2 point);
Domain domain_battery(uint64_t points, double range);
Domain domain_listed(const Inputs *listed, const char *label);

static inline bool domain_is_lattice(const Domain *domain) {
    return domain->kind <= DOMAIN_AT;
}

uint64_t domain_points(const Domain *domain);

/* Whether a grid or ulps stays among the finite numbers of the precision. */
bool domain_is_finite(const Domain *domain, const Problem *problem);

/* Writes the inputs that inputs->first and inputs->count ask for. */
void domain_fill(const Domain *domain, const Problem *problem, Inputs *inputs);

Input domain_input(const Domain *domain, const Problem *problem, uint64_t index);

/* Part `number` of `count`, from 1. Zeros stand for the whole. */
typedef struct {
    uint64_t number, count;
} Shard;

enum { MAX_SHARDS = 1 << 20 };

typedef struct {
    uint64_t first, end;
} IndexRange;

IndexRange shard_range(Shard shard, uint64_t points);

/* Part `number` of `count` of a shard. */
Shard shard_within(Shard shard, uint64_t number, uint64_t count);

#endif
