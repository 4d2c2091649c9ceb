/* The command line, as texts. scene_arguments.h gives them their meaning. */
#ifndef HEXHIT_CLI_ARGUMENTS_H
#define HEXHIT_CLI_ARGUMENTS_H

#include "model/promise.h"

/* A command takes the options of some of these groups. */
enum {
    GROUP_GATE = 1 << 0,
    GROUP_LAYOUT = 1 << 1,
    GROUP_CONVENTION = 1 << 2,
    GROUP_CIRCLES = 1 << 3,
    GROUP_DOMAIN = 1 << 4,
    GROUP_IMPL = 1 << 5,
    GROUP_SUBJECT = 1 << 6,
    GROUP_BENCH = 1 << 7,
    GROUP_THREADS = 1 << 8,
    GROUP_SHARD = 1 << 9,
    GROUP_OUT = 1 << 10,
    GROUP_JUNIT = 1 << 11,
    GROUP_JSON = 1 << 12,
    GROUP_COMPILE = 1 << 13,
    GROUP_VERBOSE = 1 << 14,
};

typedef enum {
    OPT_LEVEL,
    OPT_SIZE,
    OPT_TILE,
    OPT_SIDE,
    OPT_FLAT,
    OPT_COORDS,
    OPT_ORIGIN,
    OPT_CORNER,
    OPT_TILED,
    OPT_MAP,
    OPT_OFF_MAP,
    OPT_FIRST,
    OPT_FLIP_Y,
    OPT_SWAP,
    OPT_PIXEL_CENTRES,
    OPT_A,
    OPT_RADIUS,
    OPT_GRID,
    OPT_FROM,
    OPT_STEP,
    OPT_ULPS,
    OPT_AROUND,
    OPT_AT,
    OPT_BATTERY,
    OPT_RANGE,
    OPT_HOSTILE,
    OPT_POINTS,
    OPT_QUANTUM,
    OPT_IMPL,
    OPT_CFLAGS,
    OPT_EXEC,
    OPT_PREFIX,
    OPT_ANSWERS,
    OPT_TOLERANCE,
    OPT_STRICT_TIES,
    OPT_TIMEOUT,
    OPT_CALL,
    OPT_ALL,
    OPT_THREADS,
    OPT_SHARD,
    OPT_OUT,
    OPT_JUNIT,
    OPT_JSON,
    OPT_VERBOSE,
    OPT_COUNT
} option;

typedef struct {
    option which;
    char *value; /* "" for an option that takes none */
} given_option;

typedef struct {
    given_option *options; /* in the order given */
    size_t option_count;
    char **operands;
    size_t operand_count;
    char *problem; /* the first fault in them. The rest were still read, to find the outputs */
} arguments;

typedef struct {
    const char *name;  /* as it is typed, with the program */
    const char *intro; /* the usage and purpose, above the options in --help */
    const char *examples;
    unsigned groups;
    bool takes_operands;
} command_syntax;

/* argv[0] is passed over. Answers --help and --version,
 * and then exits. */
arguments arguments_parse(const command_syntax *syntax, int argc, char **argv);
void arguments_free(arguments *given);

/* Without the dashes. */
const char *option_name(option which);

unsigned option_group(option which);

/* NULL if it was not given. */
const char *option_value(const arguments *given, option which);

/* Refuses the option's value, saying what it takes. */
_Noreturn void refuse_value(const arguments *given, option which, const char *expected);

void refuse_both(const arguments *given, option first, option second);
void refuse_without(const arguments *given, option dependent, option needed);

/* These leave their results alone and return false if the option was not given. */

/* Finite numbers with commas between. */
bool option_numbers(const arguments *given, option which, double values[], size_t count);
bool option_positive(const arguments *given, option which, double *value);

/* Whole numbers from 1 to `most`, with one of the `separators` between. */
bool option_counts(const arguments *given, option which, const char *separators, uint64_t most,
                   uint64_t values[], size_t count);

/* What --tolerance and --strict-ties hold the user's code to. */
promise option_promise(const arguments *given);

enum { MAX_THREADS = 1024 };

/* --threads, or else OpenMP's default. */
int option_threads(const arguments *given);

#endif
