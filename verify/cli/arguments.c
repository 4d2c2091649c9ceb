#include "cli/arguments.h"

#include "cli/terminal.h"
#include "io/text.h"
#include "model/memory.h"

#include <hexhit/hexhit.h>

#include <errno.h>
#include <math.h>
#include <omp.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    unsigned group;
    bool repeats;
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} OPTIONS[OPT_COUNT] = {
#define ONCE(group) (group), false
#define MANY(group) (group), true
    // clang-format off
    [OPT_LEVEL] = {ONCE(GROUP_GATE), "level", "LEVEL", "quick (seconds), full (the default) or deep (minutes)"},
    [OPT_SIZE] = {ONCE(GROUP_LAYOUT), "size", "R", "regular hexagons, R from centre to corner"},
    [OPT_TILE] = {ONCE(GROUP_LAYOUT), "tile", "WxL", "hexagons that fill a W by L tile, as in Tiled"},
    [OPT_SIDE] = {ONCE(GROUP_LAYOUT), "side", "S", "the sides that lie along the tile (default: half of it)"},
    [OPT_FLAT] = {ONCE(GROUP_LAYOUT), "flat", NULL, "flat-top (default: pointy-top)"},
    [OPT_COORDS] = {ONCE(GROUP_LAYOUT), "coords", "NAME", "axial (default), odd-r, even-r, odd-q, even-q, doubled"},
    [OPT_ORIGIN] = {ONCE(GROUP_LAYOUT), "origin", "X,Y", "the centre of cell (0, 0) (default: 0,0)"},
    [OPT_CORNER] = {ONCE(GROUP_LAYOUT), "corner", "X,Y", "instead: the top-left corner of the map's bounding box"},
    [OPT_TILED] = {ONCE(GROUP_CONVENTION), "tiled", "FILE", "take the layout and its bounds from a Tiled map"},
    [OPT_MAP] = {ONCE(GROUP_CONVENTION), "map", "COLSxROWS", "a bounded map"},
    [OPT_OFF_MAP] = {ONCE(GROUP_CONVENTION), "off-map", "RULE", "due off the map: any (default), none or clamp"},
    [OPT_FIRST] = {ONCE(GROUP_CONVENTION), "first", "N", "columns and rows count from N (default: 0)"},
    [OPT_FLIP_Y] = {ONCE(GROUP_CONVENTION), "flip-y", NULL, "rows count towards -y"},
    [OPT_SWAP] = {ONCE(GROUP_CONVENTION), "swap", NULL, "answers come as (row, col)"},
    [OPT_PIXEL_CENTRES] = {ONCE(GROUP_CONVENTION), "pixel-centres", NULL, "send whole pixels, and judge at their centres"},
    [OPT_A] = {ONCE(GROUP_CIRCLES), "a", "X,Y,R", "the circle that stays (default: 0,0,60)"},
    [OPT_RADIUS] = {ONCE(GROUP_CIRCLES), "radius", "R", "of the circle at each point (default: 30)"},
    [OPT_GRID] = {ONCE(GROUP_DOMAIN), "grid", "WxH", "a grid of points (default: the battery of hard inputs)"},
    [OPT_FROM] = {ONCE(GROUP_DOMAIN), "from", "X,Y", "the grid's first point (default: 0,0)"},
    [OPT_STEP] = {ONCE(GROUP_DOMAIN), "step", "S", "the grid's spacing (default: 1)"},
    [OPT_ULPS] = {ONCE(GROUP_DOMAIN), "ulps", "WxH", "a window of consecutive floats"},
    [OPT_AROUND] = {ONCE(GROUP_DOMAIN), "around", "X,Y", "the middle of that window"},
    [OPT_AT] = {ONCE(GROUP_DOMAIN), "at", "X,Y", "one point, with every answer explained"},
    [OPT_BATTERY] = {ONCE(GROUP_DOMAIN), "battery", "VERSION", "2 (default), or 1 for the points of release 0.1"},
    [OPT_RANGE] = {ONCE(GROUP_DOMAIN), "range", "MAX", "the battery's greatest coordinate (default: by the size, often 65536)"},
    [OPT_HOSTILE] = {ONCE(GROUP_DOMAIN), "hostile", NULL, "add non-finite and huge inputs to the battery"},
    [OPT_POINTS] = {ONCE(GROUP_DOMAIN), "points", "N", "the battery's size (default: 1048576)"},
    [OPT_QUANTUM] = {ONCE(GROUP_DOMAIN), "quantum", "Q", "the battery sends multiples of Q only"},
    [OPT_IMPL] = {MANY(GROUP_IMPL), "impl", "NAME", "a built-in, or your FILE[:FUNCTION]; repeatable (default: all)"},
    [OPT_CFLAGS] = {ONCE(GROUP_COMPILE), "cflags", "FLAGS", "more flags, sources and libraries for your C or C++"},
    [OPT_EXEC] = {MANY(GROUP_SUBJECT), "exec", "COMMAND", "any program: a line of numbers in, a line out"},
    [OPT_PREFIX] = {ONCE(GROUP_SUBJECT), "prefix", "TAG", "of its answers; other lines are passed over"},
    [OPT_ANSWERS] = {MANY(GROUP_SUBJECT), "answers", "FILE", "recorded answers in CSV; its rows are the domain"},
    [OPT_TOLERANCE] = {ONCE(GROUP_SUBJECT | GROUP_BENCH), "tolerance", "D", "the greatest depth that passes (default: float rounding)"},
    [OPT_STRICT_TIES] = {ONCE(GROUP_SUBJECT | GROUP_BENCH), "strict-ties", NULL, "another tie convention fails too"},
    [OPT_TIMEOUT] = {ONCE(GROUP_SUBJECT | GROUP_BENCH), "timeout", "S", "seconds without progress that count as a hang (default: 10)"},
    [OPT_CALL] = {ONCE(GROUP_SUBJECT), "call", "HOW", "call built-ins by batch (default), single, alone or list"},
    [OPT_ALL] = {ONCE(GROUP_BENCH), "all", NULL, "every variant, working set, workload and thread count"},
    [OPT_THREADS] = {ONCE(GROUP_THREADS), "threads", "N", "default: one per core"},
    [OPT_SHARD] = {ONCE(GROUP_SHARD), "shard", "K/N", "do only part K of N, for `merge` to join"},
    [OPT_OUT] = {ONCE(GROUP_OUT), "out", "DIR", "write the results there, for hexhit-report"},
    [OPT_JUNIT] = {ONCE(GROUP_JUNIT), "junit", "FILE", "write the verdicts as JUnit XML"},
    [OPT_JSON] = {ONCE(GROUP_JSON), "json", NULL, "print the results as JSON, and nothing else"},
    [OPT_VERBOSE] = {ONCE(GROUP_VERBOSE), "verbose", NULL, "list each instruction set in the gate's table"},
    // clang-format on
};

