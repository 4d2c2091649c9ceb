/* What the names of parameters, fields and functions say that they hold. */
#ifndef HEXHIT_SUBJECT_SIGNATURE_NAMES_H
#define HEXHIT_SUBJECT_SIGNATURE_NAMES_H

#include "model/answer.h"

typedef enum {
    MEANS_RADIUS,
    MEANS_DIAMETER,
    MEANS_SQUARE,
    MEANS_POINT,
    MEANS_CENTRE, /* a body's own position, and not its target's, say */
    MEANS_MOTION,
    MEANS_SETTING, /* no input, but something like a layout or a size */
    MEANS_SIZE,
    MEANS_LENGTH, /* any number that is not a position */
    MEANS_OFFSET,
    MEANS_TIME,
    MEANS_PICKER,
    MEANS_HIT_TEST,
    MEANINGS
} Meaning;

/* The interned words of a name, in lower case with a space between: "centre 1 x" for centre1X. */
const char *name_words(const char *name);

bool words_mean(const char *words, Meaning meaning);

/* If the first has an x where the second has this letter, and they are otherwise alike: what is
 * left of them without it. Else NULL. */
const char *shared_stem(const char *x_words, const char *other_words, char letter);

/* What tells one circle's parameters from the other's: "2" for r2 or centre2, and "b" for br. */
const char *owner_tag(const char *words);

/* The names under which a cell's column and row may come, in order of preference. */
static inline const char *cell_fields(bool answers_in_xz) {
    return answers_in_xz ? "col,row;column,row;q,r;x,z;x,y;i,j;c,r"
                         : "col,row;column,row;q,r;x,y;x,z;i,j;c,r";
}

/* A field's or a getter's name as cell_fields would have it: "x" for mapX or getX. */
const char *plain_field_name(const char *name);

#endif
