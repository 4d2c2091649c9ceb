#include "support/progress.h"

#include "support/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 64 };
static const double SECONDS_BETWEEN_DRAWS = 0.2;

Progress progress_start(double total) {
    const double now = clock_seconds();
    return (Progress){
        .total = total, .started = now, .drawn = now, .on_terminal = isatty(STDERR_FILENO)};
}

void progress_advance(Progress *bar, double work) {
    bar->done += work;
    const double now = bar->on_terminal ? clock_seconds() : bar->drawn;
    if (now - bar->drawn < SECONDS_BETWEEN_DRAWS || bar->done <= 0) {
        return;
    }
    const double share = fmin(bar->done / bar->total, 1);
    const long left = lround(fmin((now - bar->started) * (1 - share) / share, 1e9));
    char filled[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        filled[i] = i < share * BAR_WIDTH ? '#' : '.';
    }
    fprintf(stderr, "\r[%s] %3.0f%%  %ld:%02ld:%02ld left  ", filled, floor(100 * share),
            left / 3600, left / 60 % 60, left % 60);
    bar->drawn = now;
    bar->visible = true;
}

void progress_clear(Progress *bar) {
    if (bar->visible) {
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
    bar->visible = false;
}
