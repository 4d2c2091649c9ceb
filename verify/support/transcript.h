/* What a process printed, in bounded memory: its beginning and its end. */
#ifndef HEXHIT_SUPPORT_TRANSCRIPT_H
#define HEXHIT_SUPPORT_TRANSCRIPT_H

#include "support/text.h"

enum { TRANSCRIPT_PART = 1500 };

typedef struct {
    uint64_t length; /* of all that was added; 0 empties it */
    char head[TRANSCRIPT_PART];
    char tail[TRANSCRIPT_PART]; /* a ring */
} Transcript;

void transcript_add(Transcript *transcript, const char *bytes, size_t count);

/* The heading and then its lines, made printable and interned; or "" if it is blank. */
const char *transcript_text(const Transcript *transcript, const char *heading);

#endif
