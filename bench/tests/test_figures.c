#include "against/against.h"

#include "suite.h" /* last, since libcheck makes `fail` a macro */

/* The times lie 2, 97, 1 and 1 ns from their median. */
START_TEST(a_time_is_the_median_of_the_repetitions) {
    const Figures found = figures_from_times((double[]){1, 100, 4, 2}, 4);
    ck_assert_double_eq(found.median, 3);
    ck_assert_double_eq_tol(found.spread, 1.5 / 3, 1e-12);
}
END_TEST

START_TEST(one_repetition_has_no_spread) {
    const Figures found = figures_from_times((double[]){1000}, 1);
    ck_assert_double_eq(found.median, 1000);
    ck_assert(isnan(found.spread));
}
END_TEST

START_TEST(a_case_that_never_ran_has_no_time) {
    ck_assert(isnan(figures_from_times(NULL, 0).median));
}
END_TEST

START_TEST(a_wide_spread_is_unsteady_but_one_stray_time_is_not) {
    ck_assert(figures_from_times((double[]){1, 2, 4}, 3).is_unsteady);
    ck_assert(!figures_from_times((double[]){1, 1.05, 9}, 3).is_unsteady);
}
END_TEST

/* Ten coins show at most one head 11 times in 1,024, and at most two 56 times. */
START_TEST(the_interval_is_that_of_the_sign_test) {
    double numbers[] = {9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    const Interval interval = median_interval(numbers, 10, 0.05);
    ck_assert(interval.least == 1 && interval.most == 8);
    ck_assert_double_eq(median_interval(numbers, 10, 0.055).least, 2);
    ck_assert(isinf(median_interval(numbers, 10, 0.0009).most));
}
END_TEST

/* Of 200 cases with that true ratio, whose rounds are off by up to `noise`, and one in ten of them
 * by a factor of 3 besides. */
static int count_findings(Finding finding, double ratio, double noise, size_t rounds) {
    Rng rng = rng_seeded(1);
    int count = 0;
    for (int trial = 0; trial < 200; trial++) {
        CaseComparison compared = {.rounds = rounds};
        for (size_t i = 0; i < rounds; i++) {
            const double reach = rng_one_in(&rng, 10) ? log(3) : noise;
            compared.ratios[i] = ratio * exp(rng_uniform(&rng, -reach, reach));
        }
        judge_rounds(&compared, 30, 5);
        count += compared.finding == finding;
    }
    return count;
}

START_TEST(a_slowdown_shows_through_noise) {
    ck_assert_int_eq(count_findings(FINDING_SLOWER, 1.1, 0.04, 96), 200);
    ck_assert_int_eq(count_findings(FINDING_PASSED, 1, 0.04, 96), 200);
}
END_TEST

START_TEST(too_much_noise_is_neither_an_alarm_nor_a_pass) {
    ck_assert_int_eq(count_findings(FINDING_SLOWER, 1, 0.5, 24), 0);
    ck_assert_int_eq(count_findings(FINDING_PASSED, 1.1, 0.5, 24), 0);
    ck_assert_int_eq(count_findings(FINDING_UNDECIDED, 2, 0, 5), 200);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_wide_spread_is_unsteady_but_one_stray_time_is_not);
    tcase_add_test(tests, the_interval_is_that_of_the_sign_test);
    tcase_add_test(tests, a_slowdown_shows_through_noise);
    tcase_add_test(tests, too_much_noise_is_neither_an_alarm_nor_a_pass);
    tcase_add_test(tests, a_time_is_the_median_of_the_repetitions);
    tcase_add_test(tests, one_repetition_has_no_spread);
    tcase_add_test(tests, a_case_that_never_ran_has_no_time);
}
