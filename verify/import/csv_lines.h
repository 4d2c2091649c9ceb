/* What a line of a CSV file is, as far as that shows before it is split into fields. */
#ifndef HEXHIT_IMPORT_CSV_LINES_H
#define HEXHIT_IMPORT_CSV_LINES_H

#include <stdbool.h>

/* The kinds of line that are passed over. */
typedef enum { LINE_SEP, LINE_TITLE, LINE_COMMENT, LINE_HEADER, LINE_BLANK, LINE_KINDS } LineKind;

/* The delimiter in Excel's "sep=;", which may be in quotes. 0 for any other line. */
char line_stated_delimiter(const char *line);

/* "# ", as NumPy and gnuplot write. A spreadsheet's #N/A is no comment. */
bool line_is_comment(const char *line);

/* Whether it holds numbers, in whatever notation, that keep it from being taken for a title. */
bool line_has_data(const char *line);

#endif