/* What popt returns. It keeps 0 for itself. */
enum { ASKS_HELP = 1, ASKS_VERSION, FIRST_OPTION };

const char *option_name(option which) {
    return OPTIONS[which].name;
}

unsigned option_group(option which) {
    return OPTIONS[which].group;
}

static _Noreturn void print_help(const command_syntax *syntax) {
    printf("%s\n", syntax->intro);
    table *rows = table_create("option|meaning");
    for (int which = 0; which < OPT_COUNT; which++) {
        if (OPTIONS[which].group & syntax->groups) {
            table_add(rows, TINT_NONE, "--%s %s", OPTIONS[which].name,
                      OPTIONS[which].value ? OPTIONS[which].value : "");
            table_add(rows, TINT_NONE, "%s", OPTIONS[which].help);
        }
    }
    table_add(rows, TINT_NONE, "--help, --version");
    table_add(rows, TINT_NONE, "print this, or the version");
    table_print(rows);
    printf("\nExamples:\n%s", syntax->examples);
    exit(close_output(EXIT_PASSED));
}

__attribute__((format(printf, 2, 3))) static void note_problem(arguments *given, const char *format,
                                                               ...) {
    va_list values;
    va_start(values, format);
    given->problem = given->problem ? given->problem : format_text_list(format, values);
    va_end(values);
}

/* The flags that a cause advises can be added to the end of a command. No others may repeat. */
static void drop_earlier(arguments *given, option which, const char *value) {
    if (!(OPTIONS[which].group & (GROUP_LAYOUT | GROUP_CONVENTION)) && which != OPT_TOLERANCE) {
        note_problem(given, "--%s is given twice", option_name(which));
    }
    size_t place = 0;
    while (given->options[place].which != which) {
        place++;
    }
    given_option *earlier = &given->options[place];
    if (!given->problem && strcmp(earlier->value, value) != 0) {
        print_notice("--%s %s replaces the earlier %s", option_name(which), value, earlier->value);
    }
    free(earlier->value);
    memmove(earlier, earlier + 1, (--given->option_count - place) * sizeof *earlier);
}

static void take_option(const command_syntax *syntax, poptContext context, arguments *given,
                        option which, char *value) {
    if (!(OPTIONS[which].group & syntax->groups)) {
        note_problem(given, "--%s is not an option of `%s`", option_name(which), syntax->name);
        return;
    }
    /* The next option, taken as this one's value. A compiler's flags and a tag can look alike. */
    const bool is_option =
        value && strncmp(value, "--", 2) == 0 && which != OPT_CFLAGS && which != OPT_PREFIX;
    if (OPTIONS[which].value && (!value || !*value || is_option)) {
        note_problem(given, "--%s needs a value: %s", option_name(which), OPTIONS[which].value);
        if (is_option) {
            poptStuffArgs(context, (const char *[]){value, NULL});
        }
        return;
    }
    if (!OPTIONS[which].repeats && option_value(given, which)) {
        drop_earlier(given, which, value ? value : "");
    }
    given->options[given->option_count++] =
        (given_option){which, value ? value : format_text("%s", "")};
}

