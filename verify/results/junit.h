#ifndef HEXHIT_RESULTS_JUNIT_H
#define HEXHIT_RESULTS_JUNIT_H

#include "results/results.h"

/* The checks, the gate's findings and the error, as a new string of JUnit XML. */
char *junit_text(const Results *results);

#endif
