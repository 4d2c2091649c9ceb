/* How compiled code is to read a cell from the result of an expression. */
#ifndef HEXHIT_SUBJECT_DEBUG_INFO_CELL_READING_H
#define HEXHIT_SUBJECT_DEBUG_INFO_CELL_READING_H

#include "subject/debug_info/debug_info.h"

/* Expressions over the variable hexhit_probe, which holds the result. */
typedef struct {
    const char *is_none; /* the other two are evaluated only if it is false */
    const char *col, *row;
} CellReading;

/* Whether the expression answers in the variables `col` and `row`, and not by its value. */
bool has_output_variables(const char *expression);

bool find_cell_reading(const DebugInfo *info, bool answers_in_xz, CellReading *reading,
                       GError **error);

#endif
