/* The search for all pairs: its arguments, and scenes that are larger than the gate's.
 *
 * This program has its own build of the search, in which the compiler counts each basic block that
 * runs. That measures the work, and gives the same figure however busy the machine is. */
#include "kernels/circle/pairs/reference.h"
#include "suite.h"

#include <hexhit/hexhit.h>

static uint64_t blocks_run;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void) {
    blocks_run++;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

/* Checks the answers too. With one lane, each candidate is counted. */
static double work_per_circle_or_pair(const SceneKind *kind, size_t n) {
    g_auto(CircleScene) scene = scene_new(kind, n);
    const PairSet truth = true_pairs(&scene);
    g_autofree void *workspace = g_malloc(hexhit_pairsf_workspace(n));
    g_autofree uint32_t *firsts = g_new(uint32_t, truth.count);
    g_autofree uint32_t *seconds = g_new(uint32_t, truth.count);
    const char *const names[] = {"exact", "exact-scalar"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        uint64_t count = 0;
        blocks_run = 0;
        ck_assert_int_eq(hexhit_pairsf_with(hexhit_impl_find(HEXHIT_CIRCLE, names[i]), n, scene.xs,
                                            scene.ys, scene.rs, workspace, truth.count, firsts,
                                            seconds, &count),
                         HEXHIT_OK);
        ck_assert_uint_eq(count, truth.count);
        ck_assert_uint_eq(pair_set_of(firsts, seconds, count).digest, truth.digest);
    }
    ck_assert_uint_gt(blocks_run, n);
    return (double)blocks_run / (double)(n + truth.count);
}

/* Work that grew as n^1.5 would give 3.2 here, and n log n about 1.3. */
START_TEST(work_grows_as_circles_plus_pairs) {
    const SceneKind *kind = &SCENE_KINDS[_i];
    const double before = work_per_circle_or_pair(kind, kind->large / 10);
    const double after = work_per_circle_or_pair(kind, kind->large);
    ck_assert_msg(after < 1.4 * before, "%s: from %.1f to %.1f", kind->name, before, after);
}
END_TEST

START_TEST(a_known_scene) {
    const float xs[] = {0, 100, 3, 6, 0};
    const float ys[] = {0, 100, 4, 8, 0};
    const float rs[] = {2, 50, 3, 1.999F, -1};
    g_autofree void *workspace = g_malloc(hexhit_pairsf_workspace(5));
    uint32_t first = 9;
    uint32_t second = 9;
    uint64_t count = 9;
    ck_assert_int_eq(hexhit_pairsf(5, xs, ys, rs, workspace, 1, &first, &second, &count),
                     HEXHIT_OK);
    ck_assert(count == 1 && first == 0 && second == 2);
    ck_assert_int_eq(hexhit_pairsf(5, xs, ys, rs, workspace, 0, NULL, NULL, &count), HEXHIT_OK);
    ck_assert_uint_eq(count, 1);
    ck_assert_int_eq(hexhit_pairsf(0, NULL, NULL, NULL, NULL, 0, NULL, NULL, &count), HEXHIT_OK);
    ck_assert_uint_eq(count, 0);
}
END_TEST

START_TEST(bad_arguments_are_refused_and_nothing_is_written) {
    const size_t most = (size_t)1 << 30;
    const float one[] = {1};
    g_autofree void *room = g_malloc(hexhit_pairsf_workspace(1));
    uint32_t slot = 9;
    uint64_t count = 9;
    ck_assert_uint_lt(hexhit_pairsf_workspace(most) / most, 101);
    ck_assert_uint_eq(hexhit_pairsf_workspace(most + 1), SIZE_MAX);
    ck_assert_uint_eq(hexhit_pairsf_workspace(SIZE_MAX), SIZE_MAX);
    ck_assert_int_eq(hexhit_pairsf(most + 1, one, one, one, NULL, 0, NULL, NULL, &count),
                     HEXHIT_TOO_MANY);
    const hexhit_status with_nulls[] = {
        hexhit_pairsf(1, one, NULL, one, room, 0, NULL, NULL, &count),
        hexhit_pairsf(1, one, one, one, NULL, 0, NULL, NULL, &count),
        hexhit_pairsf(1, one, one, one, room, 1, &slot, NULL, &count),
        hexhit_pairsf(1, one, one, one, room, 0, NULL, NULL, NULL),
        hexhit_pairsf_with(NULL, 1, one, one, one, room, 0, NULL, NULL, &count),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(with_nulls); i++) {
        ck_assert_int_eq(with_nulls[i], HEXHIT_NULL_ARGUMENT);
    }
    ck_assert_int_eq(hexhit_pairsf_with(hexhit_impl_find(HEXHIT_CIRCLE, "simd"), 1, one, one, one,
                                        room, 0, NULL, NULL, &count),
                     HEXHIT_UNSUPPORTED_CALL);
    ck_assert_int_eq(hexhit_pairsf_with(hexhit_impl_find(HEXHIT_HEX, "exact"), 1, one, one, one,
                                        room, 0, NULL, NULL, &count),
                     HEXHIT_WRONG_KERNEL);
    ck_assert(slot == 9 && count == 9);
}
END_TEST

void add_tests(TCase *tests) {
    int kinds = 0;
    while (SCENE_KINDS[kinds].name) {
        kinds++;
    }
    tcase_add_loop_test(tests, work_grows_as_circles_plus_pairs, 0, kinds);
    tcase_add_test(tests, a_known_scene);
    tcase_add_test(tests, bad_arguments_are_refused_and_nothing_is_written);
}
