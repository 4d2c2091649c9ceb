/* What a kernel answers: a cell, or whether there is a hit. */
#ifndef HEXHIT_MODEL_ANSWER_H
#define HEXHIT_MODEL_ANSWER_H

#include "support/text.h"

#define NO_CELL INT32_MIN

enum { MAX_OUTPUTS = 2 };

typedef enum { ANSWER_CELL, ANSWER_HIT } AnswerType;

/* An output that its type does not use is 0. */
typedef union {
    int32_t outputs[MAX_OUTPUTS];
    struct {
        int32_t col, row;
    };
    int32_t hit; /* 1 or 0; anything else is nonsense */
} Answer;

static inline Answer cell_answer(int32_t col, int32_t row) {
    return (Answer){{col, row}};
}

static inline Answer hit_answer(int32_t hit) {
    return (Answer){{hit, 0}};
}

static inline bool answers_equal(Answer a, Answer b) {
    return a.outputs[0] == b.outputs[0] && a.outputs[1] == b.outputs[1];
}

/* A batch call writes this many arrays, of elements of this size. */
static inline int output_count(AnswerType type) {
    return type == ANSWER_CELL ? 2 : 1;
}

static inline size_t output_size(AnswerType type) {
    return type == ANSWER_CELL ? sizeof(int32_t) : sizeof(uint8_t);
}

/* Such as "(3, 4)", "no cell" or "hit". */
ShortText answer_text(AnswerType type, Answer answer);

/* Many answers, in an array for each output. */
typedef struct {
    int32_t *columns[MAX_OUTPUTS];
} Answers;

Answers answers_new(size_t capacity);
void answers_clear(Answers *answers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Answers, answers_clear)

/* A view of those from `first` on. */
static inline Answers answers_slice(const Answers *answers, size_t first) {
    return (Answers){{answers->columns[0] + first, answers->columns[1] + first}};
}

static inline Answer answer_at(const Answers *answers, size_t i) {
    return (Answer){{answers->columns[0][i], answers->columns[1][i]}};
}

static inline void set_answer(Answers *answers, size_t i, Answer answer) {
    answers->columns[0][i] = answer.outputs[0];
    answers->columns[1][i] = answer.outputs[1];
}

/* Copies `count` answers from the arrays that a batch call wrote, from element `first` on. */
void answers_from_outputs(Answers *answers, AnswerType type, void *const outputs[], size_t first,
                          size_t count);

#endif
