#include "bench_kernel.h"
#include "kernels/hex/arrays.h"
#include "kernels/hex/calls.h"
#include "kernels/hex/hex.h"

/* Beyond this many cells a float has no room for the fraction that the peers round. With
 * doubles, the limit is the range of the answers. */
static const double PEER_REACH_IN_CELLS[PRECISION_COUNT] = {0x1p20, 0x1p28};

/* The layout that needs no label, and the tile on which 4% of whole pixels are ties. */
static const Layout USUAL_LAYOUT = {.size = 32};
static const Layout TILE_LAYOUT = {.width = 32, .height = 32, .side = 16};

enum { MAIN_PROBLEM, TILE_PROBLEM };

static bool is_same_layout(const Layout *a, const Layout *b) {
    return a->size == b->size && a->width == b->width && a->height == b->height &&
           a->side == b->side && a->origin_x == b->origin_x && a->origin_y == b->origin_y &&
           a->coords == b->coords && a->flat == b->flat && a->map_cols == b->map_cols;
}

static const char *layout_label(const Layout *layout) {
    if (is_same_layout(layout, &USUAL_LAYOUT)) {
        return NULL;
    }
    return is_same_layout(layout, &TILE_LAYOUT) ? "tile32x32" : "custom";
}

static Box layout_area(const Layout *layout) {
    if (layout->map_cols > 0) {
        return layout_map_box(layout);
    }
    const Vector2 middle = {floor(layout->origin_x), floor(layout->origin_y)};
    return (Box){{middle.x - HALF_SQUARE, middle.y - HALF_SQUARE},
                 {middle.x + HALF_SQUARE, middle.y + HALF_SQUARE}};
}

static BenchProblem bench_problem(Problem stated) {
    const Layout plain = layout_plain(layout_of(&stated));
    const HexShape shape = layout_shape(&plain);
    const bool suits_peers = shape.tip == 2 * shape.half_side;
    return (BenchProblem){
        .label = layout_label(layout_of(&stated)),
        .stated = stated,
        .plain = hex_problem(stated.precision, plain),
        .area = layout_area(layout_of(&stated)),
        .peer_reach = PEER_REACH_IN_CELLS[precision_index(stated.precision)] *
                      fmin(2 * shape.half_width, shape.pitch),
        .peer_skip_reason = suits_peers ? NULL : "takes only layouts whose side is half the tile"};
}

static int make_problems(const Precision *precision, const Problem *stated,
                         BenchProblem problems[MAX_PROBLEMS]) {
    problems[MAIN_PROBLEM] = bench_problem(stated ? *stated : hex_problem(precision, USUAL_LAYOUT));
    problems[TILE_PROBLEM] = bench_problem(hex_problem(precision, TILE_LAYOUT));
    problems[TILE_PROBLEM].is_secondary = true;
    return stated ? 1 : 2;
}

static Input draw_point(const BenchProblem *problem, Workload workload, Rng *rng) {
    Vector2 point;
    point.x = draw_value(problem, workload, rng, problem->area.least.x, problem->area.most.x);
    point.y = draw_value(problem, workload, rng, problem->area.least.y, problem->area.most.y);
    if (workload == BOUNDARY) {
        const Layout *layout = layout_of(&problem->stated);
        const int corner = rng_int(rng, 0, HEX_SIDES - 1);
        point = layout_edge_point(layout, layout_site_near(layout, point), corner,
                                  rng_uniform(rng, 0, 1));
    }
    return (Input){{point.x, point.y}};
}

static bool make_layout(AnyFunction *(*find)(void *build, const char *symbol), void *build,
                        const Problem *problem, hexhit_layout *layout) {
    const LayoutMakers makers = {
        (__typeof__(makers.regular))find(build, SYMBOL(hexhit_layout_regular)),
        (__typeof__(makers.tile))find(build, SYMBOL(hexhit_layout_tile))};
    return makers.regular && makers.tile &&
           make_library_layout(makers, problem, layout) == HEXHIT_OK;
}

