/* Domains, and the shards that they are cut into. */
#include "suite.h"

#include "problems.h"
#include "sweep/sweep.h"

#include <float.h>

static const Problem HEXES = {&HEX_KERNEL, .precision = &F32}; /* a lattice needs no layout */

static const struct {
    ProblemCase row;
    double quantum, range;
    bool in_doubles;
} BATTERIES[] = {
    {{.layout.size = 32}, 0, DEFAULT_RANGE, false},
    {{.layout = {.size = 7, .origin_x = 0.1, .origin_y = -7.3, .flat = true}}, 0, 1000, false},
    {{.layout = {.width = 75, .height = 65, .side = 40, .flat = true}}, 1, DEFAULT_RANGE, false},
    {{.layout.size = 500}, 0.25, 1e6, false},
    {{.circles = CIRCLES(0, 0, 60, 30)}, 0, DEFAULT_RANGE, false},
    {{.circles = CIRCLES(0, 0, 60, 30)}, 1, 4096, false},
    {{.layout.size = 32}, 0, DEFAULT_RANGE, true},
    {{.layout = {.size = 4000, .origin_x = 0.1, .flat = true}}, 0, 1e12, true},
    {{.circles = CIRCLES(0, 0, 60, 30)}, 0, 1e12, true},
};

static bool is_near_a_boundary(Oracle *oracle, const Problem *problem, Input point,
                               double quantum) {
    const Answer here = oracle_truth(oracle, &point).want;
    for (int corner = 0; corner < 4; corner++) {
        Input moved = point;
        for (int axis = 0; axis < 2; axis++) {
            const int steps = corner >> axis & 1 ? 4 : -4;
            double *value = &moved.values[problem->kernel->x_column + axis];
            *value = quantum > 0 ? problem->precision->round(*value + steps * quantum)
                                 : precision_step(problem->precision, *value, steps);
        }
        if (!answers_equal(oracle_truth(oracle, &moved).want, here)) {
            return true;
        }
    }
    return false;
}

START_TEST(a_quarter_of_the_battery_is_at_a_boundary) {
    const Problem stated = case_problem(&BATTERIES[_i].row, BATTERIES[_i].in_doubles ? &F64 : &F32);
    const Problem *problem = &stated;
    Domain battery = domain_battery(DEFAULT_BATTERY_POINTS, BATTERIES[_i].range);
    battery.quantum = BATTERIES[_i].quantum;
    ck_assert_uint_ge(domain_points(&battery), 1000000);

    Oracle *oracle = oracle_new(problem);
    uint64_t near = 0;
    uint64_t strays = 0;
    double greatest = 0;
    for (uint64_t index = 0; index < domain_points(&battery); index++) {
        const Input point = domain_input(&battery, problem, index);
        near += is_near_a_boundary(oracle, problem, point, battery.quantum);
        for (int i = 0; i < problem->kernel->input_count; i++) {
            strays += !isfinite(point.values[i]) ||
                      (battery.quantum > 0 && fmod(point.values[i], battery.quantum) != 0);
            greatest = fmax(greatest, fabs(point.values[i]));
        }
    }
    oracle_free(oracle);
    ck_assert_uint_ge(4 * near, domain_points(&battery));
    ck_assert_uint_eq(strays, 0);
    ck_assert_double_le(greatest, battery.range);
    ck_assert_double_gt(greatest, 0.99 * battery.range);
}
END_TEST

START_TEST(hostile_inputs_are_added) {
    const Problem stated = case_problem(&BATTERIES[_i].row, BATTERIES[_i].in_doubles ? &F64 : &F32);
    const Problem *problem = &stated;
    Domain battery = domain_battery(1 << 14, DEFAULT_RANGE);
    battery.hostile = true;
    int nans = 0;
    int infinities = 0;
    int huge = 0;
    for (uint64_t index = 1 << 14; index < domain_points(&battery); index++) {
        const double x = domain_input(&battery, problem, index).values[problem->kernel->x_column];
        nans += isnan(x) != 0;
        infinities += isinf(x) != 0;
        huge += isfinite(x) && fabs(x) > 1e30F;
    }
    ck_assert(nans > 0 && infinities > 0 && huge > 0);
}
END_TEST

static void assert_point(const Domain *domain, uint64_t index, float x, float y) {
    const Input point = domain_input(domain, &HEXES, index);
    ck_assert_double_eq(point.values[IN_X], x);
    ck_assert_double_eq(point.values[IN_Y], y);
}

START_TEST(a_grid_is_indexed_by_rows_past_32_bits) {
    const Domain grid = domain_grid(1000000, 3000000, (Vector2){-5, 0.5}, 0.25);
    ck_assert_uint_eq(domain_points(&grid), UINT64_C(3000000000000));
    assert_point(&grid, 1, -4.75F, 0.5F);
    assert_point(&grid, UINT64_C(2000000000004), -4, 500000.5F);
}
END_TEST

START_TEST(ulps_count_zero_once) {
    const Domain window = domain_ulps(&HEXES, 4, 3, (Vector2){0, 1});
    assert_point(&window, 0, -2 * FLT_TRUE_MIN, 1 - FLT_EPSILON / 2);
    assert_point(&window, 6, 0, 1);
    assert_point(&window, 11, FLT_TRUE_MIN, 1 + FLT_EPSILON);
}
END_TEST

START_TEST(a_stated_point_is_rounded_to_float) {
    const Domain both[] = {domain_at(&HEXES, (Vector2){0.1, 0.7}),
                           domain_ulps(&HEXES, 1, 1, (Vector2){0.1, 0.7})};
    ck_assert(both[_i].anchor.x == 0.1F && both[_i].anchor.y == 0.7F);
}
END_TEST

START_TEST(shards_and_their_parts_tile_the_domain) {
    static const uint64_t SIZES[] = {1, 5, 1000003, MAX_DOMAIN_POINTS - 1};
    const uint64_t points = SIZES[_i];
    uint64_t next = 0;
    for (uint64_t number = 1; number <= 7; number++) {
        const Shard whole = {number, 7};
        for (uint64_t rank = 1; rank <= 3; rank++) {
            const IndexRange part = shard_range(shard_within(whole, rank, 3), points);
            ck_assert_uint_eq(part.first, next);
            ck_assert_uint_le(part.end - part.first, points / 21 + 1);
            next = part.end;
        }
        ck_assert_uint_eq(next, shard_range(whole, points).end);
    }
    ck_assert_uint_eq(next, points);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_quarter_of_the_battery_is_at_a_boundary, 0,
                        COUNT_OF_CASES(BATTERIES));
    tcase_add_loop_test(tests, hostile_inputs_are_added, 0, COUNT_OF_CASES(BATTERIES));
    tcase_add_test(tests, a_grid_is_indexed_by_rows_past_32_bits);
    tcase_add_test(tests, ulps_count_zero_once);
    tcase_add_loop_test(tests, a_stated_point_is_rounded_to_float, 0, 2);
    tcase_add_loop_test(tests, shards_and_their_parts_tile_the_domain, 0, 4);
}
