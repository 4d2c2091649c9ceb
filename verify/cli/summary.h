#ifndef HEXHIT_CLI_SUMMARY_H
#define HEXHIT_CLI_SUMMARY_H

#include "io/json.h"

/* Prints a verify document for a person. */
void print_summary(const json_t *document, bool verbose);

#endif
