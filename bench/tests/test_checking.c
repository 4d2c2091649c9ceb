/* Planted faults, which the check before timing must catch. */
#include "checking.h"
#include "kernels/circle/arrays.h"
#include "kernels/hex/arrays.h"
#include "problems.h"
#include "suite.h"

enum { POINTS = 65536 };

static BatchCalls exact_calls(int problem) {
    return target_find(default_plan()->targets, default_problem(problem), "exact")->calls;
}

static void miss_the_last_pick(const Batch *batch) {
    exact_calls(REGULAR).whole(batch);
    pick_arrays(batch).cols[batch->n - 1]++;
}

static void leave_out_the_last_pick(const Batch *batch) {
    Batch most = *batch;
    most.n--;
    exact_calls(REGULAR).whole(&most);
}

/* Right on all of the random points. */
static void pick_as_simd(const Batch *batch) {
    const PickArrays p = pick_arrays(batch);
    hexhit_pickf_batch_with(hexhit_impl_find(HEXHIT_HEX, "simd"), batch->layout, p.n, p.xs, p.ys,
                            p.cols, p.rows);
}

static void pick_doubles_as_simd(const Batch *batch) {
    hexhit_pick_batch_with(hexhit_impl_find(HEXHIT_HEX, "simd"), batch->layout, batch->n,
                           batch->inputs[0], batch->inputs[1], batch->outputs[0],
                           batch->outputs[1]);
}

/* Exact, but for other points. */
static void hit_doubles_as_floats(const Batch *batch) {
    for (size_t i = 0; i < batch->n; i++) {
        float v[6];
        for (int column = 0; column < 6; column++) {
            v[column] = (float)((const double *)batch->inputs[column])[i];
        }
        hit_arrays(batch).hits[i] = hexhit_hitf(v[0], v[1], v[2], v[3], v[4], v[5]);
    }
}

static void drop_the_last_index_of_doubles(const Batch *batch) {
    exact_calls(CIRCLES_F64).list(batch);
    --*batch->list_length;
}

static void write_nothing(const Batch *batch) {
    (void)batch;
}

static void drop_the_last_index(const Batch *batch) {
    exact_calls(CIRCLES).list(batch);
    --*batch->list_length;
}

static void repeat_an_index(const Batch *batch) {
    exact_calls(CIRCLES).list(batch);
    const HitArrays c = hit_arrays(batch);
    c.indices[*c.count] = c.indices[*c.count - 1];
    ++*c.count;
}

static const struct {
    int problem;
    Workload workload;
    BatchFunction *function;
    const char *reason;
} FAULTS[] = {
    {REGULAR, RANDOM, miss_the_last_pick, "1 of 65,536 answers on random are wrong"},
    {REGULAR, PIXELS, leave_out_the_last_pick, "1 of 65,536 answers on pixels are wrong"},
    {REGULAR, RANDOM, pick_as_simd, "answers on boundary are wrong"},
    {CIRCLES, SINGLE, write_nothing, "65,536 of 65,536"},
    {CIRCLES, LIST, drop_the_last_index, "1 of 65,536 answers on list are wrong"},
    {CIRCLES, LIST, repeat_an_index, "out of order"},
    {REGULAR_F64, RANDOM, pick_doubles_as_simd, "answers on boundary are wrong"},
    {CIRCLES_F64, RANDOM, hit_doubles_as_floats, "answers on boundary are wrong"},
    {CIRCLES_F64, LIST, drop_the_last_index_of_doubles, "1 of 65,536 answers on list are wrong"},
};

/* The real `exact` goes first, and leaves right answers in the arrays that the two share. */
static void assert_caught(BenchCase good, BenchTarget *faulty, const char *reason) {
    BenchCase bad = good;
    bad.target = faulty;
    g_autoptr(GPtrArray) datasets = datasets_new();
    ck_assert(check_case(&good, datasets, 1, NULL) && check_case(&bad, datasets, 1, NULL));
    ck_assert_ptr_null(case_error(&good));
    ck_assert_int_eq(bad.verdict, VERDICT_BROKE_PROMISE);
    ck_assert_msg(strstr(case_error(&bad), reason), "%s", case_error(&bad));
}

