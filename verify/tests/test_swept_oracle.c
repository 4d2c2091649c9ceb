/* The swept oracle against the known answers, and on depths that are known. */
#include "known_answers.h"
#include "suite.h"

#include "model/oracle.h"
#include "problems.h"

START_TEST(agrees_with_the_known_answers) {
    static known_swept rows[KNOWN_SWEPT_ROWS];
    read_known_swept(rows);
    const Problem problem = usual_swept_problem(&F32);
    g_autoptr(Oracle) oracle = SWEPT_ORACLE.create(&problem, (OracleTiers)_i);
    for (const known_swept *row = rows; row < rows + KNOWN_SWEPT_ROWS; row++) {
        Input pair;
        memcpy(pair.values, row->pair, sizeof row->pair);
        const Truth truth = oracle_truth(oracle, &pair);
        ck_assert_msg(truth.want.hit == row->hit && truth.tie == row->tie, "row %td", row - rows);
    }
}
END_TEST

START_TEST(a_depth_is_the_gap_or_overlap_at_the_closest_approach) {
    static const struct {
        Input pair;
        double depth;
    } PAIRS[] = {
        {{{0, 0, 1, 60, 0, 30, 0, 4, 0, 0}}, 5},
        {{{0, 0, 1, 30, 40, 11, 23, 1, 0, 0}}, 3},
        {{{0, 0, 1, 60, 0, -6, 8, 1, 0, 0}}, 8},
        {{{0, 0, 1, 20, 0, 66, 8, 1, -40, 0}}, 8},
        {{{0, 0, 1, 7, 7, 3, 4, 8, 7, 7}}, 4},
        {{{0, -0x1p-700, 2, 60, 0, 30, 5, 3, 0, 0}}, 0x1p-700},
        {{{0, 0, 5, 0x1p-1000, 0, 0x1p-999, 5, 0, 0, 0}}, 0x1p-1074}, /* truly 2^-2000 / 10 */
        {{{0, 0, 0x1p-1070, 0x1p-1060, 0, 0x1p-1061, 0x8p-1070, 0x1p-1070, 0, 0}}, 0x6p-1070},
        {{{-0x1p1023, 0, 0, 0x1p1023, 0, 0, 0x1p1022, 0x1p1021, -0x1p1023, 0}}, 0x1p1021},
    };
    const Problem problem = usual_swept_problem(&F64);
    g_autoptr(Oracle) oracle = SWEPT_ORACLE.create(&problem, (OracleTiers)_i);
    for (int i = 0; i < COUNT_OF_CASES(PAIRS); i++) {
        const Input *pair = &PAIRS[i].pair;
        const double depth = SWEPT_ORACLE.clearance(oracle, pair, oracle_truth(oracle, pair));
        ck_assert_msg(fabs(depth / PAIRS[i].depth - 1) < 1e-6, "pair %d: %a", i, depth);
    }
}
END_TEST

/* They would test no margin if a double could tell them from a tie. Three in four aim at that. */
START_TEST(most_margin_probes_lie_within_a_double_of_touching) {
    enum { PROBES = 2000 };
    int close = 0;
    for (uint64_t index = 0; index < PROBES; index++) {
        const Problem probe = swept_margin_probe(&F32, index);
        g_autoptr(Oracle) fast = oracle_new(&probe);
        g_autoptr(Oracle) slow = SWEPT_ORACLE.create(&probe, ORACLE_GMP_ALONE);
        const Truth truth = oracle_truth(slow, &probe.fixed);
        ck_assert(answers_equal(oracle_truth(fast, &probe.fixed).want, truth.want));
        close += SWEPT_ORACLE.clearance(slow, &probe.fixed, truth) <
                 0x1p-56 * flight_of(&probe.fixed).reach;
    }
    ck_assert_int_gt(close, PROBES * 7 / 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, agrees_with_the_known_answers, 0, ORACLE_GMP_ALONE + 1);
    tcase_add_loop_test(tests, a_depth_is_the_gap_or_overlap_at_the_closest_approach, 0,
                        ORACLE_GMP_ALONE + 1);
    tcase_add_test(tests, most_margin_probes_lie_within_a_double_of_touching);
}
