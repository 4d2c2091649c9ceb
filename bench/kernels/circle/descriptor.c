#include "bench_kernel.h"
#include "kernels/circle/arrays.h"
#include "kernels/circle/circle.h"

/* With these radii about 40% of the pairs hit, in a list too. */
static const double LEAST_RADIUS = 256, GREATEST_RADIUS = 1536, LIST_RADIUS = 512;

static int make_problems(const Precision *precision, const Problem *stated,
                         BenchProblem problems[MAX_PROBLEMS]) {
    const Problem problem = stated ? *stated : circle_problem(precision, 0, 0);
    problems[0] = (BenchProblem){.stated = problem, .plain = problem, .peer_reach = INFINITY};
    return 1;
}

static Input draw_pair(const BenchProblem *problem, Workload workload, Rng *rng) {
    Input pair = {{0}};
    double *values = pair.values;
    for (int column = 0; column < CIRCLE_INPUTS; column++) {
        values[column] = column == IN_AR || column == IN_BR
                             ? draw_value(problem, workload, rng, LEAST_RADIUS, GREATEST_RADIUS)
                             : draw_value(problem, workload, rng, -HALF_SQUARE, HALF_SQUARE);
    }
    if (workload == LIST) {
        values[IN_AX] = values[IN_AY] = 0;
        values[IN_AR] = LIST_RADIUS;
    } else if (workload == BOUNDARY) {
        const Vector2 direction = rng_direction(rng);
        values[IN_BX] = values[IN_AX] + radius_sum(&pair) * direction.x;
        values[IN_BY] = values[IN_AY] + radius_sum(&pair) * direction.y;
    }
    return pair;
}

static const VectorPeer VECTOR_PEERS[] = {
    {"autovec", ROLE_PEER, {PEER_VARIANTS(AUTOVEC_HIT)}},
    {"autovec-double", ROLE_PEER, {FOR_EACH_PEER_ISA(WIDENED_IN_BOTH, AUTOVEC_HIT)}},
    {"copy", ROLE_LIMIT, {PEER_VARIANTS(COPY_HIT)}},
    {0},
};

/* The build defines each as the addresses of its peer's calls, or as NULL. */
static const OptionalPeer OPTIONAL_PEERS[] = {
    {"cglm", {CGLM_PEER}}, {"box2d", {BOX2D_PEER}}, {"chipmunk", {CHIPMUNK_PEER}}, {0}};

static const Ratio RATIOS[] = {
    {TOPIC_DOUBLES, 0, CACHED_POINTS, {"exact", RANDOM}, {"autovec-double", RANDOM}},
    {TOPIC_CACHE, 0, SMALL_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_CACHE, 0, RANKED_POINTS, {"exact", RANDOM}, {"autovec-double", RANDOM}},
    {TOPIC_CACHE, 0, RANKED_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_MEMORY, 0, MEMORY_POINTS, {"exact", RANDOM}, {"copy", RANDOM}},
    {TOPIC_HARD_POINTS, 0, RANKED_POINTS, {"exact", BOUNDARY}, {"textbook", BOUNDARY}},
    {TOPIC_SINGLE, 0, RANKED_POINTS, {"exact-scalar", RANDOM}, {"exact", SINGLE}},
    {0},
};

extern const LibraryCalls BOTH_NAMES(CIRCLE_LIBRARY), BOTH_NAMES(CIRCLE_COUNTING_LIBRARY);
extern const BenchPairs CIRCLE_PAIRS_BENCH;

const BenchKernel CIRCLE_BENCH = {
    .kernel = &CIRCLE_KERNEL,
    .make_problems = make_problems,
    .draw_input = draw_pair,
    .library = {IN_BOTH(CIRCLE_LIBRARY)},
    .counting_library = {IN_BOTH(CIRCLE_COUNTING_LIBRARY)},
    .textbook = {IN_BOTH(TEXTBOOK_HIT)},
    .vector_peers = VECTOR_PEERS,
    .optional_peers = OPTIONAL_PEERS,
    .ratios = RATIOS,
    .pairs = &CIRCLE_PAIRS_BENCH,
};
