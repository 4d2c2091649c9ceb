/* Code that is right on the map, and breaks the rule for points off it. */
#include "kernels/hex/causes/causes.h"

bool explain_hex_bounds(Evidence *evidence, Diagnosis *diagnosis) {
    const Problem *problem = &evidence->setup.problem;
    if (layout_of(problem)->off_map == OFF_MAP_ANY) {
        return false;
    }
    Problem lenient = *problem;
    Layout *layout = (Layout *)lenient.parameters;
    layout->off_map = OFF_MAP_ANY;
    g_autoptr(Oracle) oracle = oracle_new(&lenient);
    const Observation *shown = NULL;
    bool fails_on_map = false;
    bool clamps = true;
    for (const Observation *observation = evidence->observations;
         observation < evidence->observations + evidence->count; observation++) {
        if (observation->fails && !observation->is_extreme) {
            const Truth truth = oracle_truth(oracle, &observation->point);
            double depth;
            oracle_judge(oracle, &observation->point, truth, observation->example.got, &depth);
            fails_on_map |= depth > observation->example.allowed;
            clamps &= layout_classify_off_map(layout, observation->example.got, truth.want) ==
                      OFF_MAP_CLAMPED;
            shown = simpler_failure(problem, shown, observation);
        }
    }
    if (fails_on_map || !shown) {
        return false;
    }
    if (layout_of(problem)->off_map == OFF_MAP_CLAMP) {
        diagnosis_add(diagnosis, "bounds",
                      "It is right on the map, but does not clamp a point off it to the rim.",
                      "Clamp the column and the row to the map.", shown);
    } else {
        diagnosis_add(
            diagnosis, "bounds",
            intern_printf("It is right on the map, but %s.",
                          clamps ? "clamps a point off it to the rim"
                                 : "gives a point off it a cell elsewhere on the map, as when an "
                                   "index wraps around"),
            "Find the cell first, then answer no cell if its column or its row is off the map.",
            shown);
    }
    layout->off_map =
        layout_of(problem)->off_map == OFF_MAP_NONE && clamps ? OFF_MAP_CLAMP : OFF_MAP_ANY;
    suggest_setup(diagnosis, evidence, &lenient);
    if (!diagnosis->is_convention && layout->off_map != OFF_MAP_ANY) {
        layout->off_map = OFF_MAP_ANY;
        suggest_setup(diagnosis, evidence, &lenient);
    }
    return true;
}

static Setup with_off_map(Setup setup, OffMapRule rule) {
    ((Layout *)setup.problem.parameters)->off_map = rule;
    return setup;
}

/* No model knows what code does off the map, so the map is explained first, and the rest after. */
bool explain_hex_map_and_bounds(Evidence *evidence, Diagnosis *diagnosis) {
    const OffMapRule rule = layout_of(&evidence->setup.problem)->off_map;
    if (rule == OFF_MAP_ANY) {
        return false;
    }
    const Setup lenient = with_off_map(evidence->setup, OFF_MAP_ANY);
    g_autoptr(Evidence) on_map = evidence_gather(&lenient, evidence->subject, NULL);
    probe_widely(on_map);
    if (!explain_exact_geometry(on_map, diagnosis) && !explain_hex_axes(on_map, diagnosis)) {
        return false;
    }
    if (!diagnosis->is_convention) {
        return true;
    }
    const Setup strict = with_off_map(diagnosis->passes, rule);
    g_autoptr(Evidence) rest = evidence_gather(&strict, evidence->subject, NULL);
    if (explain_hex_bounds(rest, diagnosis)) {
        /* Its own example need not fail under the flags that were given. */
        diagnosis->causes[diagnosis->count - 1].example = diagnosis->causes[0].example;
    } else {
        try_setup(diagnosis, strict, evidence->subject);
    }
    return true;
}
