#include "timing.h"

#include "suite.h" /* last, since libcheck makes `fail` a macro */

static Figures figures(const double times[], unsigned count) {
    g_autoptr(GArray) array = g_array_new(false, false, sizeof *times);
    return figures_from_times(g_array_append_vals(array, times, count));
}

/* The times lie 2, 97, 1 and 1 ns from their median. */
START_TEST(a_time_is_the_median_of_the_repetitions) {
    const Figures found = figures((double[]){1, 100, 4, 2}, 4);
    ck_assert_double_eq(found.median, 3);
    ck_assert_double_eq_tol(found.spread, 1.5 / 3, 1e-12);
}
END_TEST

START_TEST(one_repetition_has_no_spread) {
    const Figures found = figures((double[]){1000}, 1);
    ck_assert_double_eq(found.median, 1000);
    ck_assert(isnan(found.spread));
}
END_TEST

START_TEST(a_case_that_never_ran_has_no_time) {
    ck_assert(isnan(figures(NULL, 0).median));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_time_is_the_median_of_the_repetitions);
    tcase_add_test(tests, one_repetition_has_no_spread);
    tcase_add_test(tests, a_case_that_never_ran_has_no_time);
}