/* The peers know pointy-top layouts alone. A flat one is the same with its arrays swapped. */
static void bind_peer(const Problem *problem, Batch *batch) {
    static const Naming NAMINGS[] = {[COORDS_AXIAL] = NAMING_AXIAL,
                                     [COORDS_ODD] = NAMING_ODD,
                                     [COORDS_EVEN] = NAMING_EVEN,
                                     [COORDS_DOUBLED] = NAMING_DOUBLED};
    const Layout *layout = layout_of(problem);
    if (layout->flat) {
        *batch = (Batch){batch->n, .inputs = {batch->inputs[IN_Y], batch->inputs[IN_X]},
                         .outputs = {batch->outputs[1], batch->outputs[0]}};
    }
    const HexShape shape = layout_shape(layout);
    const PlainGrid grid = {shape.origin.x, shape.origin.y, 2 * shape.half_width, shape.pitch,
                            NAMINGS[layout->coords]};
    G_STATIC_ASSERT(sizeof grid <= sizeof batch->peer_parameters);
    memcpy(batch->peer_parameters, &grid, sizeof grid);
}

static const VectorPeer VECTOR_PEERS[] = {
    {"autovec", ROLE_PEER, {PEER_VARIANTS(AUTOVEC_PICK)}},
    {"autovec-double", ROLE_PEER, {FOR_EACH_PEER_ISA(WIDENED_IN_BOTH, AUTOVEC_PICK)}},
    {"copy", ROLE_LIMIT, {PEER_VARIANTS(COPY_PICK)}},
    {0},
};

static const Ratio RATIOS[] = {
    {TOPIC_DOUBLES, MAIN_PROBLEM, CACHED_POINTS, {"exact", RANDOM}, {"autovec-double", RANDOM}},
    {TOPIC_CACHE, MAIN_PROBLEM, SMALL_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_CACHE, TILE_PROBLEM, SMALL_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_CACHE, MAIN_PROBLEM, RANKED_POINTS, {"exact", RANDOM}, {"autovec-double", RANDOM}},
    {TOPIC_CACHE, MAIN_PROBLEM, RANKED_POINTS, {"exact", RANDOM}, {"autovec", RANDOM}},
    {TOPIC_CACHE, MAIN_PROBLEM, RANKED_POINTS, {"textbook", RANDOM}, {"exact", RANDOM}},
    {TOPIC_MEMORY, MAIN_PROBLEM, MEMORY_POINTS, {"exact", RANDOM}, {"copy", RANDOM}},
    {TOPIC_HARD_POINTS, TILE_PROBLEM, RANKED_POINTS, {"exact", PIXELS}, {"exact", RANDOM}},
    {TOPIC_HARD_POINTS, MAIN_PROBLEM, RANKED_POINTS, {"exact", BOUNDARY}, {"textbook", BOUNDARY}},
    {TOPIC_SINGLE, MAIN_PROBLEM, RANKED_POINTS, {"exact", SINGLE}, {"textbook", SINGLE}},
    {TOPIC_SINGLE, MAIN_PROBLEM, RANKED_POINTS, {"exact-scalar", RANDOM}, {"exact", SINGLE}},
    {0},
};

extern const LibraryCalls BOTH_NAMES(HEX_LIBRARY), BOTH_NAMES(HEX_COUNTING_LIBRARY);

const BenchKernel HEX_BENCH = {
    .kernel = &HEX_KERNEL,
    .make_problems = make_problems,
    .draw_input = draw_point,
    .library = {IN_BOTH(HEX_LIBRARY)},
    .counting_library = {IN_BOTH(HEX_COUNTING_LIBRARY)},
    .make_layout = make_layout,
    .textbook = {IN_BOTH(TEXTBOOK_PICK)},
    .vector_peers = VECTOR_PEERS,
    .bind_peer = bind_peer,
    .ratios = RATIOS,
};
