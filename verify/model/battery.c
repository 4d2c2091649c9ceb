#include "model/battery.h"

Vector2 sampler_compass_point(const Sampler *sampler) {
    static const Vector2 POINTS[] = {{1, 0},  {0, 1}, {-1, -1}, {-1, 0},
                                     {0, -1}, {1, 1}, {1, -1},  {-1, 1}};
    return POINTS[sampler_count(sampler) % G_N_ELEMENTS(POINTS)];
}

Box box_of_range(const Domain *domain, const Problem *problem) {
    (void)problem;
    return (Box){{-domain->range, -domain->range}, {domain->range, domain->range}};
}

double usual_range(const Domain *domain, const Problem *problem) {
    (void)domain, (void)problem;
    return DEFAULT_RANGE;
}

double battery_reach(const Domain *domain, const Problem *problem) {
    const Box box = battery_box(domain, problem);
    return fmax(fmax(-box.least.x, box.most.x), fmax(-box.least.y, box.most.y));
}

Vector2 sampler_patch_offset(const Sampler *sampler) {
    int column = sampler->member % GROUP_SIDE - GROUP_SIDE / 2;
    int row = sampler->member / GROUP_SIDE - GROUP_SIDE / 2;
    return (Vector2){column, row};
}

Vector2 sampler_window_offset(const Sampler *sampler) {
    /* Each quadrant in turn gains a patch, along the two outer sides of a growing square. */
    uint64_t patch = sampler->group / 4;
    uint64_t ring = (uint64_t)sqrt((double)patch);
    uint64_t place_in_ring = patch - ring * ring;
    uint64_t column = (place_in_ring <= ring ? ring : place_in_ring - ring - 1) * GROUP_SIDE;
    uint64_t row = (place_in_ring <= ring ? place_in_ring : ring) * GROUP_SIDE;
    double x = (double)(column + (uint64_t)(sampler->member % GROUP_SIDE));
    double y = (double)(row + (uint64_t)(sampler->member / GROUP_SIDE));
    return (Vector2){sampler->group & 1 ? -1 - x : x, sampler->group & 2 ? -1 - y : y};
}

double sampler_snap(const Sampler *sampler, double value, int steps) {
    const Precision *precision = sampler->problem->precision;
    const double quantum = sampler->domain->quantum;
    if (quantum > 0) {
        return precision->round((floor(value / quantum + 0.5) + steps) * quantum);
    }
    return steps == 0 ? precision->round(value) : precision_step(precision, value, steps);
}

static double place(Sampler *sampler, double value, double least, double most, int jitter) {
    if (value < least || value > most) {
        /* A whole period keeps whole pixels whole. */
        double period = most - least >= 1 ? floor(most - least) : most - least;
        value = period > 0 ? value - period * floor((value - least) / period) : least;
    }
    double placed = sampler_snap(sampler, value, rng_int(&sampler->own, -jitter, jitter));
    if (placed < least || placed > most) {
        double limit = placed < least ? least : most;
        double on_limit = sampler_snap(sampler, limit, 0);
        bool inside = on_limit >= least && on_limit <= most;
        return inside ? on_limit : sampler_snap(sampler, limit, placed < least ? 1 : -1);
    }
    return placed;
}

Vector2 sampler_place(Sampler *sampler, Vector2 point, int jitter) {
    double x = place(sampler, point.x, sampler->box.least.x, sampler->box.most.x, jitter);
    double y = place(sampler, point.y, sampler->box.least.y, sampler->box.most.y, jitter);
    return (Vector2){x, y};
}

double sampler_hostile_number(Sampler *sampler) {
    const Precision *precision = sampler->problem->precision;
    /* The last two overflow an int32 and a square. */
    const double special[] = {NAN,
                              INFINITY,
                              0,
                              precision->least,
                              precision->least_normal,
                              precision->greatest,
                              0x1p31,
                              precision_square_limit(precision)};
    const uint64_t ranks = (uint64_t)precision->rank(INFINITY);
    const double value =
        rng_one_in(&sampler->own, 2)
            ? special[rng_int(&sampler->own, 0, G_N_ELEMENTS(special) - 1)]
            : precision->from_rank(
                  (int64_t)(__extension__(unsigned __int128)(rng_bits(&sampler->own) >> 32) *
                                ranks >>
                            32));
    return rng_one_in(&sampler->own, 2) ? -value : value;
}

static Input make_input(Sampler *sampler, uint64_t index) {
    const KernelBattery *battery = sampler->problem->kernel->battery;
    const uint64_t group = index / GROUP_POINTS;
    sampler->member = (int)(index % GROUP_POINTS);
    sampler->shared = rng_seeded(~group);
    sampler->own = rng_seeded(index);
    if (index >= sampler->domain->points) {
        return battery->hostile(sampler);
    }
    const Generator *generator = battery->generators;
    const uint64_t version = sampler->domain->battery - 1;
    const uint64_t cycle = version == 0 ? group / CYCLE_GROUPS : index / CYCLE_POINTS;
    int slot = (int)(version == 0 ? group % CYCLE_GROUPS : index % CYCLE_POINTS);
    for (; slot >= generator->slots[version]; generator++) {
        slot -= generator->slots[version];
    }
    const uint64_t count = cycle * (uint64_t)generator->slots[version] + (uint64_t)slot;
    sampler->group = version == 0 ? count : count / GROUP_POINTS;
    if (version > 0) {
        sampler->member = (int)(count % GROUP_POINTS);
        sampler->shared =
            rng_seeded(~(sampler->group * CYCLE_POINTS + index % CYCLE_POINTS - (uint64_t)slot));
    }
    return generator->make(sampler);
}

void battery_fill(const Domain *domain, const Problem *problem, Inputs *inputs) {
    Sampler sampler = {.problem = problem, .domain = domain, .box = battery_box(domain, problem)};
    for (size_t i = 0; i < inputs->count; i++) {
        set_input(inputs, i, make_input(&sampler, inputs->first + i));
    }
}
