/* A progress bar with the time left, on standard error when that is a terminal. */
#ifndef HEXHIT_SUPPORT_PROGRESS_H
#define HEXHIT_SUPPORT_PROGRESS_H

#include <stdbool.h>

typedef struct {
    double total, done;    /* in any unit of work */
    double started, drawn; /* seconds */
    bool on_terminal, visible;
} Progress;

Progress progress_start(double total);
void progress_advance(Progress *bar, double work);

/* Leaves no trace of the bar. */
void progress_clear(Progress *bar);

#endif
