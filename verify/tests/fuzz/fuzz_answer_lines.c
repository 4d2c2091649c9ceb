/* What an --exec command prints. The first byte chooses the answer type and the prefix. */
#include "subject/answer_lines.h"

#include <stdlib.h>

enum { DUE = 5 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    g_auto(Answers) answers = answers_new(DUE);
    AnswerLines reader = {.answer_type = data[0] & 1 ? ANSWER_HIT : ANSWER_CELL,
                          .prefix = data[0] & 2 ? "A:" : NULL,
                          .answers = answers,
                          .due = DUE};
    answer_lines_add(&reader, (const char *)data + 1, size - 1);
    answer_lines_finish(&reader);
    if (reader.answered > DUE) {
        abort();
    }
    for (size_t i = 0; reader.answer_type == ANSWER_HIT && i < reader.answered; i++) {
        if ((uint32_t)answer_at(&answers, i).hit > 1) {
            abort();
        }
    }
    return 0;
}
