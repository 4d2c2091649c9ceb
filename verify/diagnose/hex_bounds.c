/* Code that is right on the map, and breaks the rule for points off it. */
#include "diagnose/hypotheses.h"
#include "model/memory.h"

bool blame_hex_bounds(evidence *all, diagnosis *to) {
    const scene *in = &all->under.scene;
    if (in->layout.off_map == OFF_MAP_ANY) {
        return false;
    }
    scene lenient = *in;
    lenient.layout.off_map = OFF_MAP_ANY;
    oracle *judge = oracle_create(&lenient, ORACLE_ALL_TIERS);
    const observation *shown = NULL;
    bool fails_on_map = false;
    bool clamps = true;
    for (const observation *one = all->seen; one < all->seen + all->count; one++) {
        if (one->fails && !one->is_extreme) {
            double depth;
            oracle_outcome(judge, one->point, (truth){one->is.want, false}, one->is.got, &depth);
            fails_on_map |= depth > one->is.allowed;
            clamps &= layout_off_map_habit(&in->layout, one->is.got, one->is.want) == HABIT_CLAMPED;
            shown = simpler_failure(in, shown, one);
        }
    }
    oracle_free(judge);
    if (fails_on_map || !shown) {
        return false;
    }
    if (in->layout.off_map == OFF_MAP_CLAMP) {
        add_cause(
            to, "bounds",
            format_text("It is right on the map, but does not clamp a point off it to the rim."),
            "Clamp the column and the row to the map.", shown);
    } else {
        add_cause(
            to, "bounds",
            format_text("It is right on the map, but %s.",
                        clamps ? "clamps a point off it to the rim"
                               : "gives a point off it a cell elsewhere on the map, as when an "
                                 "index wraps around"),
            "Find the cell first, then answer no cell if its column or its row is off the map.",
            shown);
    }
    lenient.layout.off_map =
        in->layout.off_map == OFF_MAP_NONE && clamps ? OFF_MAP_CLAMP : OFF_MAP_ANY;
    offer_terms(to, all, &lenient);
    if (!to->is_convention && lenient.layout.off_map != OFF_MAP_ANY) {
        lenient.layout.off_map = OFF_MAP_ANY;
        offer_terms(to, all, &lenient);
    }
    return true;
}
