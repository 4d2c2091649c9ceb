/* Moving circles: the known answers, and what must hold on seeded pairs that nearly graze. */
#include "callers.h"
#include "known_answers.h"
#include "rng.h"
#include "suite.h"

#include <string.h>

/* LONGEST_TAIL passes two blocks of the widest instruction set. */
enum { PAIRS = 1501, LONGEST_TAIL = 140 };
enum { AX, AY, AR, ADX, ADY, BX, BY, BR, BDX, BDY, COLUMNS };

/* Powers of two at which inputs or their squares underflow or overflow, and some between. */
static const int SCALES[] = {0, -44, -62, -70, -100, -123, -140, 61, 63, 64, 124};

static double values[COLUMNS][PAIRS];
static const double *const IN[COLUMNS] = {values[0], values[1], values[2], values[3], values[4],
                                          values[5], values[6], values[7], values[8], values[9]};
static uint8_t want[PAIRS];
static uint8_t got[PAIRS];

static hexhit_moverf mover(int first, size_t i) {
    return (hexhit_moverf){(float)IN[first][i], (float)IN[first + 1][i], (float)IN[first + 2][i],
                           (float)IN[first + 3][i], (float)IN[first + 4][i]};
}

/* B lies on the rim of what A sweeps, except in runs where whole blocks are sure. */
static void scatter(int exponent) {
    rng from = {(uint64_t)exponent};
    for (size_t i = 0; i < PAIRS; i++) {
        double pair[COLUMNS];
        for (int k = 0; k < COLUMNS; k++) {
            const int shrink = i % 5 == 4 ? rng_between(&from, 0, 150) : 0;
            const double unit = k == AR || k == BR ? rng_unit(&from) : 4 * rng_unit(&from) - 2;
            pair[k] = round_to_float(ldexp(unit, exponent - shrink));
        }
        const double vx = pair[ADX] - pair[BDX];
        const double vy = pair[ADY] - pair[BDY];
        const double t = fmin(fmax(2 * rng_unit(&from) - 0.5, 0), 1);
        const double turn = t == 0 || t == 1 ? 3.14 * (rng_unit(&from) - t) : 0;
        const double angle = atan2(vx, -vy) + turn;
        const double distance = (pair[AR] + pair[BR]) * (i % 750 < 500 ? 1 : 2 * rng_unit(&from));
        pair[BX] = pair[AX] + t * vx + distance * cos(angle);
        pair[BY] = pair[AY] + t * vy + distance * sin(angle);
        for (int k = 0; k < COLUMNS; k++) {
            values[k][i] = round_to_float(pair[k]);
        }
    }
    call_swept(&(caller){.singly = true, .floats = true}, PAIRS, IN, want);
}

static void check_exact_callers(size_t n, const double *const in[COLUMNS]) {
    caller all[MAX_CALLERS];
    for (size_t i = exact_callers(HEXHIT_SWEPT, true, all); i-- > 0;) {
        call_swept(&all[i], n, in, got);
        ck_assert_msg(memcmp(got, want, n) == 0, "%s differs on %zu pairs", all[i].name, n);
    }
}

START_TEST(known_answers_and_times) {
    static known_swept rows[KNOWN_SWEPT_ROWS];
    read_known_swept(rows);
    for (size_t row = 0; row < KNOWN_SWEPT_ROWS; row++) {
        /* Alone in its block, so that no other pair's doubt sends it to a later tier. */
        for (int k = 0; k < COLUMNS; k++) {
            values[k][0] = rows[row].pair[k];
        }
        want[0] = rows[row].hit;
        check_exact_callers(1, IN);
        const hexhit_moverf a = mover(AX, 0);
        const hexhit_moverf b = mover(BX, 0);
        flush_subnormals(_i);
        const double time = hexhit_swept_timef(a, b);
        flush_subnormals(false);
        const double due = rows[row].time;
        ck_assert_msg(due > 0 ? fabs(time - due) <= 0x1p-50 * due && time <= 1 : time == due,
                      "line %zu has the time %a, not %a", row + 2, due, time);
    }
}
END_TEST

