#include "subject/protocol.h"

#include "subject/signature/description.h"

_Static_assert(sizeof(Answer) == 2 * sizeof(int32_t), "answers are sent as they lie in memory");

static bool is_in_turn(const Replies *replies, ReplyHeader header) {
    if (header.kind == REPLY_DESCRIPTION) {
        return replies->description && replies->expected == REPLY_READY &&
               header.size <= sizeof replies->reply - sizeof header &&
               replies->description->len + header.size <= MAX_DESCRIPTION;
    }
    if (replies->complained ||
        (header.kind != replies->expected && header.kind != REPLY_COMPLAINT)) {
        return false;
    }
    switch (header.kind) {
    case REPLY_NONE:
        return false;
    case REPLY_ANSWERS:
        return header.size > 0 && header.size % sizeof(Answer) == 0 &&
               header.size / sizeof(Answer) <= MIN(replies->due - replies->answered, MAX_REQUEST);
    case REPLY_COMPLAINT:
        return header.size <= MAX_COMPLAINT;
    default:
        return header.size == (header.kind == REPLY_READY ? 1 : 0);
    }
}

static void take_answers(Replies *replies, const char *body, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(Answer)) {
        Answer answer;
        memcpy(&answer, body + offset, sizeof answer);
        if (replies->answer_type == ANSWER_HIT &&
            !answers_equal(answer, hit_answer(answer.hit != 0))) {
            replies->garbled = true;
            return;
        }
        set_answer(&replies->answers, replies->answered++, answer);
    }
    replies->expected = replies->answered < replies->due ? REPLY_ANSWERS : REPLY_NONE;
}

static void take_reply(Replies *replies, ReplyHeader header) {
    const char *body = replies->reply + sizeof header;
    if (header.kind == REPLY_ANSWERS) {
        take_answers(replies, body, header.size);
    } else if (header.kind == REPLY_DESCRIPTION) {
        g_string_append_len(replies->description, body, header.size);
    } else if (header.kind == REPLY_COMPLAINT) {
        replies->complained = true;
        memcpy(replies->complaint, body, header.size);
    } else {
        replies->expected = header.kind == REPLY_STARTED ? REPLY_READY : REPLY_NONE;
    }
}

void replies_add(Replies *replies, const char *bytes, size_t count) {
    while (!replies->garbled) {
        ReplyHeader header = {0};
        if (replies->filled >= sizeof header) {
            memcpy(&header, replies->reply, sizeof header);
            replies->garbled = !is_in_turn(replies, header);
        }
        const size_t missing = sizeof header + header.size - replies->filled;
        if (replies->garbled || (missing > 0 && count == 0)) {
            return;
        }
        if (missing == 0) {
            take_reply(replies, header);
            replies->filled = 0;
        } else {
            const size_t taken = MIN(count, missing);
            memcpy(replies->reply + replies->filled, bytes, taken);
            replies->filled += taken;
            bytes += taken;
            count -= taken;
        }
    }
}
