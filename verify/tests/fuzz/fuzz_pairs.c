/* The search for all pairs against brute force and the oracle. The input chooses an instruction
 * set and one of the gate's scenes, and then changes the scene's numbers. */
#include "gate/scenes.h"
#include "kernels/circle/circle.h"
#include "kernels/circle/pairs/check.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CIRCLES = 64 };

typedef struct {
    float number; /* any bits */
    uint8_t circle, other, column, action;
} Change;

/* Random bits almost never touch, so most changes start from another circle. */
static void apply_change(CircleScene *scene, Change change) {
    float *const columns[] = {scene->xs, scene->ys, scene->rs};
    float *column = columns[change.column % G_N_ELEMENTS(columns)];
    const size_t i = change.circle % scene->n;
    const size_t other = change.other % scene->n;
    const float choices[] = {change.number, column[other], column[i] * change.number,
                             column[other] + scene->rs[other] + scene->rs[i],
                             nextafterf(column[i], change.number)};
    column[i] = choices[change.action % G_N_ELEMENTS(choices)];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3) {
        return 0;
    }
    const SceneKind *kind = SCENE_KINDS;
    for (int i = 0; i < data[0]; i++) {
        kind = kind[1].name ? kind + 1 : SCENE_KINDS;
    }
    g_auto(CircleScene) scene = scene_new(kind, 1U + data[1] % MOST_CIRCLES);
    for (size_t at = 3; at + sizeof(Change) <= size; at += sizeof(Change)) {
        Change change;
        memcpy(&change, data + at, sizeof change);
        apply_change(&scene, change);
    }
    g_autoptr(GArray) checks = scene_checks_new(&CIRCLE_KERNEL, NULL);
    SceneCheck *check = &g_array_index(checks, SceneCheck, data[2] % checks->len);
    check_pairs_in(&scene, kind->name, check, 1);
    if (check->breach) {
        fprintf(stderr, "%s\n", check->breach);
        abort();
    }
    return 0;
}
