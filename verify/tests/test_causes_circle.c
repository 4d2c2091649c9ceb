/* Each mistake in a hit is named, in int, float and double code, and on each kind of domain. */
#include "mistakes.h"

typedef struct {
    double dx, dy, a, b, k;
} Pair;

static Pair pair_of(const Fake *self, Input point) {
    const double *values = point.values;
    return (Pair){(double)values[IN_BX] - values[IN_AX], (double)values[IN_BY] - values[IN_AY],
                  values[IN_AR], values[IN_BR], self->constant};
}

#define HIT(name, test)                                                                            \
    static Answer name(const Fake *self, Input point) {                                            \
        const Pair p = pair_of(self, point);                                                       \
        return hit_answer((test));                                                                 \
    }

static double squared(double x, double y) {
    return x * x + y * y;
}

static float squared_in_float(double x, double y) {
    return (float)x * (float)x + (float)y * (float)y;
}

static int64_t squared_in(double bits, double x, double y) {
    return wrapped((int64_t)squared(x, y), (int)bits);
}

static int64_t squared_in_fixed(double x, double y) {
    return wrapped((int64_t)(x * x * 65536) + (int64_t)(y * y * 65536), 32);
}

HIT(right_hit, squared(p.dx, p.dy) <= squared(p.a + p.b, 0))
HIT(float_hit, squared_in_float(p.dx, p.dy) <= squared_in_float(p.a + p.b, 0))
HIT(inverted, squared(p.dx, p.dy) > squared(p.a + p.b, 0))
HIT(strictly_less, squared(p.dx, p.dy) < squared(p.a + p.b, 0))
HIT(unless_greater, !(squared(p.dx, p.dy) > squared(p.a + p.b, 0)))
HIT(sum_of_squares, squared_in_float(p.dx, p.dy) <= squared_in_float(p.a, p.b))
HIT(unsquared, squared(p.dx, p.dy) < p.a + p.b)
HIT(doubled, squared(p.dx, p.dy) < (p.a + p.b) * 2)
HIT(a_twice, hypot(p.dx, p.dy) <= p.a + p.a)
HIT(b_twice, hypot(p.dx, p.dy) <= p.b + p.b)
HIT(margin, hypot(p.dx, p.dy) <= p.a + p.b + p.k)
HIT(squared_margin, squared(p.dx, p.dy) <= squared(p.a + p.b, 0) + p.k)
HIT(scaled, hypot(p.dx, p.dy) <= (p.a + p.b) * p.k)
HIT(corners, hypot(p.dx + p.k * (p.b - p.a), p.dy + p.k * (p.b - p.a)) <= p.a + p.b)
HIT(shifted, hypot(p.dx + p.k, p.dy - 3) <= p.a + p.b)
HIT(boxes, fabs(p.dx) < p.a + p.b && fabs(p.dy) < p.a + p.b)
HIT(narrow, squared_in(p.k, p.dx, p.dy) <= squared_in(p.k, p.a + p.b, 0))
HIT(narrow_sum_of_squares, squared_in(32, p.dx, p.dy) <= squared_in(32, p.a, p.b))
HIT(narrow_a_twice, squared_in(32, p.dx, p.dy) <= squared_in(32, 2 * p.a, 0))
HIT(inset, squared(p.dx, p.dy) <= squared(p.a + p.b - p.k, 0))
HIT(always, p.k > 0)
HIT(fixed_point, squared_in_fixed(p.dx, p.dy) <= squared_in_fixed(p.a + p.b, 0))
HIT(boxes_of_a_twice, fmax(fabs(p.dx), fabs(p.dy)) <= 2 * p.a)
HIT(garbage, (hypot(p.dx, p.dy) <= p.a + p.b) != (hash_of(point) % (uint64_t)p.k == 0))
HIT(planted, hypot(p.dx, p.dy) <= p.a + p.b && (p.dx != p.k || p.dy != p.k))

static Answer in_int16(const Fake *self, Input point) {
    for (int position = 0; position < MAX_INPUTS; position++) {
        point.values[position] = (float)wrapped((int64_t)point.values[position], 16);
    }
    return right_hit(self, point);
}

static Answer on_whole_inputs(const Fake *self, Input point) {
    for (int position = 0; position < MAX_INPUTS; position++) {
        point.values[position] = trunc(point.values[position]);
    }
    return self->inner(self, point);
}

static const Problem USUAL = CIRCLES(0, 0, 60, 30);

enum { FLOATS = 1, WHOLE = 2, GRID = 4, OTHER_GRID = 8, RECORD = 16, DOMAINS = 5 };
enum { BATTERIES = FLOATS | WHOLE | RECORD, ALL = BATTERIES | GRID | OTHER_GRID };

