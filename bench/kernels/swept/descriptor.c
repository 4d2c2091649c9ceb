#include "bench_kernel.h"
#include "kernels/swept/arrays.h"
#include "kernels/swept/swept.h"

/* With these about 40% of the pairs hit. They start near enough for the quadratic in float to pass.
 */
static const double LEAST_RADIUS = 256, GREATEST_RADIUS = 1024, GREATEST_MOVE = 2048;

static int make_problems(const Precision *precision, const Problem *stated,
                         BenchProblem problems[MAX_PROBLEMS]) {
    const Problem problem = stated ? *stated : usual_swept_problem(precision);
    problems[0] = (BenchProblem){.stated = problem, .plain = problem, .peer_reach = INFINITY};
    return 1;
}

static Input draw_pair(const BenchProblem *problem, Workload workload, Rng *rng) {
    const double least[MOVER_INPUTS] = {-HALF_SQUARE, -HALF_SQUARE, LEAST_RADIUS, -GREATEST_MOVE,
                                        -GREATEST_MOVE};
    const double most[MOVER_INPUTS] = {HALF_SQUARE, HALF_SQUARE, GREATEST_RADIUS, GREATEST_MOVE,
                                       GREATEST_MOVE};
    Input pair = {{0}};
    double *values = pair.values;
    for (int i = 0; i < SWEPT_INPUTS; i++) {
        values[i] =
            draw_value(problem, workload, rng, least[i % MOVER_INPUTS], most[i % MOVER_INPUTS]);
    }
    if (workload == BOUNDARY) {
        const Flight flight = flight_of(&pair);
        const double time = rng_uniform(rng, 0, 1);
        const double across = flight.reach / vector_length(flight.move);
        values[MOVER_B + MOVER_X] = values[MOVER_X] + time * flight.move.x - across * flight.move.y;
        values[MOVER_B + MOVER_Y] = values[MOVER_Y] + time * flight.move.y + across * flight.move.x;
    }
    return pair;
}

static const VectorPeer VECTOR_PEERS[] = {
    {"autovec", ROLE_PEER, {FLOAT_PEER_VARIANTS(AUTOVEC_SWEPT)}},
    {"autovec-double", ROLE_PEER, {FOR_EACH_PEER_ISA(WIDENED_IN_FLOATS, AUTOVEC_SWEPT)}},
    {"copy", ROLE_LIMIT, {FLOAT_PEER_VARIANTS(COPY_SWEPT)}},
    {0},
};

static const Ratio RATIOS[] = {
    {TOPIC_CACHE, 0, CACHED_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_CACHE, 0, RANKED_POINTS, {"exact", RANDOM}, {"autovec-double", RANDOM}},
    {TOPIC_CACHE, 0, RANKED_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_HARD_POINTS, 0, RANKED_POINTS, {"exact", BOUNDARY}, {"textbook", BOUNDARY}},
    {TOPIC_SINGLE, 0, RANKED_POINTS, {"exact-scalar", RANDOM}, {"exact", SINGLE}},
    {0},
};

extern const LibraryCalls F32_NAME(SWEPT_LIBRARY), F32_NAME(SWEPT_COUNTING_LIBRARY);

const BenchKernel SWEPT_BENCH = {
    .kernel = &SWEPT_KERNEL,
    .make_problems = make_problems,
    .draw_input = draw_pair,
    .library = {IN_FLOATS(SWEPT_LIBRARY)},
    .counting_library = {IN_FLOATS(SWEPT_COUNTING_LIBRARY)},
    .textbook = {IN_FLOATS(TEXTBOOK_SWEPT)},
    .vector_peers = VECTOR_PEERS,
    .ratios = RATIOS,
};
