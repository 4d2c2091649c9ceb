/* Hands an interpreter a harness that is written as several files, with no file on disk. */
#ifndef HEXHIT_SUBJECT_HARNESS_PARTS_H
#define HEXHIT_SUBJECT_HARNESS_PARTS_H

#include "support/launch.h"

typedef struct {
    const char *symbol; /* as part.cmake names the file, such as LUA_HARNESS_LOAD_LUA */
    const char *text;   /* under 128 KB, which is the most that an argument may hold */
} HarnessPart;

/* For a list of symbols, as X(symbol). */
#define DECLARE_HARNESS_PART(symbol) extern const char(symbol)[];
#define HARNESS_PART(symbol) {#symbol, symbol},

/* Makes the part that starts the others a payload, as Language.build does. */
bool write_harness(const char *text, int *payload_fd, GError **error);

/* Adds their number, and then the name, such as harness_load, and the text of each. */
void add_harness_parts(Launch *launch, const HarnessPart parts[], size_t count);

#endif
