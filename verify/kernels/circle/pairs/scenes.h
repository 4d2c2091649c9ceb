/* Scenes for the search for all pairs: an even one, and those that defeat the usual methods. The
 * gate, the tests and the benchmark share them. */
#ifndef HEXHIT_KERNELS_CIRCLE_PAIRS_SCENES_H
#define HEXHIT_KERNELS_CIRCLE_PAIRS_SCENES_H

#include "model/input.h"
#include "model/rng.h"

#include <glib.h>

typedef struct {
    size_t n;
    float *xs, *ys, *rs;
} CircleScene;

typedef struct {
    double x, y, r;
} SceneCircle;

typedef struct {
    const char *name;
    SceneCircle (*draw)(Rng *rng, const CircleScene *scene,
                        size_t i); /* those before i are there */
    size_t large;                  /* a number of circles that has at most a few million pairs */
} SceneKind;

/* The list ends with an entry of zeros. The even scene is first. */
extern const SceneKind SCENE_KINDS[];

/* The same bits on every CPU. */
void scene_fill(const SceneKind *kind, CircleScene *scene);

CircleScene scene_new(const SceneKind *kind, size_t n);
void scene_clear(CircleScene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CircleScene, scene_clear)

static inline Input scene_pair(const CircleScene *scene, size_t a, size_t b) {
    return (Input){
        {scene->xs[a], scene->ys[a], scene->rs[a], scene->xs[b], scene->ys[b], scene->rs[b]}};
}

#endif