arguments arguments_parse(const command_syntax *syntax, int argc, char **argv) {
    struct poptOption known[OPT_COUNT + 3] = {
        [OPT_COUNT] = {.longName = "help", .shortName = 'h', .val = ASKS_HELP},
        {.longName = "version", .val = ASKS_VERSION},
    };
    for (int which = 0; which < OPT_COUNT; which++) {
        known[which] =
            (struct poptOption){.longName = OPTIONS[which].name,
                                .argInfo = OPTIONS[which].value ? POPT_ARG_STRING : POPT_ARG_NONE,
                                .val = FIRST_OPTION + which};
    }
    arguments given = {.options = allocate((size_t)argc, sizeof(given_option)),
                       .operands = allocate((size_t)argc, sizeof(char *))};
    poptContext context = poptGetContext(NULL, argc, (const char **)(void *)argv, known, 0);
    for (int next; (next = poptGetNextOpt(context)) != -1;) {
        if (next == ASKS_HELP) {
            print_help(syntax);
        } else if (next == ASKS_VERSION) {
            printf("%s %s\n", program_invocation_short_name, hexhit_version());
            exit(close_output(EXIT_PASSED));
        } else if (next < 0) {
            note_problem(&given, "%s: %s (see `%s --help`)", poptBadOption(context, 0),
                         poptStrerror(next), syntax->name);
            continue;
        }
        const option which = (option)(next - FIRST_OPTION);
        take_option(syntax, context, &given, which,
                    OPTIONS[which].value ? poptGetOptArg(context) : NULL);
    }
    for (const char *operand; (operand = poptGetArg(context));) {
        if (!syntax->takes_operands) {
            note_problem(&given, "unexpected '%s' (see `%s --help`)", operand, syntax->name);
        }
        given.operands[given.operand_count++] = format_text("%s", operand);
    }
    poptFreeContext(context);
    return given;
}

void arguments_free(arguments *given) {
    for (size_t i = 0; i < given->option_count; i++) {
        free(given->options[i].value);
    }
    for (size_t i = 0; i < given->operand_count; i++) {
        free(given->operands[i]);
    }
    free(given->problem);
    free(given->options);
    free(given->operands);
}

const char *option_value(const arguments *given, option which) {
    for (size_t i = 0; i < given->option_count; i++) {
        if (given->options[i].which == which) {
            return given->options[i].value;
        }
    }
    return NULL;
}

_Noreturn void refuse_value(const arguments *given, option which, const char *expected) {
    refuse("--%s %.80s: expected %s, %s", option_name(which), option_value(given, which),
           OPTIONS[which].value, expected);
}

void refuse_both(const arguments *given, option first, option second) {
    if (option_value(given, first) && option_value(given, second)) {
        refuse("--%s and --%s cannot go together", option_name(first), option_name(second));
    }
}

void refuse_without(const arguments *given, option dependent, option needed) {
    if (option_value(given, dependent) && !option_value(given, needed)) {
        refuse("--%s needs --%s", option_name(dependent), option_name(needed));
    }
}

bool option_numbers(const arguments *given, option which, double values[], size_t count) {
    const char *text = option_value(given, which);
    bool valid = text && parse_numbers(text, ",", values, count);
    for (size_t i = 0; valid && i < count; i++) {
        valid = isfinite(values[i]);
    }
    if (text && !valid) {
        refuse_value(given, which, count == 1 ? "a finite number" : "finite numbers");
    }
    return valid;
}

bool option_positive(const arguments *given, option which, double *value) {
    bool present = option_numbers(given, which, value, 1);
    if (present && *value <= 0) {
        refuse_value(given, which, "a number above 0");
    }
    return present;
}

bool option_counts(const arguments *given, option which, const char *separators, uint64_t most,
                   uint64_t values[], size_t count) {
    const char *text = option_value(given, which);
    if (text && !parse_counts(text, separators, most, values, count)) {
        char expected[80];
        snprintf(expected, sizeof expected, "%s from 1 to %s",
                 count == 1 ? "a whole number" : "whole numbers", count_text(most).text);
        refuse_value(given, which, expected);
    }
    return text != NULL;
}

promise option_promise(const arguments *given) {
    double tolerance = -1;
    if (option_numbers(given, OPT_TOLERANCE, &tolerance, 1) && tolerance < 0) {
        refuse_value(given, OPT_TOLERANCE, "a depth of 0 or more");
    }
    return promise_of_tolerance(tolerance, option_value(given, OPT_STRICT_TIES));
}

int option_threads(const arguments *given) {
    uint64_t threads = (uint64_t)omp_get_max_threads();
    option_counts(given, OPT_THREADS, "", MAX_THREADS, &threads, 1);
    return threads < MAX_THREADS ? (int)threads : MAX_THREADS;
}
