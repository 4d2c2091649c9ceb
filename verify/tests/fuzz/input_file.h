/* A fuzzer's bytes, for a reader that takes a path. */
#ifndef HEXHIT_FUZZ_INPUT_FILE_H
#define HEXHIT_FUZZ_INPUT_FILE_H

#include "support/text.h"

#include <stdio.h>

/* The path lasts until the file is closed. */
static inline FILE *input_file(const uint8_t *data, size_t size, const char **path) {
    FILE *file = tmpfile();
    fwrite(data, 1, size, file);
    rewind(file);
    *path = intern_printf("/dev/fd/%d", fileno(file));
    return file;
}

#endif
