/* Sweep and prune, which is not the library's method. The oracle is asked about each pair whose
 * boxes meet. Rounding keeps the order of numbers, so boxes that meet still do in double. */
#include "kernels/circle/pairs/reference.h"

#include "kernels/circle/circle.h"
#include "model/oracle.h"

/* A circle's box. The sweep runs along its first axis. */
typedef struct {
    double least[2], most[2];
    uint32_t index;
} CircleBox;

static int compare_starts(const void *first, const void *second) {
    const double a = ((const CircleBox *)first)->least[0];
    const double b = ((const CircleBox *)second)->least[0];
    return (a > b) - (a < b);
}

static GArray *sorted_boxes(const CircleScene *scene, const float *along, const float *across) {
    GArray *boxes = g_array_sized_new(false, false, sizeof(CircleBox), (unsigned)scene->n);
    for (uint32_t i = 0; i < scene->n; i++) {
        const double r = scene->rs[i];
        if (isfinite(along[i] + r + across[i])) {
            const CircleBox box = {{along[i] - r, across[i] - r}, {along[i] + r, across[i] + r}, i};
            g_array_append_val(boxes, box);
        }
    }
    g_array_sort(boxes, compare_starts);
    return boxes;
}

/* The work of a sweep, from a sample of the boxes. */
static uint64_t sampled_overlaps(const GArray *boxes) {
    const CircleBox *all = (const void *)boxes->data;
    uint64_t overlaps = 0;
    for (size_t i = 0; i < boxes->len; i += 1 + boxes->len / 64) {
        for (size_t j = i + 1; j < boxes->len && all[j].least[0] <= all[i].most[0]; j++) {
            overlaps++;
        }
    }
    return overlaps;
}

PairSet true_pairs(const CircleScene *scene) {
    g_autoptr(GArray) by_x = sorted_boxes(scene, scene->xs, scene->ys);
    g_autoptr(GArray) by_y = sorted_boxes(scene, scene->ys, scene->xs);
    const GArray *boxes = sampled_overlaps(by_x) <= sampled_overlaps(by_y) ? by_x : by_y;
    const CircleBox *all = (const void *)boxes->data;
    const Problem problem = circle_problem(&F32, 0, 0);
    g_autoptr(Oracle) oracle = oracle_new(&problem);
    PairSet set = {0};
    for (size_t i = 0; i < boxes->len; i++) {
        for (size_t j = i + 1; j < boxes->len && all[j].least[0] <= all[i].most[0]; j++) {
            /* Either alone is a toss-up, so they share one branch. */
            if ((all[j].least[1] > all[i].most[1]) + (all[i].least[1] > all[j].most[1]) > 0) {
                continue;
            }
            const uint32_t a = MIN(all[i].index, all[j].index);
            const uint32_t b = MAX(all[i].index, all[j].index);
            const Input pair = scene_pair(scene, a, b);
            if (answers_equal(oracle_truth(oracle, &pair).want, hit_answer(true))) {
                pair_set_add(&set, a, b);
            }
        }
    }
    return set;
}
