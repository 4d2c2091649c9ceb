#include "kernels/circle/causes/readings.h"

enum { MAPPINGS = 6 * 6 * 6 * 6 * 6 * 6, MOST_MISTYPED = 2 };

#define IN_ORDER                                                                                   \
    { IN_AX, IN_AY, IN_AR, IN_BX, IN_BY, IN_BR }

const Reading PLAIN_READING = {IN_ORDER, IN_ORDER, HALVES_NONE, false};

static Reading numbered(int number) {
    Reading reading = PLAIN_READING;
    unsigned used = 0;
    for (int due = CIRCLE_INPUTS - 1; due >= 0; due--, number /= CIRCLE_INPUTS) {
        reading.from[due] = reading.again[due] = (uint8_t)(number % CIRCLE_INPUTS);
        used |= 1U << reading.from[due];
    }
    reading.is_mistyped = used != (1U << CIRCLE_INPUTS) - 1;
    return reading;
}

static int count_changes(const uint8_t from[CIRCLE_INPUTS]) {
    int count = 0;
    for (int due = 0; due < CIRCLE_INPUTS; due++) {
        count += from[due] != due;
    }
    return count;
}

/* As people write an order: A's before B's, and x before y. */
static bool is_natural_order(const uint8_t from[CIRCLE_INPUTS]) {
    return from[IN_AX] < from[IN_BX] && from[IN_AY] < from[IN_BY] && from[IN_AR] < from[IN_BR] &&
           from[IN_AX] < from[IN_AY];
}

GArray *list_readings(void) {
    GArray *lists[MOST_MISTYPED + 1];
    for (int i = 0; i <= MOST_MISTYPED; i++) {
        lists[i] = g_array_new(false, false, sizeof(Reading));
    }
    for (int number = 0; number < MAPPINGS; number++) {
        Reading reading = numbered(number);
        const int changes = count_changes(reading.from);
        if (!reading.is_mistyped && is_natural_order(reading.from)) {
            for (reading.halving = changes == 0 ? HALVES_BOTH : HALVES_NONE;
                 reading.halving < HALVINGS; reading.halving++) {
                g_array_append_val(lists[0], reading);
            }
        } else if (reading.is_mistyped && changes <= MOST_MISTYPED) {
            g_array_append_val(lists[changes], reading);
            memcpy(reading.from, PLAIN_READING.from, sizeof reading.from);
            g_array_append_val(lists[changes], reading);
        }
    }
    for (int i = 1; i <= MOST_MISTYPED; i++) {
        g_array_append_vals(lists[0], lists[i]->data, lists[i]->len);
        g_array_unref(lists[i]);
    }
    return lists[0];
}

static Vector2 radii_of(Halving halving, double a, double b) {
    switch (halving) {
    case HALVES_SUM_DOWN:
        return (Vector2){trunc((a + b) / 2), 0};
    case HALVES_EACH_DOWN:
        return (Vector2){trunc(a / 2), trunc(b / 2)};
    default:
        return (Vector2){halving == HALVES_BOTH || halving == HALVES_A ? a / 2 : a,
                         halving == HALVES_BOTH || halving == HALVES_B ? b / 2 : b};
    }
}

Pair read_pair(const Reading *reading, const Input *input) {
    const double *values = input->values;
    const uint8_t *from = reading->from;
    const uint8_t *again = reading->again;
    const Vector2 radii = radii_of(reading->halving, values[from[IN_AR]], values[from[IN_BR]]);
    return (Pair){values[from[IN_BX]] - values[from[IN_AX]],
                  values[from[IN_BY]] - values[from[IN_AY]],
                  radii.x,
                  radii.y,
                  .dx_again = values[again[IN_BX]] - values[again[IN_AX]],
                  .dy_again = values[again[IN_BY]] - values[again[IN_AY]],
                  .sum_again = reading->is_mistyped ? values[again[IN_AR]] + values[again[IN_BR]]
                                                    : radii.x + radii.y};
}

OtherCall call_for(const Reading *reading) {
    OtherCall call = {.source = {0}};
    for (int due = 0; due < CIRCLE_INPUTS; due++) {
        call.source[reading->from[due]] = due;
    }
    const bool halves = reading->halving != HALVES_NONE;
    call.is_doubled[reading->from[IN_AR]] = halves && reading->halving != HALVES_B;
    call.is_doubled[reading->from[IN_BR]] = halves && reading->halving != HALVES_A;
    return call;
}

static const char *mistyped_text(const Kernel *kernel, const Reading *reading) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int due = 0; due < CIRCLE_INPUTS; due++) {
        if (reading->again[due] != due) {
            g_string_append_printf(text, "%s%s in place of %s", text->len ? ", and " : "",
                                   kernel->input_names[reading->again[due]],
                                   kernel->input_names[due]);
        }
    }
    return intern_printf("It answers as if it used %s%s.", text->str,
                         count_changes(reading->from) ? "" : ", in one factor of a square");
}

static const char *call_text(const Kernel *kernel, const Reading *reading) {
    const OtherCall call = call_for(reading);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int column = 0; column < CIRCLE_INPUTS; column++) {
        g_string_append_printf(text, "%s%s%s", column ? ", " : "",
                               call.is_doubled[column] ? "2 * " : "",
                               kernel->input_names[call.source[column]]);
    }
    return intern(text->str);
}

static const char *halving_text(Halving halving) {
    if (halving == HALVES_A || halving == HALVES_B) {
        return intern_printf("a diameter for %c, not a radius", halving == HALVES_A ? 'A' : 'B');
    }
    return halving == HALVES_NONE ? "" : "diameters, not radii";
}

void describe_reading(Diagnosis *diagnosis, const Problem *problem, const Reading *reading,
                      const Observation *shown) {
    const bool is_reordered = count_changes(reading->from) > 0;
    const bool halves = reading->halving != HALVES_NONE;
    if (reading->is_mistyped) {
        diagnosis_add(diagnosis, "arguments", mistyped_text(problem->kernel, reading),
                      "Check each name in dx = bx - ax, dy = by - ay and ar + br.", shown);
    } else if (is_reordered || halves) {
        diagnosis_add(
            diagnosis, "arguments",
            intern_printf("It takes %s%s%s.", is_reordered ? "its inputs in another order" : "",
                          is_reordered && halves ? ", and " : "", halving_text(reading->halving)),
            intern_printf("Where it was given %s, give it %s.",
                          call_text(problem->kernel, &PLAIN_READING),
                          call_text(problem->kernel, reading)),
            shown);
    }
}
