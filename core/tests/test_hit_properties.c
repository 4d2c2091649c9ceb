/* What must hold of hits on seeded pairs, most of them within two doubles of touching. */
#include "callers.h"
#include "rng.h"
#include "suite.h"

#include <string.h>

/* LONGEST_TAIL passes two blocks of the widest instruction set. */
enum { PAIRS = 3001, LONGEST_TAIL = 140 };
enum { AX, AY, AR, BX, BY, BR };

/* Powers of two at which inputs or their squares underflow or overflow, and some between. */
static const int DOUBLE_SCALES[] = {0, 40, -500, -511, -530, -1019, -1060, 511, 512, 1021};
static const int FLOAT_SCALES[] = {0, -55, -62, -70, -100, -123, -140, 63, 64, 125};

static double values[6][PAIRS];
static const double *const IN[6] = {values[AX], values[AY], values[AR],
                                    values[BX], values[BY], values[BR]};
static uint8_t want[PAIRS];
static uint8_t got[PAIRS];

/* With `one_first`, all pairs have the same first circle. */
static void scatter(int exponent, bool one_first) {
    rng from = {(uint64_t)exponent};
    for (size_t i = 0; i < PAIRS; i++) {
        for (int k = AX; k <= AR; k++) {
            const int shrink = i % 5 == 4 ? rng_between(&from, 0, 1100) : 0;
            values[k][i] =
                one_first && i > 0 ? values[k][0] : ldexp(rng_unit(&from), exponent - shrink);
        }
        values[BR][i] = ldexp(rng_unit(&from), exponent);
        const double angle = i % 7 ? 6.3 * rng_unit(&from) : 0;
        /* The last part of each thousand is a run in which whole blocks are sure. */
        const double distance =
            (values[AR][i] + values[BR][i]) * (i % 1000 < 700 ? 1 : 2 * rng_unit(&from));
        values[BX][i] = rng_near(&from, values[AX][i] + distance * cos(angle));
        values[BY][i] = rng_near(&from, values[AY][i] + distance * sin(angle));
    }
    call_hits(&(caller){.singly = true}, PAIRS, IN, want);
}

typedef void call_fn(const caller *by, size_t n, const double *const in[6], uint8_t *hits);

static void check_caller(call_fn *call, const caller *by, size_t n, const double *const in[6]) {
    call(by, n, in, got);
    ck_assert_msg(memcmp(got, want, n) == 0, "%s differs on %zu pairs", by->name, n);
}

static void check_exact_callers(call_fn *call, bool floats, size_t n, const double *const in[6]) {
    caller all[MAX_CALLERS];
    for (size_t i = exact_callers(HEXHIT_CIRCLE, floats, all); i-- > 0;) {
        check_caller(call, &all[i], n, in);
    }
}

START_TEST(all_exact_calls_agree_at_every_length) {
    call_fn *call = _i ? call_list : call_hits;
    scatter(3, call == call_list);
    for (size_t n = 0; n <= LONGEST_TAIL; n++) {
        check_exact_callers(call, false, n, IN);
    }
}
END_TEST

START_TEST(all_exact_calls_agree_at_every_scale) {
    scatter(DOUBLE_SCALES[_i], false);
    check_exact_callers(call_hits, false, PAIRS, IN);
    scatter(DOUBLE_SCALES[_i], true);
    check_exact_callers(call_list, false, PAIRS, IN);
}
END_TEST

START_TEST(widened_floats_get_the_answers_of_floats) {
    for (int list = 0; list < 2; list++) {
        scatter(FLOAT_SCALES[_i], list);
        for (int i = 0; i < 6 * PAIRS; i++) {
            values[i % 6][i / 6] = round_to_float(values[i % 6][i / 6]);
        }
        call_hits(&(caller){0}, PAIRS, IN, want);
        check_exact_callers(list ? call_list : call_hits, true, PAIRS, IN);
    }
}
END_TEST

START_TEST(swapping_circles_or_axes_changes_nothing) {
    scatter(DOUBLE_SCALES[_i], false);
    check_exact_callers(call_hits, false, PAIRS,
                        (const double *[]){IN[BX], IN[BY], IN[BR], IN[AX], IN[AY], IN[AR]});
    check_exact_callers(call_hits, false, PAIRS,
                        (const double *[]){IN[AY], IN[AX], IN[BR], IN[BY], IN[BX], IN[AR]});
}
END_TEST

/* From far below the range of the filters, to within it, and on to far above. */
START_TEST(scaling_by_a_power_of_two_changes_nothing) {
    scatter(-1000, false);
    for (int step = 0; step < 4; step++) {
        for (int i = 0; i < 6 * PAIRS; i++) {
            values[i % 6][i / 6] *= 0x1p505;
        }
        check_exact_callers(call_hits, false, PAIRS, IN);
    }
}
END_TEST

/* A wrong answer becomes right once a radius changes by the bound, and by its own rounding. */
static size_t count_beyond(hexhit_bound bound) {
    size_t count = 0;
    for (size_t i = 0; i < PAIRS; i++) {
        const double depth = bound.relative * (IN[AR][i] + IN[BR][i]) + bound.absolute;
        const double greater = fmax(IN[AR][i], IN[BR][i]);
        const double moved =
            got[i] ? nextafter(greater + depth, INFINITY) : nextafter(greater - depth, -INFINITY);
        count += got[i] != hexhit_hit(IN[AX][i], IN[AY][i], moved, IN[BX][i], IN[BY][i],
                                      fmin(IN[AR][i], IN[BR][i]));
    }
    return count;
}

START_TEST(the_others_keep_their_bounds) {
    static const int EXPONENTS[] = {0, -530, 507};
    static const char *const NAMES[] = {"sqrt", "squared", "simd"};
    const caller by = caller_of(hexhit_impl_find(HEXHIT_CIRCLE, NAMES[_i % 3]));
    hexhit_bound bound;
    ck_assert_int_eq(hexhit_impl_bound_f64(by.impl, NULL, &bound), HEXHIT_OK);
    scatter(EXPONENTS[_i / 3], true);
    call_hits(&by, PAIRS, IN, got);
    ck_assert_msg(memcmp(got, want, PAIRS) != 0, "these pairs are too easy");
    ck_assert_uint_eq(count_beyond(bound), 0);
    memcpy(want, got, PAIRS);
    check_caller(call_list, &by, PAIRS, IN);
}
END_TEST

START_TEST(the_simd_variants_give_the_same_bits) {
    scatter(DOUBLE_SCALES[_i], false);
    caller all[MAX_CALLERS];
    const size_t count = simd_callers(HEXHIT_CIRCLE, all);
    call_hits(&all[0], PAIRS, IN, want);
    for (size_t i = 1; i < count; i++) {
        check_caller(call_hits, &all[i], PAIRS, IN);
    }
}
END_TEST

void add_tests(TCase *tests) {
    const int scales = COUNT_OF_CASES(DOUBLE_SCALES);
    tcase_add_loop_test(tests, all_exact_calls_agree_at_every_length, 0, 2);
    tcase_add_loop_test(tests, all_exact_calls_agree_at_every_scale, 0, scales);
    tcase_add_loop_test(tests, widened_floats_get_the_answers_of_floats, 0,
                        COUNT_OF_CASES(FLOAT_SCALES));
    tcase_add_loop_test(tests, swapping_circles_or_axes_changes_nothing, 0, scales);
    tcase_add_test(tests, scaling_by_a_power_of_two_changes_nothing);
    tcase_add_loop_test(tests, the_others_keep_their_bounds, 0, 9);
    tcase_add_loop_test(tests, the_simd_variants_give_the_same_bits, 0, scales);
}
