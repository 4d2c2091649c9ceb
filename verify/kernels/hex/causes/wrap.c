/* A pick that wraps around is right up to some size, and then jumps by a long, constant distance.
 * That size depends on what the code multiplies by, so it is measured and not looked up. */
#include "kernels/hex/causes/causes.h"

enum { MOST_JUMPS = 256, LEAST_JUMPS = 8, LEAST_CELLS = 8 };

/* Fixed point also rounds its constants, so it drifts a little before it wraps. */
static bool is_jump(const Problem *problem, const Observation *observation) {
    const double drift = 0x1p-10 * (input_magnitude(&observation->point) + feature_size(problem));
    return observation->fails && !observation->is_extreme &&
           observation->example.depth > drift + (observation->is_whole ? 0 : 1.5);
}

typedef struct {
    const Observation *items[MOST_JUMPS];
    size_t count;
} Jumps;

/* The greatest number of jumps that are as long as one of them, yet land in other cells. */
static size_t find_period(const Jumps *jumps, double cell, double *period) {
    size_t most = 0;
    for (size_t i = 0; i < jumps->count; i++) {
        const Example *jump = &jumps->items[i]->example;
        size_t alike = 0;
        double total = 0;
        for (size_t j = 0; j < jumps->count; j++) {
            const Example *other = &jumps->items[j]->example;
            if (fabs(other->depth - jump->depth) < cell && !answers_equal(other->got, jump->got)) {
                alike++;
                total += other->depth;
            }
        }
        if (alike > most) {
            most = alike;
            *period = total / (double)alike + cell / 2;
        }
    }
    return most;
}

bool explain_hex_wrap(Evidence *evidence, Diagnosis *diagnosis) {
    const Problem *problem = &evidence->setup.problem;
    const Observation *simplest = NULL;
    double onset = INFINITY;
    double shortest = INFINITY;
    bool shows = false;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (is_jump(problem, observation)) {
            simplest = simpler_failure(problem, simplest, observation);
            onset = fmin(onset, input_magnitude(&observation->point));
            shortest = fmin(shortest, observation->example.depth);
            shows |= observation->is_own;
        }
    }
    Jumps jumps = {.count = 0};
    size_t nearer = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        const double magnitude = input_magnitude(&observation->point);
        nearer += magnitude < onset;
        if (jumps.count < MOST_JUMPS && is_jump(problem, observation) && magnitude < 2 * onset) {
            jumps.items[jumps.count++] = observation;
        }
    }
    const double cell = feature_size(problem);
    double period = 0;
    const size_t alike = find_period(&jumps, cell, &period);
    if (!shows || nearer < MOST_JUMPS || shortest < fmax(onset / 2, LEAST_CELLS * cell) ||
        alike < LEAST_JUMPS || alike < jumps.count / 4) {
        return false;
    }
    diagnosis_add(
        diagnosis, "overflow",
        fabs(period - 65536) < cell
            ? "Its coordinates wrap around by 65536, as in 16-bit integers or "
              "16.16 fixed point."
            : intern_printf("A number in it wraps around: from coordinates of about %.0f on, "
                            "its answers are some %.0f away from the point.",
                            onset, period),
        "Hold the coordinates, their products and the cell in wider types.", simplest);
    return true;
}
