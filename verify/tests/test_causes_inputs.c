/* Hit tests that misread their inputs, round them, or miss a circle inside the other. */
#include "mistakes.h"

static const Problem USUAL = CIRCLES(0, 0, 60, 30);

static Verdict judge_hit(FakeCode *code, double constant) {
    return judge((Fake){.code = code, .constant = constant},
                 setup_of(USUAL, domain_battery(8192, DEFAULT_RANGE)));
}

#define HIT(name, test)                                                                            \
    static Answer name(const Fake *self, Input point) {                                            \
        const double a = point.values[IN_AR];                                                      \
        const double b = point.values[IN_BR];                                                      \
        const double d = hypot(centre_offset(&point).x, centre_offset(&point).y);                  \
        const double k = self->constant;                                                           \
        (void)k;                                                                                   \
        return hit_answer((test));                                                                 \
    }

HIT(by_root, d <= a + b)
HIT(by_squares, pow(d, 2) <= pow(a + b, 2))
HIT(lost_brackets, d - a + b <= 0)
HIT(lost_brackets_b_first, d - b + a <= 0)
HIT(lost_brackets_in_squares, pow(d, 2) - pow(a, 2) + pow(b, 2) <= 0)
HIT(one_radius_squared, pow(d, 2) <= a + pow(b, 2))
HIT(one_factor_bracketed, pow(d, 2) <= (a + b) * a + b)
HIT(outlines, fabs(a - b) <= d && d <= a + b)
HIT(outlines_strictly, fabs(a - b) < d && d < a + b)
HIT(not_b_inside_a, d + b >= a && d <= a + b)
HIT(not_a_inside_b, d > 0 && d + a >= b && d <= a + b)
HIT(not_too_near, d > k && d <= a + b)
HIT(not_coincident, (d > 0 || a != b) && d <= a + b)
HIT(squares_of_diameters, d <= hypot(a / 2, b / 2))
HIT(drops_small, a + b >= k && d <= a + b)

static const struct {
    FakeCode *code;
    double constant;
    const char *ids, *says;
} MISTAKES[] = {
    {lost_brackets, 0, "radius", "ar - br"},
    {lost_brackets_b_first, 0, "radius", "br - ar"},
    {lost_brackets_in_squares, 0, "radius", "ar^2 - br^2"},
    {one_radius_squared, 0, "radius", "ar + br^2"},
    {one_factor_bracketed, 0, "radius", "(ar + br) * ar + br"},
    {outlines, 0, "contained", "outlines"},
    {outlines_strictly, 0, "contained", "outlines"},
    {not_b_inside_a, 0, "contained", "B lies wholly inside A"},
    {not_a_inside_b, 0, "contained", "A lies wholly inside B, or has the same centre"},
    {not_too_near, 0, "contained", "the same centre"},
    {not_coincident, 0, "contained", "the same centre"},
    {not_too_near, 1e-4, "contained", "within 0.0001 "},
    {not_too_near, 0.5, "contained", "within 0.5 "},
    {squares_of_diameters, 0, "radius+arguments", "diameters"},
    {drops_small, 0.01, "unknown", "a hit is due, and ar + br is below 0.01"},
    {drops_small, 1e-4, "unknown", "ar + br is below 0.0001"},
};

START_TEST(mistakes_are_named) {
    const Verdict result = judge_hit(MISTAKES[_i].code, MISTAKES[_i].constant);
    assert_verdict(result, MISTAKES[_i].ids);
    assert_says(result, MISTAKES[_i].says);
}
END_TEST

/* `constant` is 6 times the input that is due, plus the one that is used. */
static Answer mistyped(const Fake *self, Input point) {
    const int code = (int)self->constant;
    point.values[code / CIRCLE_INPUTS] = point.values[code % CIRCLE_INPUTS];
    return (code % 2 ? by_root : by_squares)(self, point);
}

static Answer mistyped_in_one_factor(const Fake *self, Input point) {
    const int code = (int)self->constant;
    Input again = point;
    again.values[code / CIRCLE_INPUTS] = point.values[code % CIRCLE_INPUTS];
    const Vector2 first = centre_offset(&point);
    const Vector2 second = centre_offset(&again);
    return hit_answer(first.x * second.x + first.y * second.y <=
                      radius_sum(&point) * radius_sum(&again));
}

