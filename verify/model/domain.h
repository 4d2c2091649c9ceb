/* A domain is a pure function from an index to an input, with the same bits on every CPU.
 * Threads, shards and replay all follow from that. */
#ifndef HEXHIT_MODEL_DOMAIN_H
#define HEXHIT_MODEL_DOMAIN_H

#include "model/scene.h"

#define MAX_DOMAIN_POINTS (UINT64_C(1) << 48)
#define DEFAULT_BATTERY_POINTS (UINT64_C(1) << 20)
#define DEFAULT_RANGE 65536.0

enum { LATEST_BATTERY = 2 };

typedef enum {
    DOMAIN_GRID,
    DOMAIN_ULPS,
    DOMAIN_AT,
    DOMAIN_BATTERY,
    DOMAIN_LISTED /* inputs held in memory */
} domain_kind;

typedef struct {
    domain_kind kind;
    bool hostile; /* of the battery */

    /* The first three kinds are lattices: point (i, j) has index j * width + i. */
    uint64_t width, height;
    vector2 anchor; /* a grid's first point, the middle of ulps, or the one point */
    double step;

    int battery;             /* its version */
    uint64_t battery_points; /* hostile ones aside */
    double range;
    double quantum; /* 0 for any float */

    const inputs *listed;
    const char *label; /* where the listed inputs are from */
    const char *flags; /* those that give these inputs again, quoted for a shell; or NULL */
} domain;

domain domain_grid(uint64_t width, uint64_t height, vector2 from, double step);
domain domain_ulps(uint64_t width, uint64_t height, vector2 around);
domain domain_at(vector2 point);
domain domain_battery(uint64_t points, double range);
domain domain_listed(const inputs *listed, const char *label);

static inline bool domain_is_lattice(const domain *of) {
    return of->kind <= DOMAIN_AT;
}

uint64_t domain_points(const domain *of);

/* Whether a grid or ulps stays among the finite floats. */
bool domain_is_finite(const domain *of);

/* Writes the inputs that into->first and into->count ask for. */
void domain_fill(const domain *of, const scene *in, inputs *into);

input domain_input(const domain *of, const scene *in, uint64_t index);

#endif
