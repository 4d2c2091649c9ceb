/* What a worker sends. The first byte chooses the answer type, the reply that is expected, and
 * where the rest is cut into pieces, which must make no difference. */
#include "subject/protocol.h"

#include <stdlib.h>

enum { DUE = 5 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Replies read_in_pieces(const uint8_t *data, size_t size, size_t piece, Answers answers) {
    static const ReplyKind EXPECTED[] = {REPLY_STARTED, REPLY_ANSWERS, REPLY_REPEATED, REPLY_NONE};
    Replies replies = {.answer_type = data[0] & 1 ? ANSWER_HIT : ANSWER_CELL,
                       .expected = EXPECTED[data[0] >> 1 & 3],
                       .answers = answers,
                       .due = DUE};
    for (size_t offset = 1; offset < size; offset += piece) {
        replies_add(&replies, (const char *)data + offset, MIN(size - offset, piece));
    }
    return replies;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    g_auto(Answers) whole_answers = answers_new(DUE);
    g_auto(Answers) cut_answers = answers_new(DUE);
    const Replies whole = read_in_pieces(data, size, size, whole_answers);
    const Replies cut = read_in_pieces(data, size, 1 + data[0] / 8U, cut_answers);
    if (whole.answered > DUE || whole.answered != cut.answered || whole.expected != cut.expected ||
        whole.garbled != cut.garbled || strcmp(whole.complaint, cut.complaint) != 0) {
        abort();
    }
    for (size_t i = 0; i < whole.answered; i++) {
        if (!answers_equal(answer_at(&whole_answers, i), answer_at(&cut_answers, i))) {
            abort();
        }
    }
    return 0;
}
