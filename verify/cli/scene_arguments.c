#include "cli/scene_arguments.h"

#include "cli/layout_arguments.h"
#include "cli/terminal.h"
#include "io/text.h"
#include "model/battery.h"
#include "model/memory.h"
#include "model/whole.h"

/* --at replays any input, so with it a circle may be invalid. */
static void read_circle_part(const arguments *given, option which, float into[], size_t count) {
    const char *text = option_value(given, which);
    double values[3];
    if (!text) {
        return;
    }
    bool valid = parse_numbers(text, ",", values, count);
    const bool replays = option_value(given, OPT_AT);
    for (size_t i = 0; valid && i < count; i++) {
        into[i] = (float)values[i];
        valid = replays || (isfinite(into[i]) && (i + 1 < count || into[i] >= 0));
    }
    if (!valid) {
        refuse_value(given, which, "in finite floats, with a radius of 0 or more");
    }
}

scene scene_from_arguments(kernel_kind kernel, const arguments *given) {
    if (kernel == KERNEL_CIRCLE) {
        scene circles = {.kernel = KERNEL_CIRCLE, .a = {0, 0, 60}, .radius = 30};
        read_circle_part(given, OPT_A, circles.a, 3);
        read_circle_part(given, OPT_RADIUS, &circles.radius, 1);
        return circles;
    }
    return (scene){.kernel = KERNEL_HEX,
                   .layout = layout_from_arguments(given),
                   .pixel_centres = option_value(given, OPT_PIXEL_CENTRES)};
}

static domain read_lattice(const arguments *given, option which) {
    uint64_t sides[2];
    double at[2] = {0, 0};
    double step = 1;
    option_counts(given, which, "xX", MAX_DOMAIN_POINTS, sides, 2);
    if (sides[0] > MAX_DOMAIN_POINTS / sides[1]) {
        refuse("--%s %s: a domain has at most 2^48 points", option_name(which),
               option_value(given, which));
    }
    option_numbers(given, which == OPT_GRID ? OPT_FROM : OPT_AROUND, at, 2);
    option_positive(given, OPT_STEP, &step);
    const vector2 anchor = {at[0], at[1]};
    domain lattice = which == OPT_GRID ? domain_grid(sides[0], sides[1], anchor, step)
                                       : domain_ulps(sides[0], sides[1], anchor);
    if (!domain_is_finite(&lattice)) {
        refuse("--%s %s reaches past the greatest float", option_name(which),
               option_value(given, which));
    }
    return lattice;
}

domain point_from_arguments(const arguments *given) {
    double at[2];
    if (!parse_numbers(option_value(given, OPT_AT), ",", at, 2)) {
        refuse_value(given, OPT_AT, "two numbers");
    }
    return domain_at((vector2){at[0], at[1]});
}

static void read_length(const arguments *given, option which, double least, double *value) {
    if (option_positive(given, which, value) && (*value < least || *value > 0x1p60)) {
        refuse("--%s %s: it must lie in [2^%d, 2^60]", option_name(which),
               option_value(given, which), ilogb(least));
    }
}

static domain read_battery(const scene *in, const arguments *given) {
    domain battery = domain_battery(DEFAULT_BATTERY_POINTS, DEFAULT_RANGE);
    if (in->layout.map_cols > 0) {
        refuse_both(given, OPT_RANGE, OPT_MAP);
        refuse_both(given, OPT_RANGE, OPT_TILED);
    }
    option_counts(given, OPT_POINTS, "", MAX_DOMAIN_POINTS / 2, &battery.battery_points, 1);
    uint64_t version = LATEST_BATTERY;
    option_counts(given, OPT_BATTERY, "", LATEST_BATTERY, &version, 1);
    battery.battery = (int)version;
    battery.quantum = in->pixel_centres ? 1 : 0;
    read_length(given, OPT_QUANTUM, 0x1p-60, &battery.quantum);
    battery.range = battery_default_range(&battery, in);
    read_length(given, OPT_RANGE, 0x1p-10, &battery.range);
    if (battery.quantum > battery.range) {
        refuse("--quantum %s is greater than the range", double_text(battery.quantum).text);
    }
    battery.hostile = option_value(given, OPT_HOSTILE);
    return battery;
}

/* Only the battery can be made to fit a quantum. Other domains may happen to fit the usual one. */
static void refuse_unmet_quantum(const scene *in, const arguments *given, const domain *chosen) {
    double quantum = 0;
    if (chosen->kind != DOMAIN_BATTERY && option_positive(given, OPT_QUANTUM, &quantum) &&
        !(quantum == 1 && domain_is_whole(chosen, in, INFINITY))) {
        refuse("--quantum %s cannot go with --grid, --ulps or --at, unless it is 1 and their "
               "numbers are whole",
               option_value(given, OPT_QUANTUM));
    }
}

domain domain_from_arguments(const scene *in, const arguments *given) {
    static const option KINDS[] = {OPT_GRID, OPT_ULPS, OPT_AT};
    static const option BATTERY[] = {OPT_RANGE, OPT_HOSTILE, OPT_POINTS, OPT_BATTERY};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        refuse_both(given, KINDS[kind], KINDS[(kind + 1) % COUNT_OF(KINDS)]);
        for (size_t i = 0; i < COUNT_OF(BATTERY); i++) {
            refuse_both(given, KINDS[kind], BATTERY[i]);
        }
    }
    refuse_without(given, OPT_FROM, OPT_GRID);
    refuse_without(given, OPT_STEP, OPT_GRID);
    refuse_without(given, OPT_AROUND, OPT_ULPS);
    refuse_without(given, OPT_ULPS, OPT_AROUND);

    domain chosen;
    if (option_value(given, OPT_AT)) {
        chosen = point_from_arguments(given);
    } else if (option_value(given, OPT_GRID) || option_value(given, OPT_ULPS)) {
        chosen = read_lattice(given, option_value(given, OPT_GRID) ? OPT_GRID : OPT_ULPS);
    } else {
        chosen = read_battery(in, given);
    }
    refuse_unmet_quantum(in, given, &chosen);
    if (in->pixel_centres && !domain_is_whole(&chosen, in, PIXEL_LIMIT)) {
        refuse("--pixel-centres needs a domain of whole numbers below 2^23");
    }
    return chosen;
}
