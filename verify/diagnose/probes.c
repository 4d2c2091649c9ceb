#include "diagnose/hypotheses.h"
#include "model/battery.h"

enum { BATTERY_PROBES = 4096, SMALL_PROBES = 3072, NEAR_FEATURES = 12 };

static Input snapped(Input input, double quantum) {
    for (int column = 0; quantum > 0 && column < MAX_INPUTS; column++) {
        input.values[column] = quantum * floor(input.values[column] / quantum + 0.5);
    }
    return input;
}

Input probe_snapped(const Evidence *evidence, Input input) {
    return input_rounded(&evidence->setup.problem, snapped(input, evidence->quantum));
}

/* As far out as the check went, and a few cells at least. Code that was never checked on negative
 * coordinates is spared them: it may index an array with its answer. */
static Box probe_area(const Evidence *evidence) {
    const Problem *problem = &evidence->setup.problem;
    if (evidence->setup.domain.kind == DOMAIN_BATTERY) {
        return battery_box(&evidence->setup.domain, problem);
    }
    Vector2 least = problem->origin;
    double reach = fmax(fabs(least.x), fabs(least.y)) + NEAR_FEATURES * feature_size(problem);
    for (size_t i = 0; i < evidence->count; i++) {
        const Observation *observation = &evidence->observations[i];
        if (!observation->is_extreme) {
            const Vector2 point = input_point(problem, &observation->point);
            reach = fmax(reach, 1.25 * input_magnitude(&observation->point));
            least = (Vector2){fmin(least.x, point.x), fmin(least.y, point.y)};
        }
    }
    reach = problem->pixel_centres ? fmin(reach, 0x1p23 - 1) : reach;
    const KernelCauses *causes = problem->kernel->causes;
    const bool is_bounded = problem->map_cells > 0;
    const bool is_flipped =
        causes->lies_toward_negative_y && causes->lies_toward_negative_y(problem);
    return (Box){{least.x < 0 || is_bounded ? -reach : 0,
                  least.y < 0 || is_bounded || is_flipped ? -reach : 0},
                 {reach, reach}};
}

static void add(ProbeList *probes, Input probe) {
    const Problem *problem = &probes->evidence->setup.problem;
    const Input judged = problem_judged(problem, probe);
    const bool is_on_map =
        problem->map_cells == 0 || !oracle_truth(probes->evidence->oracle, &judged).off_map;
    if (probes->list.count < MAX_BATCH && is_on_map && isfinite(reach_needed(problem, &probe)) &&
        box_holds(probes->area, (Vector2){probe.values[0], probe.values[1]}) &&
        box_holds(probes->area, input_point(problem, &probe))) {
        set_input(&probes->list, probes->list.count++, probe);
    }
}

void probes_add_whole(ProbeList *probes, Input input) {
    add(probes, probe_snapped(probes->evidence, snapped(input, 1)));
}

static void add_battery(ProbeList *probes) {
    Domain battery = domain_battery(DEFAULT_BATTERY_POINTS, probes->area.most.x);
    battery.quantum = probes->evidence->quantum;
    for (uint64_t i = 0; i < 4 * BATTERY_PROBES && probes->list.count < BATTERY_PROBES; i++) {
        add(probes, domain_input(&battery, &probes->evidence->setup.problem,
                                 mix_bits(i) % DEFAULT_BATTERY_POINTS));
    }
}

void probes_add_small(ProbeList *probes, Vector2 middle) {
    const Problem *problem = &probes->evidence->setup.problem;
    const double size = fmax(feature_size(problem), 2);
    for (int i = 0; i < SMALL_PROBES; i++) {
        const double reach = rng_log_uniform(&probes->rng, size, i % 4 ? 2 * size : 32 * size);
        const double x = middle.x + (i % 6 == 0 ? 0 : rng_uniform(&probes->rng, -reach, reach));
        const double y = middle.y + (i % 6 == 1 ? 0 : rng_uniform(&probes->rng, -reach, reach));
        probes_add_whole(probes, problem_input(problem, (Vector2){x, y}));
    }
}

void probe_widely(Evidence *evidence) {
    if (evidence->subject->is_recorded) {
        return;
    }
    const Problem *problem = &evidence->setup.problem;
    ProbeList probes = {evidence, probe_area(evidence), inputs_new(problem, MAX_BATCH),
                        rng_seeded(2)};
    if (evidence->setup.domain.kind != DOMAIN_BATTERY) {
        add_battery(&probes);
    }
    problem->kernel->causes->add_probes(&probes);
    evidence_probe(evidence, &probes.list);
    inputs_clear(&probes.list);
}
