#include "conditions.h"

#include <math.h>

/* The system counts in hundredths of a second, so a shorter run tells nothing. */
static const double LEAST_SECONDS = 0.5;

static const double QUIET_LOAD = 0.25;

Conditions conditions_since(LoadSample start, double workers_seconds) {
    const LoadSample end = load_sample();
    const double seconds = end.seconds - start.seconds;
    const double load = (end.others_seconds - start.others_seconds - workers_seconds) / seconds;
    const bool is_known = seconds >= LEAST_SECONDS && isfinite(load);
    return (Conditions){is_known ? fmax(load, 0) : NAN, frequency_governor()};
}

static bool is_loaded(Conditions conditions) {
    return conditions.load > QUIET_LOAD;
}

static bool scales_frequency(Conditions conditions) {
    return conditions.governor && !g_str_equal(conditions.governor, "performance");
}

json_t *conditions_json(Conditions conditions) {
    const bool has_load = !isnan(conditions.load);
    return json_pack("{sosososo}", "load", has_load ? json_real(conditions.load) : json_null(),
                     "loaded", has_load ? json_boolean(is_loaded(conditions)) : json_null(),
                     "governor", json_from_text(conditions.governor), "frequency_scaling",
                     conditions.governor ? json_boolean(scales_frequency(conditions))
                                         : json_null());
}

void print_warnings(Conditions conditions, FILE *stream) {
    if (is_loaded(conditions)) {
        fprintf(stream,
                "warning: the machine was loaded. Other programs kept %.1f cores busy, which "
                "disturbs the times, most of all on threads.\n",
                conditions.load);
    }
    if (scales_frequency(conditions)) {
        fprintf(stream,
                "warning: frequency scaling is on, with the governor '%s'. "
                "'performance' gives steadier times.\n",
                conditions.governor);
    }
}
