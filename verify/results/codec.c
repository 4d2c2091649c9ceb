#include "results/codec.h"

#include <inttypes.h>
#include <math.h>

/* Takes over `value`, which is NULL when decoding. Returns what then stands under the key. */
static json_t *transfer(Codec *codec, const char *key, json_t *value) {
    if (is_decoding(codec)) {
        return key ? json_object_get(codec->node, key)
                   : json_array_get(codec->node, codec->next_item++);
    }
    (void)(key ? json_object_set_new(codec->node, key, value)
               : json_array_append_new(codec->node, value));
    return value;
}

#define TRANSFER(value) transfer(codec, key, is_decoding(codec) ? NULL : (value))

void code_require(const Codec *codec, const char *key, bool condition) {
    if (!condition && is_decoding(codec) && !*codec->bad_key) {
        *codec->bad_key = key ? key : codec->key;
    }
}

bool code_has(const Codec *codec, const char *key, bool is_wanted) {
    const json_t *node = json_object_get(codec->node, key);
    return is_decoding(codec) ? node && !json_is_null(node) : is_wanted;
}

Codec code_object(Codec *codec, const char *key) {
    json_t *node = TRANSFER(json_object());
    code_require(codec, key, json_is_object(node));
    return (Codec){node, 0, key ? key : codec->key, codec->bad_key};
}

Codec code_list(Codec *codec, const char *key, size_t *length, size_t longest) {
    json_t *node = TRANSFER(json_array());
    code_require(codec, key, json_is_array(node) && json_array_size(node) <= longest);
    if (length && is_decoding(codec)) {
        *length = MIN(json_array_size(node), longest);
    }
    return (Codec){node, 0, key ? key : codec->key, codec->bad_key};
}

void code_count(Codec *codec, const char *key, uint64_t *value) {
    const json_t *node = TRANSFER(json_integer((json_int_t)*value));
    code_require(codec, key, json_is_integer(node) && json_integer_value(node) >= 0);
    *value = (uint64_t)json_integer_value(node);
}

void code_flag(Codec *codec, const char *key, bool *value) {
    const json_t *node = TRANSFER(json_boolean(*value));
    code_require(codec, key, json_is_boolean(node));
    *value = json_is_true(node);
}

void code_digest(Codec *codec, const char *key, uint64_t *value) {
    const char *text = json_string_value(TRANSFER(json_sprintf("%016" PRIx64, *value)));
    code_require(codec, key, text && strlen(text) == 16 && strspn(text, "0123456789abcdef") == 16);
    *value = text ? g_ascii_strtoull(text, NULL, 16) : 0;
}

void code_number(Codec *codec, const char *key, double *value) {
    const json_t *node = TRANSFER(json_from_number(*value));
    *value = json_number_value(node);
    code_require(codec, key,
                 json_is_number(node) ||
                     (json_is_string(node) && parse_number(json_string_value(node), value)));
}

void code_numbers(Codec *codec, const char *key, double values[], size_t count) {
    Codec list = code_list(codec, key, NULL, count);
    for (size_t i = 0; i < count; i++) {
        code_number(&list, NULL, &values[i]);
    }
}

void code_real(Codec *codec, const char *key, double *value) {
    const json_t *node = TRANSFER(isfinite(*value) ? json_real(*value) : json_null());
    code_require(codec, key, json_is_number(node) || json_is_null(node));
    *value = json_is_number(node) ? json_number_value(node) : INFINITY;
}

void code_text_or_null(Codec *codec, const char *key, const char **text) {
    const json_t *node = TRANSFER(json_from_text(*text));
    code_require(codec, key, json_is_string(node) || json_is_null(node));
    if (is_decoding(codec)) {
        g_autofree char *printable =
            json_is_string(node) ? printable_text(json_string_value(node), "\n\t") : NULL;
        *text = intern(printable);
    }
}

void code_text(Codec *codec, const char *key, const char **text) {
    code_text_or_null(codec, key, text);
    code_require(codec, key, *text);
    *text = *text ? *text : "";
}

void code_words(Codec *codec, const char *key, const char **words) {
    g_auto(GStrv) given = g_strsplit(is_decoding(codec) ? "" : *words, " ", -1);
    size_t count = g_strv_length(given);
    Codec list = code_list(codec, key, &count, SIZE_MAX);
    g_autoptr(GString) joined = g_string_new("");
    for (size_t i = 0; i < count; i++) {
        const char *word = is_decoding(codec) ? NULL : given[i];
        code_text(&list, NULL, &word);
        g_string_append_printf(joined, "%s%s", i > 0 ? " " : "", word);
    }
    *words = intern(joined->str);
}

const char *object_text(json_t *object) {
    g_autofree char *text = json_dumps(object, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(object);
    return intern(text ? text : "{}");
}

void code_object_text(Codec *codec, const char *key, const char **text) {
    json_t *node = TRANSFER(json_loads(*text, 0, NULL));
    code_require(codec, key, json_is_object(node));
    *text = is_decoding(codec) ? object_text(json_incref(node)) : *text;
}

unsigned code_choice(Codec *codec, const char *key, const char *const names[], unsigned value) {
    const char *name = json_string_value(TRANSFER(json_string(names[value])));
    for (unsigned i = 0; names[i]; i++) {
        if (g_strcmp0(name, names[i]) == 0) {
            return i;
        }
    }
    code_require(codec, key, false);
    return 0;
}

void code_answer(Codec *codec, const char *key, AnswerType type, Answer *answer) {
    if (type == ANSWER_HIT) {
        const json_t *node =
            TRANSFER((uint32_t)answer->hit > 1 ? json_null() : json_boolean(answer->hit));
        *answer = hit_answer(json_is_boolean(node) ? json_is_true(node) : -1);
    } else {
        json_t *node = TRANSFER(json_pack("[ii]", answer->col, answer->row));
        code_require(codec, key, json_unpack(node, "[ii]", &answer->col, &answer->row) == 0);
    }
}
