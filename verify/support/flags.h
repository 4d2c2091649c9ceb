/* Flags as they were typed, and readers that give their values a type.
 *
 * A reader that meets a bad value records the error and leaves its result alone, so a caller can
 * read many flags and look at the first error once. */
#ifndef HEXHIT_SUPPORT_FLAGS_H
#define HEXHIT_SUPPORT_FLAGS_H

#include "support/text.h"

/* A command takes the flags of some of these groups. */
enum {
    GROUP_GATE = 1 << 0,
    GROUP_PROBLEM = 1 << 1,      /* a kernel's own, such as the layout */
    GROUP_FIXED_INPUTS = 1 << 2, /* a kernel's own, for the inputs that a lattice does not vary */
    GROUP_DOMAIN = 1 << 3,
    GROUP_IMPL = 1 << 4,
    GROUP_USER_CODE = 1 << 5,
    GROUP_CHECK_ONLY = 1 << 6, /* subjects, and ways to call them, that cannot be timed */
    GROUP_BENCH = 1 << 7,
    GROUP_THREADS = 1 << 8,
    GROUP_SHARD = 1 << 9,
    GROUP_OUT = 1 << 10,
    GROUP_JUNIT = 1 << 11,
    GROUP_JSON = 1 << 12,
    GROUP_VERBOSE = 1 << 13,
    GROUP_INPUT = 1 << 14,
};

enum {
    FLAG_REPEATS = 1 << 0,
    FLAG_REPLACES = 1 << 1,      /* a later one wins, so that a cause's flags can be appended */
    FLAG_ANY_TEXT = 1 << 2,      /* its value may begin with two dashes */
    FLAG_FOR_USER_CODE = 1 << 3, /* it means nothing to the benchmark's built-ins and peers */
    FLAG_FOLLOWS = 1 << 4,       /* it belongs to the subject before it, so each may have one */
};

/* A table of flags ends with one that has no name. */
typedef struct {
    const char *name;
    const char *value; /* as --help shows it; NULL for a switch */
    const char *help;
    unsigned group, traits;
} Flag;

typedef struct {
    const Flag *flag;
    const char *text; /* interned; "" for a switch */
} GivenFlag;

typedef struct {
    GivenFlag *given; /* in the order typed */
    size_t count;
    GError *error;
} Flags;

/* NULL if it was not given. */
const char *flag_text(const Flags *flags, const Flag *flag);

/* Each of these returns whether the flag was given, with a good value. */

/* Finite numbers with commas between. */
bool flag_numbers(Flags *flags, const Flag *flag, double values[], size_t count);
bool flag_positive(Flags *flags, const Flag *flag, double *value);

/* Whole numbers from 1 to `most`, with one of the `separators` between. */
bool flag_counts(Flags *flags, const Flag *flag, const char *separators, uint64_t most,
                 uint64_t values[], size_t count);

/* One of the names, whose list ends in NULL. */
bool flag_choice(Flags *flags, const Flag *flag, const char *const names[], int *index);

/* These record an error. The first always does, and returns false. */
bool flag_reject(Flags *flags, const Flag *flag, const char *expected);
void flags_exclude(Flags *flags, const Flag *first, const Flag *second);
void flag_needs(Flags *flags, const Flag *dependent, const Flag *needed);

/* Appends a space and the flag, quoted for a shell. A switch's text is "". */
void append_flag(GString *command, const Flag *flag, const char *text);

/* Changes to a command line. */
typedef struct {
    const Flags *flags;
    GHashTable *changes; /* from a flag to its new text, or to NULL if it is dropped */
} FlagEdits;

/* Gives the flag this text, or drops it if that is NULL. What is so already is no change. */
void flag_edit(FlagEdits *edits, const Flag *flag, const char *text);

#endif