START_TEST(all_exact_calls_agree_at_every_length) {
    scatter(3);
    for (size_t n = 0; n <= LONGEST_TAIL; n++) {
        check_exact_callers(n, IN);
    }
}
END_TEST

START_TEST(swapping_circles_or_axes_changes_nothing_at_any_scale) {
    scatter(SCALES[_i]);
    check_exact_callers(PAIRS, IN);
    check_exact_callers(PAIRS, (const double *[]){IN[BY], IN[BX], IN[BR], IN[BDY], IN[BDX], IN[AY],
                                                  IN[AX], IN[AR], IN[ADY], IN[ADX]});
}
END_TEST

START_TEST(a_shared_motion_changes_nothing) {
    scatter(SCALES[_i]);
    call_hits(&(caller){.floats = true}, PAIRS,
              (const double *[]){IN[AX], IN[AY], IN[AR], IN[BX], IN[BY], IN[BR]}, want);
    check_exact_callers(PAIRS, (const double *[]){IN[AX], IN[AY], IN[AR], IN[ADX], IN[ADY], IN[BX],
                                                  IN[BY], IN[BR], IN[ADX], IN[ADY]});
}
END_TEST

START_TEST(the_rims_meet_at_the_time_of_contact) {
    scatter(SCALES[_i]);
    for (size_t i = 0; i < PAIRS; i++) {
        const hexhit_moverf a = mover(AX, i);
        const hexhit_moverf b = mover(BX, i);
        const double t = hexhit_swept_timef(a, b);
        const double px = IN[BX][i] - IN[AX][i];
        const double py = IN[BY][i] - IN[AY][i];
        const double gap =
            hypot(px + t * (IN[BDX][i] - IN[ADX][i]), py + t * (IN[BDY][i] - IN[ADY][i])) -
            IN[AR][i] - IN[BR][i];
        ck_assert(want[i] ? t >= 0 && t <= 1 : t == -1);
        ck_assert((t == 0) == hexhit_hitf(a.x, a.y, a.r, b.x, b.y, b.r));
        ck_assert(t <= 0 || fabs(gap) <= 0x1p-48 * hypot(px, py));
    }
}
END_TEST

START_TEST(the_specimen_tunnels_and_other_kernels_are_refused) {
    const float zero = 0;
    const float one = 1;
    const float middle = 30;
    const float step = 60;
    const hexhit_moversf bullet = {&zero, &zero, &one, &step, &zero};
    const hexhit_moversf target = {&middle, &zero, &one, &zero, &zero};
    uint8_t hit = 7;
    ck_assert_int_eq(
        hexhit_sweptf_batch_with(hexhit_impl_find(HEXHIT_CIRCLE, "exact"), 1, bullet, target, &hit),
        HEXHIT_WRONG_KERNEL);
    ck_assert_int_eq(hexhit_sweptf_batch_with(NULL, 1, bullet, target, &hit), HEXHIT_NULL_ARGUMENT);
    ck_assert_int_eq(hit, 7);
    hexhit_sweptf_batch_with(hexhit_impl_find(HEXHIT_SWEPT, "ends-only"), 1, bullet, target, &hit);
    ck_assert_int_eq(hit, 0);
    hexhit_sweptf_batch(1, bullet, target, &hit);
    ck_assert_int_eq(hit, 1);
    ck_assert_ptr_null(hexhit_impl_promise_f64(hexhit_impl_find(HEXHIT_SWEPT, "exact")));
}
END_TEST

void add_tests(TCase *tests) {
    const int scales = COUNT_OF_CASES(SCALES);
    tcase_add_loop_test(tests, known_answers_and_times, 0, 2);
    tcase_add_test(tests, all_exact_calls_agree_at_every_length);
    tcase_add_loop_test(tests, swapping_circles_or_axes_changes_nothing_at_any_scale, 0, scales);
    tcase_add_loop_test(tests, a_shared_motion_changes_nothing, 0, scales);
    tcase_add_loop_test(tests, the_rims_meet_at_the_time_of_contact, 0, scales);
    tcase_add_test(tests, the_specimen_tunnels_and_other_kernels_are_refused);
}
