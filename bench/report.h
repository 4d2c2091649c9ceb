/* Google Benchmark's report of the cases that were timed. */
#ifndef HEXHIT_BENCH_REPORT_H
#define HEXHIT_BENCH_REPORT_H

#include "plan.h"

/* bench.json is in this style, whatever the flags. */
#define WHOLE_JSON ((ReportStyle){.format = FORMAT_JSON})

void report_add_context(const Plan *plan, Machine machine, Conditions conditions);

/* A new string. NULL if Google Benchmark's JSON cannot be read. */
char *report_text(const Plan *plan, const char *command, ReportStyle style, GError **error);

#endif
