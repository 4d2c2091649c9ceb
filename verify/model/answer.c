#include "model/answer.h"

ShortText answer_text(AnswerType type, Answer answer) {
    if (type == ANSWER_HIT) {
        static const ShortText WORDS[] = {{"miss"}, {"hit"}, {"nonsense"}};
        return WORDS[MIN((uint32_t)answer.hit, 2)];
    }
    ShortText result = {"no cell"};
    if (answer.col != NO_CELL || answer.row != NO_CELL) {
        g_snprintf(result.text, sizeof result.text, "(%d, %d)", answer.col, answer.row);
    }
    return result;
}

Answers answers_new(size_t capacity) {
    return (Answers){{g_new0(int32_t, capacity + 1), g_new0(int32_t, capacity + 1)}};
}

void answers_clear(Answers *answers) {
    g_clear_pointer(&answers->columns[0], g_free);
    g_clear_pointer(&answers->columns[1], g_free);
}

void answers_from_outputs(Answers *answers, AnswerType type, void *const outputs[], size_t first,
                          size_t count) {
    if (type == ANSWER_CELL) {
        memcpy(answers->columns[0], (const int32_t *)outputs[0] + first, count * sizeof(int32_t));
        memcpy(answers->columns[1], (const int32_t *)outputs[1] + first, count * sizeof(int32_t));
        return;
    }
    const uint8_t *restrict hits = (const uint8_t *)outputs[0] + first;
    int32_t *restrict widened = answers->columns[0];
    for (size_t i = 0; i < count; i++) {
        widened[i] = hits[i];
    }
}
