#ifndef HEXHIT_SUPPORT_CLOCK_H
#define HEXHIT_SUPPORT_CLOCK_H

#include <glib.h>

/* Seconds on a clock that never goes back. */
static inline double clock_seconds(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

#endif
