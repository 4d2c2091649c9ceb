/* Puts a check into words, for the terminal and for JUnit alike. Each returns a new string.
 * `program` replaces the first word of a stored command. */
#ifndef HEXHIT_RESULTS_FORMAT_H
#define HEXHIT_RESULTS_FORMAT_H

#include "results/check.h"

/* Two indented lines: the input with the answers given and due, and the command that replays it. */
char *format_example(const Check *check, const Example *example, const char *program);

/* Each cause with its fix and its example, and the flags that pass. It begins with a newline, and
 * is empty if the check has no causes. */
char *format_causes(const Check *check, const char *program);

/* Which promise broke or what went wrong, at which input, how to replay it, and its causes. */
char *format_failure(const Check *check, const char *program);

#endif
