#ifndef HEXHIT_IO_JUNIT_H
#define HEXHIT_IO_JUNIT_H

#include "io/files.h"

/* Writes a verify document's checks, findings and error as JUnit XML. `seconds` holds each check's
 * time, or is NULL. Returns NULL, or a new message. */
char *write_junit_file(const char *path, const json_t *document, const json_t *seconds);

#endif
