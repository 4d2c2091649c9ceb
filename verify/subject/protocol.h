/* How a worker is talked to, over FD_CHANNEL, in the machine's byte order.
 *
 * A worker replies STARTED, loads the user's code, replies READY, and then meets each request.
 * One that has no expression sends a DESCRIPTION before READY, and is then stopped.
 * A request is a header and a body. A reply is a header and `size` bytes. */
#ifndef HEXHIT_SUBJECT_PROTOCOL_H
#define HEXHIT_SUBJECT_PROTOCOL_H

#include "model/answer.h"

/* The most inputs in an ANSWER request, and answers in a reply; the most bytes in a complaint. */
enum { MAX_REQUEST = 4096, MAX_COMPLAINT = 3000 };

/* Answers are sent on at least this often, between calls, so slow code is not taken to hang. */
#define REPLY_SECONDS 0.02

/* Only a language that can be timed is sent any but the first. */
typedef enum {
    REQUEST_ANSWER = 1, /* `number` values of the precision's size, for each column in turn */
    REQUEST_LOAD,       /* likewise, to be answered in one call, and kept as the next batch */
    REQUEST_REPEAT,     /* a uint64: how often to make the call of batch `number` again */
} RequestKind;

typedef struct {
    uint32_t kind, number;
} RequestHeader;

typedef enum {
    REPLY_NONE,
    REPLY_STARTED,
    REPLY_READY,     /* one byte, which is 0 */
    REPLY_ANSWERS,   /* the next of those asked for, as two int32 each: an Answer's outputs */
    REPLY_COMPLAINT, /* text: why the code cannot be loaded, or the next input has no answer */
    REPLY_REPEATED,
    REPLY_DESCRIPTION, /* the next part, up to 32,768 bytes, of signature/description.h's text */
} ReplyKind;

typedef struct {
    uint32_t kind, size;
} ReplyHeader;

/* Reads the replies of one worker. */
typedef struct {
    AnswerType answer_type;
    ReplyKind expected; /* a complaint may come at any time */
    bool complained;
    bool garbled; /* it broke the protocol, and nothing more is read */
    char complaint[MAX_COMPLAINT + 1];
    GString *description; /* NULL if none is due */

    /* Of the request at hand. */
    Answers answers;
    size_t due, answered;

    /* The reply that has arrived in part. */
    size_t filled;
    char reply[sizeof(ReplyHeader) + MAX_REQUEST * sizeof(Answer)];
} Replies;

/* Takes the next bytes, wherever they are cut. */
void replies_add(Replies *replies, const char *bytes, size_t count);

#endif
