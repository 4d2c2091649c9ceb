/* One description of a struct serves as its encoder and as its decoder, so the two cannot drift
 * apart. Each call stores a value under a key, or loads it from there. A key of NULL stands for the
 * next item of a list. */
#ifndef HEXHIT_RESULTS_CODEC_H
#define HEXHIT_RESULTS_CODEC_H

#include "model/answer.h"
#include "results/json.h"

typedef struct {
    json_t *node;
    size_t next_item;
    const char *key; /* under which the node, or the list around it, stands */
    const char *
        *bad_key; /* NULL when encoding. Else it gets the first that is missing or mistyped */
} Codec;

static inline bool is_decoding(const Codec *codec) {
    return codec->bad_key;
}

/* Marks the key as bad, unless the condition holds. */
void code_require(const Codec *codec, const char *key, bool condition);

/* For what is optional: whether the key is there and not null, or else `is_wanted`. */
bool code_has(const Codec *codec, const char *key, bool is_wanted);

Codec code_object(Codec *codec, const char *key);

/* Loads the list's length into *length, unless that is NULL. */
Codec code_list(Codec *codec, const char *key, size_t *length, size_t longest);

void code_count(Codec *codec, const char *key, uint64_t *value);
void code_flag(Codec *codec, const char *key, bool *value);
void code_digest(Codec *codec, const char *key, uint64_t *value);

/* Any double, as json_from_number writes it. */
void code_number(Codec *codec, const char *key, double *value);
void code_numbers(Codec *codec, const char *key, double values[], size_t count);

/* A real, or null for infinity. */
void code_real(Codec *codec, const char *key, double *value);

/* Texts are loaded as interned strings. The second takes NULL for null. The third has a list of
 * words for a text with spaces, and the fourth an object for its JSON text. */
void code_text(Codec *codec, const char *key, const char **text);
void code_text_or_null(Codec *codec, const char *key, const char **text);
void code_words(Codec *codec, const char *key, const char **words);
void code_object_text(Codec *codec, const char *key, const char **text);

/* Takes over the object, and returns the text that code_object_text has for it. */
const char *object_text(json_t *object);

/* Returns the value. The list of its names ends in NULL. */
unsigned code_choice(Codec *codec, const char *key, const char *const names[], unsigned value);

/* [col, row] for a cell, and true or false for a hit. */
void code_answer(Codec *codec, const char *key, AnswerType type, Answer *answer);

#endif
