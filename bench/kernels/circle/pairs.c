/* The search for all pairs, on the scenes of the gate. */
#include "bench_kernel.h"
#include "kernels/circle/pairs/reference.h"

static const char *describe_scene(int scene, size_t *large) {
    *large = SCENE_KINDS[scene].large;
    return SCENE_KINDS[scene].name;
}

static PairSet fill_scene(int scene, Inputs *inputs) {
    CircleScene circles = {inputs->count, inputs->columns[0], inputs->columns[1],
                           inputs->columns[2]};
    scene_fill(&SCENE_KINDS[scene], &circles);
    return true_pairs(&circles);
}

static void find_pairs_by(__typeof__(hexhit_pairsf_with) *find, const Batch *batch) {
    uint64_t count = 0;
    find(batch->impl, batch->n, batch->inputs[0], batch->inputs[1], batch->inputs[2],
         batch->workspace, batch->capacity, batch->outputs[0], batch->outputs[1], &count);
    *batch->list_length = (size_t)count;
}

static void find_pairs(const Batch *batch) {
    find_pairs_by(hexhit_pairsf_with, batch);
}

static void find_pairs_loaded(const Batch *batch) {
    find_pairs_by(LOADED(batch, hexhit_pairsf_with), batch);
}

extern const BatchCalls F32_NAME(GRID_CALLS), F32_NAME(NANOFLANN_CALLS);

static const OptionalPeer PEERS[] = {
    {"grid", {IN_FLOATS(GRID_CALLS)}}, {"nanoflann", {NANOFLANN_PEER}}, {0}};

const BenchPairs CIRCLE_PAIRS_BENCH = {
    .columns = 3,
    .describe_scene = describe_scene,
    .fill = fill_scene,
    .workspace = hexhit_pairsf_workspace,
    .library = find_pairs,
    .entry = {SYMBOL(hexhit_pairsf_with), find_pairs_loaded},
    .workspace_symbol = SYMBOL(hexhit_pairsf_workspace),
    .peers = PEERS,
};
