#include "support/load.h"

#include "support/clock.h"
#include "support/text.h"

#include <math.h>
#include <time.h>
#include <unistd.h>

/* The load average would not do: for a minute it still shows the build that came before. */
static double busy_seconds(void) {
    enum { IDLE = 3, WAITING_FOR_IO = 4, FIELDS = 8 }; /* the last is time that a host took */
    g_autofree char *text = NULL;
    if (!g_file_get_contents("/proc/stat", &text, NULL, NULL) || !g_str_has_prefix(text, "cpu ")) {
        return NAN;
    }
    char *next = text + strlen("cpu ");
    double ticks = 0;
    for (int field = 0; field < FIELDS; field++) {
        const double value = g_ascii_strtod(next, &next);
        ticks += field == IDLE || field == WAITING_FOR_IO ? 0 : value;
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

LoadSample load_sample(void) {
    return (LoadSample){clock_seconds(), busy_seconds() - (double)clock() / CLOCKS_PER_SEC};
}

const char *frequency_governor(void) {
    g_autofree char *text = NULL;
    return g_file_get_contents("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", &text, NULL,
                               NULL)
               ? intern(g_strstrip(text))
               : NULL;
}