static const struct {
    FakeCode *code;
    double constant;
    int domains;
    const char *ids, *says;
} MISTAKES[] = {
    {right_hit, 0, ALL, "pass", ""},
    {float_hit, 0, ALL, "pass", ""},
    {strictly_less, 0, ALL, "pass", ""},
    {sum_of_squares, 0, ALL, "radius", "ar^2 + br^2"},
    {unsquared, 0, ALL, "radius", "unsquared"},
    {doubled, 0, ALL, "radius", "doubled"},
    {a_twice, 0, ALL, "radius", "A's radius twice"},
    {b_twice, 0, ALL, "radius", "B's radius twice"},
    {margin, 1, ALL, "radius", "margin of 1 "},
    {margin, -2.5, ALL, "radius", "margin of -2.5 "},
    {margin, 1e-4, FLOATS, "radius", "margin of 0.0001 "},
    {squared_margin, 100, ALL, "radius", "margin of 100 to the squared"},
    {scaled, 0.5, ALL, "arguments", "diameters"},
    {scaled, 0.25, ALL, "radius", " 0.25 times"},
    {scaled, 1.05, ALL, "radius", " 1.05 times"},
    {corners, 1, ALL, "origin", "adds each radius"},
    {corners, -1, ALL, "origin", "subtracts each radius"},
    {corners, 0.5, ALL, "origin", "(0.5, 0.5) times"},
    {shifted, 16, ALL, "origin", "(16, -3)"},
    {boxes, 0, ALL, "rectangular", "bounding boxes"},
    {narrow, 32, WHOLE, "overflow", "int32"},
    {narrow, 16, WHOLE | GRID, "overflow", "int16"},
    {in_int16, 0, WHOLE, "overflow", "32768"},
    {fixed_point, 0, BATTERIES | GRID, "overflow", "16.16"},
    {narrow_sum_of_squares, 0, WHOLE, "radius+overflow", "int32"},
    {narrow_sum_of_squares, 0, GRID, "radius", "ar^2 + br^2"},
    {narrow_a_twice, 0, WHOLE, "radius+overflow", "twice"},
    {inset, 2, ALL, "radius", "margin of -2 "},
    {inverted, 0, ALL, "unknown", "the opposite"},
    {always, 0, ALL, "unknown", "the same answer"},
    {always, 1, ALL, "unknown", "the same answer"},
    {boxes_of_a_twice, 0, BATTERIES, "unknown", ""},
    {garbage, 2, ALL, "unknown", ""},
    {garbage, 300, ALL, "unknown", ""},
    {planted, -6, ALL, "unknown", ""},
};

START_TEST(mistakes_are_named) {
    const Problem other = CIRCLES(100, -40, 17, 25);
    const Setup all[DOMAINS] = {
        setup_of(USUAL, small_battery(0)),
        setup_of(USUAL, small_battery(1)),
        setup_of(USUAL, domain_grid(200, 200, (Vector2){-200, -200}, 2)),
        setup_of(other, domain_grid(200, 200, (Vector2){50, -90}, 0.5)),
        setup_of(USUAL, small_battery(0)),
    };
    for (int which = 0; which < DOMAINS; which++) {
        if (MISTAKES[_i].domains >> which & 1) {
            const Subject kind = {.needs_integers = 1 << which == WHOLE,
                                  .is_recorded = 1 << which == RECORD};
            const Verdict result = judge(
                (Fake){kind, MISTAKES[_i].code, .constant = MISTAKES[_i].constant}, all[which]);
            ck_assert_msg(strcmp(result.ids, MISTAKES[_i].ids) == 0, "%s on domain %d: %s",
                          result.ids, which, result.messages);
            assert_says(result, MISTAKES[_i].says);
        }
    }
}
END_TEST

START_TEST(casts_hide_no_mistake) {
    const Setup setup = setup_of(USUAL, small_battery(0));
    Fake code = {.code = on_whole_inputs, .inner = right_hit, .constant = 32};
    assert_verdict(judge(code, setup), "precision (flags)");
    code.inner = boxes;
    assert_verdict(judge(code, setup), "rectangular");
    code.inner = narrow;
    assert_verdict(judge(code, setup), "overflow");
}
END_TEST

START_TEST(one_radius_pair_cannot_tell_the_rules_apart) {
    const Verdict result = judge((Fake){{.is_recorded = true}, .code = a_twice},
                                 setup_of(USUAL, domain_grid(256, 256, (Vector2){-128, -128}, 1)));
    assert_verdict(result, "radius");
    assert_says(result, "Other rules");
}
END_TEST

START_TEST(a_window_of_floats_is_enough) {
    Setup setup = setup_of(USUAL, domain_ulps(&USUAL, 64, 64, (Vector2){54, 72}));
    assert_verdict(judge((Fake){.code = boxes}, setup), "rectangular");
    assert_verdict(judge((Fake){.code = sum_of_squares}, setup), "radius");
    setup.promise = promise_of_tolerance(0, false);
    assert_verdict(judge((Fake){.code = float_hit}, setup), "precision (flags)");
}
END_TEST

START_TEST(ties_are_a_convention) {
    Setup setup = setup_of(USUAL, small_battery(1));
    setup.promise.strict_ties = true;
    const Verdict result = judge((Fake){.code = strictly_less}, setup);
    assert_verdict(result, "ties (flags)");
    ck_assert(!result.passes.promise.strict_ties);
}
END_TEST

START_TEST(a_hit_on_nan_is_described) {
    Setup setup = setup_of(USUAL, small_battery(0));
    setup.domain.hostile = true;
    const Verdict result = judge((Fake){.code = unless_greater}, setup);
    assert_verdict(result, "unknown");
    assert_says(result, "hit when an input is NaN");
    assert_verdict(judge((Fake){.code = sum_of_squares}, setup), "radius+unknown");
}
END_TEST

START_TEST(a_subject_that_fails_later_is_unknown) {
    const Fake code = {.code = boxes, .fails_at_batch = (size_t)_i};
    const Verdict result = judge(code, setup_of(USUAL, small_battery(0)));
    assert_verdict(result, "unknown");
    assert_says(result, "failed when it was asked");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF_CASES(MISTAKES));
    tcase_add_test(tests, casts_hide_no_mistake);
    tcase_add_test(tests, one_radius_pair_cannot_tell_the_rules_apart);
    tcase_add_test(tests, a_window_of_floats_is_enough);
    tcase_add_test(tests, ties_are_a_convention);
    tcase_add_test(tests, a_hit_on_nan_is_described);
    tcase_add_loop_test(tests, a_subject_that_fails_later_is_unknown, 1, 4);
}
