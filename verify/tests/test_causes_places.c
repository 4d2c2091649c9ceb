/* Where no mistake can be named, the diagnosis says where the failures lie, and how many there are.
 */
#include "mistakes_hex.h"

static const Layout LAYOUT = {.size = 32, .coords = COORDS_ODD};

#define WRONG_WHERE(name, test)                                                                    \
    static Answer name(const Fake *self, Input point) {                                            \
        const double x = point.values[IN_X];                                                       \
        const double y = point.values[IN_Y];                                                       \
        const double k = self->constant;                                                           \
        Answer cell = right_pick(self, point);                                                     \
        (void)x, (void)y, (void)k;                                                                 \
        cell.row += (test) ? 2 : 0;                                                                \
        return cell;                                                                               \
    }

WRONG_WHERE(on_lines, fmod(y, k) == 4)
WRONG_WHERE(on_pixel_lines, (int)floor(x) % (int)k == 0)
WRONG_WHERE(on_one_line, x == k)
WRONG_WHERE(on_a_diagonal, x == y)
WRONG_WHERE(in_a_quadrant, x > 0 && y > 0)
WRONG_WHERE(in_one_cell, cell.col == k && cell.row == 83)
WRONG_WHERE(in_some_rows, cell.row % (int)k == 0)
WRONG_WHERE(far_out, hypot(x, y) > k)
WRONG_WHERE(far_across, fabs(x) > k)
WRONG_WHERE(in_the_tips, y - 48 * cell.row > k)
WRONG_WHERE(anywhere, hash_of(point) % (uint64_t)k == 0)

static const struct {
    FakeCode *code;
    double constant;
    const char *says;
} PLACES[] = {
    {on_lines, 48, "only where y is 4 more than a multiple of 48"},
    {on_lines, 7, "only where y is 4 more than a multiple of 7"},
    {on_pixel_lines, 56, "only where x, rounded down, is a multiple of 56."},
    {on_one_line, -13, "only where x is -13."},
    {on_a_diagonal, 0, "only where x - y is 0."},
    {in_a_quadrant, 0, "x is above 0"},
    {in_some_rows, 5, "only where the second number of the cell is a multiple of 5."},
    {far_out, 1000, "only where the distance from the origin is above 1000."},
    {far_across, 60000, "only where |x| is above 60000."},
    {in_the_tips, 20, "only where y, from the centre of its cell, is above 20."},
};

START_TEST(the_place_is_told) {
    const Fake code = {.code = PLACES[_i].code, .own = LAYOUT, .constant = PLACES[_i].constant};
    const Verdict result = judge(code, hex_setup(LAYOUT, small_battery(0)));
    assert_verdict(result, "unknown");
    assert_says(result, PLACES[_i].says);
    ck_assert(strstr(result.messages, "a sample of") || strstr(result.messages, "fails at 64 of"));
    if (code.code == in_a_quadrant) {
        assert_says(result, "y is above 0");
    }
}
END_TEST

START_TEST(a_few_failures_are_all_looked_at) {
    Layout layout = LAYOUT;
    layout.map_cols = layout.map_rows = 100;
    Fake code = {{.is_recorded = _i}, in_one_cell, layout, .constant = 99};
    const Setup setup = hex_setup(layout, domain_battery(1 << 17, DEFAULT_RANGE));
    const uint64_t failures = swept(&code, &setup).counts[COUNT_BEYOND];
    ck_assert_uint_gt(failures, 1);
    const Verdict result = judge(code, setup);
    assert_verdict(result, "unknown");
    assert_says(result, intern_printf("It fails at %s of ", count_text(failures).text));
    assert_says(result, "In this check, it is wrong only where cell (99, 83) is due.");
}
END_TEST

START_TEST(scattered_failures_have_no_place) {
    const Fake code = {.code = anywhere, .own = LAYOUT, .constant = _i ? 2000 : 20};
    const Verdict result = judge(code, hex_setup(LAYOUT, small_battery(0)));
    assert_verdict(result, "unknown");
    assert_says(result, "It fails at ");
    ck_assert_msg(!strstr(result.messages, "only where"), "%s", result.messages);
}
END_TEST

START_TEST(the_sample_of_failures_is_the_same_in_any_order) {
    const Promise promise = promise_of_tolerance(0, false);
    Tally whole = {0};
    Tally parts[3] = {0};
    for (uint64_t i = 0; i < 1000; i++) {
        tally_add(&whole, ANSWER_CELL, &promise, OUTCOME_WRONG, &(Example){i, .depth = 1});
        tally_add(&parts[i % 3], ANSWER_CELL, &promise, OUTCOME_WRONG,
                  &(Example){999 - i, .depth = 1});
    }
    tally_merge(&parts[2], &parts[0]);
    tally_merge(&parts[2], &parts[1]);
    ck_assert_uint_eq(parts[2].sample_count, FAILURE_SAMPLE);
    ck_assert_mem_eq(parts[2].sample, whole.sample, sizeof whole.sample);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_place_is_told, 0, COUNT_OF_CASES(PLACES));
    tcase_add_loop_test(tests, a_few_failures_are_all_looked_at, 0, 2);
    tcase_add_loop_test(tests, scattered_failures_have_no_place, 0, 2);
    tcase_add_test(tests, the_sample_of_failures_is_the_same_in_any_order);
}
