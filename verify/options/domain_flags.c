#include "model/battery.h"
#include "model/whole.h"
#include "options/flag_table.h"
#include "support/error.h"

static Domain read_lattice(Flags *flags, const Problem *problem, const Flag *flag) {
    uint64_t sides[2] = {1, 1};
    double point[2] = {0, 0};
    double step = 1;
    flag_counts(flags, flag, "xX", MAX_DOMAIN_POINTS, sides, 2);
    if (sides[0] > MAX_DOMAIN_POINTS / sides[1]) {
        fail(&flags->error, "--%s %s: a domain has at most 2^48 points", flag->name,
             flag_text(flags, flag));
    }
    flag_numbers(flags, flag == FLAG(GRID) ? FLAG(FROM) : FLAG(AROUND), point, 2);
    flag_positive(flags, FLAG(STEP), &step);
    const Vector2 anchor = {point[0], point[1]};
    const Domain lattice = flag == FLAG(GRID) ? domain_grid(sides[0], sides[1], anchor, step)
                                              : domain_ulps(problem, sides[0], sides[1], anchor);
    if (!domain_is_finite(&lattice, problem)) {
        fail(&flags->error, "--%s %s reaches past the greatest %s", flag->name,
             flag_text(flags, flag), problem->precision->type);
    }
    return lattice;
}

static Domain read_point(Flags *flags, const Problem *problem) {
    double point[2] = {0, 0};
    if (!parse_numbers(flag_text(flags, FLAG(AT)), ",", point, 2)) {
        flag_reject(flags, FLAG(AT), "two numbers");
    }
    return domain_at(problem, (Vector2){point[0], point[1]});
}

static void read_length(Flags *flags, const Flag *flag, double least, double *value) {
    if (flag_positive(flags, flag, value) && (*value < least || *value > 0x1p60)) {
        fail(&flags->error, "--%s %s: it must lie in [2^%d, 2^60]", flag->name,
             flag_text(flags, flag), ilogb(least));
    }
}

static Domain read_battery(Flags *flags, const Problem *problem) {
    Domain battery = domain_battery(DEFAULT_BATTERY_POINTS, DEFAULT_RANGE);
    if (problem->map_cells > 0 && flag_text(flags, FLAG(RANGE))) {
        fail(&flags->error, "--range and a bounded map cannot go together: the map is the range");
    }
    flag_counts(flags, FLAG(POINTS), "", MAX_DOMAIN_POINTS / 2, &battery.points, 1);
    flag_counts(flags, FLAG(BATTERY), "", LATEST_BATTERY, &battery.battery, 1);
    battery.quantum = problem->pixel_centres ? 1 : 0;
    read_length(flags, FLAG(QUANTUM), 0x1p-60, &battery.quantum);
    battery.range = problem->kernel->battery->default_range(&battery, problem);
    read_length(flags, FLAG(RANGE), 0x1p-10, &battery.range);
    if (battery.quantum > battery.range) {
        fail(&flags->error, "--quantum %s is greater than the range",
             double_text(battery.quantum).text);
    }
    battery.hostile = flag_text(flags, FLAG(HOSTILE));
    return battery;
}

static void check_combinations(Flags *flags) {
    const Flag *const kinds[] = {FLAG(GRID), FLAG(ULPS), FLAG(AT)};
    const Flag *const battery_flags[] = {FLAG(RANGE), FLAG(HOSTILE), FLAG(POINTS), FLAG(BATTERY)};
    for (const Flag *flag = FLAG(GRID); flag_text(flags, FLAG(ANSWERS)) && flag < FLAG(QUANTUM);
         flag++) {
        if (flag != FLAG(AT) && flag_text(flags, flag)) {
            fail(&flags->error,
                 "--answers and --%s cannot go together: the file's rows are the domain",
                 flag->name);
        }
    }
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        flags_exclude(flags, kinds[kind], kinds[(kind + 1) % G_N_ELEMENTS(kinds)]);
        for (size_t i = 0; i < G_N_ELEMENTS(battery_flags); i++) {
            flags_exclude(flags, kinds[kind], battery_flags[i]);
        }
    }
    flag_needs(flags, FLAG(FROM), FLAG(GRID));
    flag_needs(flags, FLAG(STEP), FLAG(GRID));
    flag_needs(flags, FLAG(AROUND), FLAG(ULPS));
    flag_needs(flags, FLAG(ULPS), FLAG(AROUND));
}

void read_domain(Request *request) {
    Flags *flags = &request->flags;
    const Problem *problem = &request->problem;
    Domain *domain = &request->domain;
    check_combinations(flags);
    const bool is_recorded = flag_text(flags, FLAG(ANSWERS));
    if (flag_text(flags, FLAG(AT))) {
        *domain = read_point(flags, problem);
    } else if (flag_text(flags, FLAG(GRID)) || flag_text(flags, FLAG(ULPS))) {
        *domain =
            read_lattice(flags, problem, flag_text(flags, FLAG(GRID)) ? FLAG(GRID) : FLAG(ULPS));
    } else {
        *domain = is_recorded ? (Domain){.kind = DOMAIN_LISTED} : read_battery(flags, problem);
    }
    if (is_recorded || flags->error) {
        return;
    }
    /* Only the battery can be made to fit a quantum. Other domains may happen to fit the usual one.
     */
    double quantum = 0;
    if (domain->kind != DOMAIN_BATTERY && flag_positive(flags, FLAG(QUANTUM), &quantum) &&
        !(quantum == 1 && domain_is_whole(domain, problem, INFINITY))) {
        fail(&flags->error,
             "--quantum %s cannot go with --grid, --ulps or --at, unless it is 1 and their numbers "
             "are whole",
             flag_text(flags, FLAG(QUANTUM)));
    }
    if (problem->pixel_centres && !domain_is_whole(domain, problem, PIXEL_LIMIT)) {
        fail(&flags->error, "--pixel-centres needs a domain of whole numbers below 2^23");
    }
}
