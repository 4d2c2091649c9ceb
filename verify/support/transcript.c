#include "support/transcript.h"

void transcript_add(Transcript *transcript, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] != '\r' && bytes[i] != '\0') {
            char *part = transcript->length < TRANSCRIPT_PART ? transcript->head : transcript->tail;
            part[transcript->length++ % TRANSCRIPT_PART] = bytes[i];
        }
    }
}

const char *transcript_text(const Transcript *transcript, const char *heading) {
    g_autoptr(GString) text = g_string_new("");
    for (uint64_t i = 0; i < transcript->length; i++) {
        if (i == TRANSCRIPT_PART && transcript->length > 2 * TRANSCRIPT_PART) {
            g_string_append(text, "\n[...]\n");
            i = transcript->length - TRANSCRIPT_PART;
        }
        const char *part = i < TRANSCRIPT_PART ? transcript->head : transcript->tail;
        g_string_append_c(text, part[i % TRANSCRIPT_PART]);
    }
    g_strchomp(text->str);
    g_autofree char *printable = printable_text(text->str + strspn(text->str, "\n"), "\n\t");
    return *printable ? intern_printf("%s\n%s", heading, printable) : "";
}
