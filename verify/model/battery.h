/* The battery: the inputs on which implementations are known to go wrong.
 *
 * Each recipe makes groups of 256 inputs, and the recipes take turns in a cycle, so any prefix or
 * shard holds a fair share of each. In battery 1 a slot of the cycle is a whole group. In battery 2
 * it is one input, so that 64 inputs hold every kind. Hostile inputs follow the rest. */
#ifndef HEXHIT_MODEL_BATTERY_H
#define HEXHIT_MODEL_BATTERY_H

#include "model/domain.h"

enum {
    GROUP_SIDE = 16,
    GROUP_POINTS = GROUP_SIDE * GROUP_SIDE,
    CYCLE_GROUPS = 32,
    CYCLE_POINTS = 64
};

void battery_fill(const domain *of, const scene *in, inputs *into);

/* The range of a battery whose version and quantum are set, unless a flag gives another. */
double battery_default_range(const domain *of, const scene *in);

/* Whether this input is the battery's one visit to a cell of the map, and did land in it. */
bool battery_visits_cell(const domain *of, const scene *in, uint64_t index, answer owner);

/* The box that holds every ordinary point: the map, with a margin if an answer is due off it, or
 * else +-range around zero. Where the origin lies beyond the range, it is around the origin. */
box battery_box(const domain *of, const scene *in);

/* ---- For the recipes ---- */

/* What a recipe draws from. */
typedef struct {
    const scene *scene;
    const domain *domain;
    box box;
    uint64_t turn; /* how many groups this recipe made before */
    int member;    /* which of the group's inputs this is */
    dice shared;   /* rolls alike for the whole group */
    dice own;
} draw;

typedef struct {
    input (*make)(draw *from);
    int slots[LATEST_BATTERY]; /* per cycle, in each version */
} recipe;

extern const recipe HEX_RECIPES[];
extern const recipe CIRCLE_RECIPES[];
input hostile_point(draw *from);
input hostile_circles(draw *from);

/* How many inputs this recipe made before. */
static inline uint64_t draw_count(const draw *from) {
    return from->turn * GROUP_POINTS + (uint64_t)from->member;
}

/* The axes and the diagonals in turn. Each component is -1, 0 or 1. */
vector2 draw_compass_point(const draw *from);

/* Battery 2 begins each cycle with this many visits to cells. */
enum { TOUR_SLOTS = 16 };

/* The cell of the map that is visited after `count` others. Each comes once before any comes twice.
 */
site tour_cell(const layout *in, uint64_t count);

/* The member's place in a square patch around zero. */
vector2 draw_patch_offset(const draw *from);

/* The member's place in a window of whole numbers that grows around zero, turn by turn. */
vector2 draw_window_offset(const draw *from);

/* The nearest float, or multiple of the quantum, moved by `steps` of them. */
float draw_snap(const draw *from, double value, int steps);

/* The point, snapped, moved by up to `jitter` steps, and wrapped into the box. */
vector2 draw_place(draw *from, vector2 point, int jitter);

bool box_holds(box area, vector2 point);

/* NaN, an infinity, a signed zero, a subnormal, a huge number, or any bit pattern at all. */
float draw_hostile_float(draw *from);

#endif
