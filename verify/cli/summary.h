/* The results, as tables and sentences for a terminal. */
#ifndef HEXHIT_CLI_SUMMARY_H
#define HEXHIT_CLI_SUMMARY_H

#include "results/results.h"

/* Unless `verbose`, the gate's table leaves out the variants that went well. */
void print_summary(const Results *results, bool verbose);

#endif