START_TEST(any_input_for_another) {
    const int due = _i / CIRCLE_INPUTS;
    const int used = _i % CIRCLE_INPUTS;
    const bool are_radii = due % 3 == IN_AR && used % 3 == IN_AR;
    const char *wanted = due == used ? "pass" : (are_radii ? "radius" : "arguments");
    assert_verdict(judge_hit(mistyped, _i), wanted);
    assert_verdict(judge_hit(mistyped_in_one_factor, _i), wanted);
}
END_TEST

/* `constant` seeds the order. */
static Answer shuffled(const Fake *self, Input point) {
    Rng rng = rng_seeded((uint64_t)self->constant);
    for (int last = CIRCLE_INPUTS - 1; last > 0; last--) {
        const int other = rng_int(&rng, 0, last);
        const double value = point.values[other];
        point.values[other] = point.values[last];
        point.values[last] = value;
    }
    return self->inner(self, point);
}

/* The call that is advised must give each input back to where it is due. */
START_TEST(any_order) {
    const Setup setup = setup_of(USUAL, domain_battery(8192, DEFAULT_RANGE));
    const Fake code = {.code = shuffled, .inner = _i % 2 ? by_root : by_squares, .constant = _i};
    const Verdict result = judge(code, setup);
    if (strcmp(result.ids, "pass") == 0) {
        return; /* one order in 45 only swaps the circles or the axes */
    }
    assert_verdict(result, "arguments");
    assert_says(result, "another order");
    for (uint64_t i = 0; i < 512; i++) {
        const Input input = domain_input(&setup.domain, &USUAL, i);
        Input passed = {{0}};
        for (int column = 0; column < CIRCLE_INPUTS; column++) {
            passed.values[column] = input.values[result.other_call.source[column]];
        }
        ck_assert_int_eq(shuffled(&code, passed).hit, code.inner(&code, input).hit);
    }
}
END_TEST

START_TEST(an_order_and_a_mistake_are_both_named) {
    const Fake code = {.code = shuffled, .inner = outlines, .constant = _i};
    assert_verdict(judge(code, setup_of(USUAL, small_battery(0))), "contained+arguments");
}
END_TEST

/* `constant` is the number of steps in 1. */
static Answer on_fixed_inputs(const Fake *self, Input point) {
    for (int column = 0; column < CIRCLE_INPUTS; column++) {
        point.values[column] = self->whole(point.values[column] * self->constant);
    }
    return by_root(self, point);
}

/* Each product loses its low bits too. */
static Answer with_fixed_squares(const Fake *self, Input point) {
    const double lengths[] = {centre_offset(&point).x, centre_offset(&point).y, radius_sum(&point)};
    double squares[3];
    for (int i = 0; i < 3; i++) {
        squares[i] = floor(pow(self->whole(lengths[i] * self->constant), 2) / self->constant);
    }
    return hit_answer(squares[0] + squares[1] <= squares[2]);
}

static const double STEPS[] = {16, 100, 256, 1000, 4096, 65536, 1 << 20, 1 << 24};

START_TEST(any_fixed_point) {
    double (*const spellings[])(double) = {round, floor, trunc};
    const Fake code = {.code = _i % 2 ? with_fixed_squares : on_fixed_inputs,
                       .constant = STEPS[_i / 2],
                       .whole = spellings[_i % 3]};
    assert_verdict(judge(code, setup_of(USUAL, small_battery(0))), "precision (flags)");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF_CASES(MISTAKES));
    tcase_add_loop_test(tests, any_input_for_another, 0, CIRCLE_INPUTS * CIRCLE_INPUTS);
    tcase_add_loop_test(tests, any_order, 0, 24);
    tcase_add_loop_test(tests, an_order_and_a_mistake_are_both_named, 0, 2);
    tcase_add_loop_test(tests, any_fixed_point, 0, 2 * COUNT_OF_CASES(STEPS));
}
