#include "model/oracle.h"
#include "problems.h"
#include "suite.h"

enum { POINTS = 8192 };

static const Dataset *dataset(int problem, Workload workload, size_t points) {
    static GPtrArray *datasets;
    datasets = datasets ? datasets : datasets_new();
    return dataset_get(datasets, default_problem(problem), workload, points, 1);
}

typedef struct {
    double hits, ties;
    double near; /* a step along an axis changes the answer: 2^-11 for floats, 2^-38 for doubles */
} Shares;

static bool is_near_boundary(Oracle *oracle, Input input) {
    const Answer here = oracle_truth(oracle, &input).want;
    const double step = oracle->problem->precision == &F32 ? 0x1p-11 : 0x1p-38;
    bool changes = false;
    for (int direction = 0; direction < 4; direction++) {
        Input moved = input;
        moved.values[oracle->problem->kernel->x_column + direction / 2] +=
            direction % 2 ? step : -step;
        moved = input_rounded(oracle->problem, moved);
        changes |= !answers_equal(here, oracle_truth(oracle, &moved).want);
    }
    return changes;
}

static Shares shares(int problem, Workload workload) {
    const Inputs *inputs = &dataset(problem, workload, POINTS)->inputs;
    g_autoptr(Oracle) oracle = oracle_new(&default_problem(problem)->plain);
    Shares counts = {0};
    for (size_t i = 0; i < POINTS; i++) {
        const Input input = input_at(inputs, i);
        const Truth truth = oracle_truth(oracle, &input);
        counts.hits += truth.want.hit == 1;
        counts.ties += truth.tie;
        counts.near += is_near_boundary(oracle, input);
    }
    return (Shares){counts.hits / POINTS, counts.ties / POINTS, counts.near / POINTS};
}

START_TEST(between_a_fifth_and_three_fifths_of_the_circles_hit) {
    ck_assert_double_eq_tol(shares(CIRCLES, (Workload)_i).hits, 0.4, 0.2);
}
END_TEST

START_TEST(four_percent_of_the_tiles_pixels_are_ties) {
    ck_assert_double_eq_tol(shares(TILE, PIXELS).ties, 0.04, 0.01);
}
END_TEST

START_TEST(boundary_points_are_at_a_boundary_and_random_ones_are_not) {
    ck_assert_double_eq(shares(_i, BOUNDARY).near, 1);
    ck_assert_double_lt(shares(_i, RANDOM).near, 0.001);
}
END_TEST

START_TEST(random_points_fill_the_square) {
    const Inputs *inputs = &dataset(REGULAR, RANDOM, POINTS)->inputs;
    int in_cell[16] = {0};
    int outside = 0;
    for (size_t i = 0; i < POINTS; i++) {
        const double x = floor(input_at(inputs, i).values[0] / 1024) + 2;
        const double y = floor(input_at(inputs, i).values[1] / 1024) + 2;
        if (fmin(x, y) < 0 || fmax(x, y) > 3) {
            outside++;
        } else {
            in_cell[(int)(4 * y + x)]++;
        }
    }
    ck_assert_int_eq(outside, 0);
    for (int cell = 0; cell < 16; cell++) {
        ck_assert_double_eq_tol(in_cell[cell], POINTS / 16.0, 100);
    }
}
END_TEST

START_TEST(random_doubles_are_the_floats_before_rounding) {
    const float *floats = dataset(REGULAR, RANDOM, POINTS)->inputs.columns[0];
    const double *doubles = dataset(REGULAR_F64, RANDOM, POINTS)->inputs.columns[0];
    for (size_t i = 0; i < POINTS; i++) {
        ck_assert(floats[i] == (float)doubles[i] && floats[i] != doubles[i]);
    }
}
END_TEST

START_TEST(cases_share_points_unless_the_layout_shapes_them) {
    const Dataset *random = dataset(REGULAR, RANDOM, POINTS);
    ck_assert_ptr_eq(dataset(TILE, SINGLE, POINTS), random);
    ck_assert_ptr_ne(dataset(TILE, BOUNDARY, POINTS), dataset(REGULAR, BOUNDARY, POINTS));
    ck_assert_ptr_ne(dataset(REGULAR_F64, RANDOM, POINTS), random);
    ck_assert_ptr_ne(dataset(CIRCLES, RANDOM, POINTS), random);
    ck_assert_ptr_ne(dataset(REGULAR, RANDOM, POINTS / 2), random);
}
END_TEST

START_TEST(arrays_start_at_the_same_distinct_offsets_for_every_size) {
    const Dataset *pairs = dataset(CIRCLES, RANDOM, (size_t)POINTS_STEP << _i);
    const int width = pairs->inputs.width;
    for (int i = 0; i < width + MAX_OUTPUTS; i++) {
        const void *array = i < width ? pairs->inputs.columns[i] : pairs->outputs[i - width];
        ck_assert_uint_eq((uintptr_t)array % 4096, 512 * (size_t)i);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, between_a_fifth_and_three_fifths_of_the_circles_hit, 0,
                        WORKLOAD_COUNT);
    tcase_add_test(tests, four_percent_of_the_tiles_pixels_are_ties);
    tcase_add_loop_test(tests, boundary_points_are_at_a_boundary_and_random_ones_are_not, 0,
                        PROBLEM_COUNT);
    tcase_add_test(tests, random_points_fill_the_square);
    tcase_add_test(tests, random_doubles_are_the_floats_before_rounding);
    tcase_add_test(tests, cases_share_points_unless_the_layout_shapes_them);
    tcase_add_loop_test(tests, arrays_start_at_the_same_distinct_offsets_for_every_size, 0, 8);
}
