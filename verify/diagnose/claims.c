#include "diagnose/claims.h"

#include "support/text.h"

#include <math.h>

/* A bound needs so many failures to be expected past it, were they spread as right answers are. */
enum { LEAST_EXPECTED = 7, LEAST_LINES = 4, MOST_DIGITS = 15 };

/* Any floats are multiples of something finer than this. */
#define LEAST_PERIOD 0x1p-6

static const Claim ANYWHERE = {{-INFINITY, true}, {INFINITY, true}, .constants = 0};

static double remainder_of(double value, double period) {
    const double rest = fmod(value, period);
    return rest < 0 ? rest + period : rest + 0.0;
}

/* Exact, since fmod is. */
static double common_divisor(double a, double b) {
    while (b > 0) {
        const double rest = fmod(a, b);
        a = b;
        b = rest;
    }
    return a;
}

Claim claim_lines(Sorted failing, double (*whole)(double)) {
    Claim claim = ANYWHERE;
    claim.whole = whole;
    double last = whole ? whole(failing.values[0]) : failing.values[0];
    size_t lines = 1;
    for (size_t i = 1; i < failing.count; i++) {
        const double value = whole ? whole(failing.values[i]) : failing.values[i];
        claim.period = common_divisor(claim.period, value - last);
        lines += value != last;
        last = value;
    }
    if (lines == 1 && !whole) {
        claim.least.value = claim.most.value = last;
        claim.constants = 1;
    } else if (lines >= LEAST_LINES && claim.period >= LEAST_PERIOD) {
        claim.remainder = remainder_of(last, claim.period);
        claim.constants = 2;
    }
    return claim;
}

/* The number of fewest digits from the last failure out to `limit`. */
static Bound round_bound(double last, double limit) {
    const int first = (int)ceil(log10(fmax(fabs(last), fabs(limit))));
    for (int exponent = first + 1; exponent > first - MOST_DIGITS; exponent--) {
        const double steps = last / pow(10, exponent);
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_snprintf(text, sizeof text, "%.0fe%d", limit > last ? ceil(steps) : floor(steps),
                   exponent);
        const double value = g_ascii_strtod(text, NULL) + 0.0;
        if (value >= fmin(last, limit) && value <= fmax(last, limit)) {
            return (Bound){value, value == last};
        }
    }
    return (Bound){last, true};
}

Claim claim_range(Sorted failing, Sorted right) {
    const double least = failing.values[0];
    const double most = failing.values[failing.count - 1];
    size_t below = 0;
    size_t above = 0;
    for (size_t i = 0; i < right.count; i++) {
        below += right.values[i] < least;
        above += right.values[i] > most;
    }
    const size_t inside = right.count - below - above;
    const size_t needed = MAX(inside / 8, LEAST_EXPECTED * inside / failing.count) + 2;
    /* The true bound lies about as far past the last failure as failures lie apart, and a round one
     * is worth a few more right answers. */
    const size_t spare = MAX(3 * inside / failing.count, inside / 16);
    Claim claim = ANYWHERE;
    if (below > needed) {
        claim.least = round_bound(least, right.values[below - 1 - spare]);
        claim.constants++;
    }
    if (above > needed) {
        claim.most = round_bound(most, right.values[right.count - above + spare]);
        claim.constants++;
    }
    return claim;
}

bool claim_holds(const Claim *claim, double value) {
    value = claim->whole ? claim->whole(value) : value;
    return (claim->least.is_included ? value >= claim->least.value : value > claim->least.value) &&
           (claim->most.is_included ? value <= claim->most.value : value < claim->most.value) &&
           (claim->period == 0 || remainder_of(value, claim->period) == claim->remainder);
}

static const char *period_text(const Claim *claim) {
    const char *multiple = claim->period == 1
                               ? "a whole number"
                               : intern_printf("a multiple of %s", double_text(claim->period).text);
    return claim->remainder == 0
               ? multiple
               : intern_printf("%s more than %s", double_text(claim->remainder).text, multiple);
}

const char *claim_text(const Claim *claim, const char *name) {
    if (claim->period > 0) {
        const char *rounded = claim->whole == floor ? ", rounded down," : ", rounded toward zero,";
        return intern_printf("%s%s is %s", name, claim->whole ? rounded : "", period_text(claim));
    }
    const ShortText least = double_text(claim->least.value + 0.0);
    const ShortText most = double_text(claim->most.value + 0.0);
    if (claim->least.value == claim->most.value) {
        return intern_printf("%s is %s", name, least.text);
    }
    if (isinf(claim->most.value)) {
        return intern_printf("%s is %s %s", name, claim->least.is_included ? "at least" : "above",
                             least.text);
    }
    if (isinf(claim->least.value)) {
        return intern_printf("%s is %s %s", name, claim->most.is_included ? "at most" : "below",
                             most.text);
    }
    return intern_printf("%s is from %s to %s", name, least.text, most.text);
}