START_TEST(a_fault_in_exact_is_caught) {
    const BenchProblem *problem = default_problem(FAULTS[_i].problem);
    BenchTarget *exact = target_find(default_plan()->targets, problem, "exact");
    BenchTarget faulty = *exact;
    faulty.calls.whole = faulty.calls.single = faulty.calls.list = FAULTS[_i].function;
    BenchCase good = {exact, problem, FAULTS[_i].workload, .points = POINTS};
    assert_caught(good, &faulty, FAULTS[_i].reason);
}
END_TEST

static BatchFunction *true_search;

static void repeat_a_pair(const Batch *batch) {
    true_search(batch);
    for (int i = 0; i < 2; i++) {
        ((uint32_t *)batch->outputs[i])[1] = ((uint32_t *)batch->outputs[i])[0];
    }
}

static void only_count_the_pairs(const Batch *batch) {
    Batch roomless = *batch;
    roomless.capacity = 0;
    true_search(&roomless);
}

static void count_a_pair_too_many(const Batch *batch) {
    true_search(batch);
    ++*batch->list_length;
}

START_TEST(a_fault_in_a_search_is_caught) {
    const GPtrArray *cases = default_plan()->cases;
    unsigned first = 0;
    while (((BenchCase *)cases->pdata[first])->workload != PAIRS) {
        first++;
    }
    BenchCase good = *(BenchCase *)cases->pdata[first];
    BenchTarget faulty = *good.target;
    true_search = faulty.search;
    faulty.search =
        (BatchFunction *[]){repeat_a_pair, only_count_the_pairs, count_a_pair_too_many}[_i];
    assert_caught(good, &faulty, "not the 10,304 true pairs");
}
END_TEST

static uint32_t fold(const void *array, size_t bytes) {
    uint32_t folded = 0;
    for (size_t offset = 0; offset < bytes; offset += sizeof folded) {
        uint32_t word;
        memcpy(&word, (const char *)array + offset, sizeof word);
        folded ^= word;
    }
    return folded;
}

/* Floats for hexagons come out as they went in. Other inputs are folded by exclusive or. */
static bool moved_every_byte(const Dataset *dataset) {
    const Inputs *inputs = &dataset->inputs;
    const size_t bytes = inputs->count * inputs->precision->size;
    if (dataset->problem->stated.kernel->answer_type == ANSWER_CELL) {
        if (inputs->precision == &F64) {
            return fold(dataset->outputs[0], bytes / 2) == fold(inputs->columns[0], bytes) &&
                   fold(dataset->outputs[1], bytes / 2) == fold(inputs->columns[1], bytes);
        }
        return memcmp(dataset->outputs[0], inputs->columns[0], bytes) == 0 &&
               memcmp(dataset->outputs[1], inputs->columns[1], bytes) == 0;
    }
    uint32_t folded = fold(dataset->outputs[0], inputs->count);
    for (int column = 0; column < inputs->width; column++) {
        folded ^= fold(inputs->columns[column], bytes);
    }
    return folded == 0;
}

/* The greater size is the one from which it streams. */
START_TEST(each_copy_moves_every_byte) {
    const GPtrArray *targets = default_plan()->targets;
    const BenchProblem *problem =
        default_problem((int[]){REGULAR, CIRCLES, REGULAR_F64, CIRCLES_F64}[_i % 4]);
    g_autoptr(GPtrArray) datasets = datasets_new();
    int copies = 0;
    for (unsigned i = 0; i < targets->len; i++) {
        BenchTarget *target = targets->pdata[i];
        if (target->role == ROLE_LIMIT && target_serves(target, problem) && !target->skip_reason) {
            BenchCase copy = {target, problem, .points = _i < 4 ? 512 : 1 << 21};
            ck_assert(check_case(&copy, datasets, 1, NULL));
            ck_assert_msg(moved_every_byte(copy.dataset), "%s", target->name);
            copies++;
        }
    }
    ck_assert_int_ge(copies, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_fault_in_exact_is_caught, 0, COUNT_OF_CASES(FAULTS));
    tcase_add_loop_test(tests, a_fault_in_a_search_is_caught, 0, 3);
    tcase_add_loop_test(tests, each_copy_moves_every_byte, 0, 8);
}
