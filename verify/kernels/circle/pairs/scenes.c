#include "kernels/circle/pairs/scenes.h"

#include "model/precision.h"

#include <float.h>

/* In the even scene each circle has a square of this side to itself, and hits about two others. */
static const double SPACING = 20, LEAST_RADIUS = 4, GREATEST_RADIUS = 12;

static double side_of(const CircleScene *scene) {
    return SPACING * sqrt((double)scene->n);
}

static SceneCircle scaled(SceneCircle circle, double scale) {
    return (SceneCircle){circle.x * scale, circle.y * scale, circle.r * scale};
}

static SceneCircle even(Rng *rng, const CircleScene *scene, size_t i) {
    (void)i;
    const double x = rng_uniform(rng, -0.5, 0.5) * side_of(scene);
    const double y = rng_uniform(rng, -0.5, 0.5) * side_of(scene);
    return (SceneCircle){x, y, rng_uniform(rng, LEAST_RADIUS, GREATEST_RADIUS)};
}

/* ---- Sizes and distances ---- */

static SceneCircle one_huge(Rng *rng, const CircleScene *scene, size_t i) {
    return i == scene->n / 2 ? (SceneCircle){0, 0, side_of(scene) / 3} : even(rng, scene, i);
}

static SceneCircle six_decades(Rng *rng, const CircleScene *scene, size_t i) {
    SceneCircle circle = even(rng, scene, i);
    circle.r = rng_log_uniform(rng, 1e-6, 1) * side_of(scene) / 8;
    return circle;
}

/* Even scenes within one another, over six decades. */
static SceneCircle nested(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = even(rng, scene, i);
    return scaled(circle, rng_log_uniform(rng, 1e-6, 1));
}

/* Likewise over nearly all the floats, which makes a tree as deep as it can be. */
static SceneCircle all_scales(Rng *rng, const CircleScene *scene, size_t i) {
    SceneCircle circle = even(rng, scene, i);
    circle.x += side_of(scene);
    return scaled(circle, ldexp(1, rng_int(rng, -140, 100)));
}

/* Floats are 10^23 apart out there, so one far cluster is a line, and the other is enlarged. */
static SceneCircle far_clusters(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = even(rng, scene, i);
    const SceneCircle large = scaled(circle, 1e23);
    const SceneCircle choices[] = {circle,
                                   {-1e30, circle.y * sqrt((double)scene->n), circle.r},
                                   {large.x + 1e30, large.y + 1e30, large.r}};
    return choices[i % G_N_ELEMENTS(choices)];
}

/* A pile of large circles, in a ring of points that it misses by a hundredth of its radius. */
static SceneCircle ring(Rng *rng, const CircleScene *scene, size_t i) {
    const Vector2 direction = rng_direction(rng);
    const double radius = side_of(scene);
    return i * i < scene->n ? (SceneCircle){direction.x, direction.y, 0.99 * radius - 1}
                            : (SceneCircle){radius * direction.x, radius * direction.y, 0};
}

/* ---- Lines and spots ---- */

static SceneCircle row(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = even(rng, scene, i);
    return (SceneCircle){circle.x * sqrt((double)scene->n), 7, circle.r};
}

static SceneCircle column(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = row(rng, scene, i);
    return (SceneCircle){circle.y, circle.x, circle.r};
}

static SceneCircle diagonal(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = row(rng, scene, i);
    return (SceneCircle){circle.x, -circle.x, circle.r};
}

/* Every second circle is the same. */
static SceneCircle spot(Rng *rng, const CircleScene *scene, size_t i) {
    return (SceneCircle){3, -5, i % 2 ? even(rng, scene, i).r : LEAST_RADIUS};
}

/* Some share a place. Zeros come with either sign. */
static SceneCircle points(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle circle = scaled(even(rng, scene, i), 1 / SPACING);
    return (SceneCircle){round(circle.x), round(circle.y), i % 2 ? -0.0 : 0.0};
}

/* ---- The last bit ---- */

/* Each just touches four others. Dividing by this pitch, as a product, falls short of some whole
 * numbers, so cells with no room to spare would lose pairs. */
static SceneCircle lattice(Rng *rng, const CircleScene *scene, size_t i) {
    (void)rng;
    const double pitch = 49;
    const size_t columns = (size_t)sqrt((double)scene->n);
    const size_t rows_before = i / columns;
    return (SceneCircle){pitch * (double)(i % columns), pitch * (double)rows_before, pitch / 2};
}

/* Rows of two that just touch. The first lies short of one diameter from circle 0, by any share
 * down to the last bit. If cells are too small by a like share, a whole one parts the two. */
static SceneCircle straddling(Rng *rng, const CircleScene *scene, size_t i) {
    const double diameter = 32;
    const size_t rows_before = (i + 1) / 2;
    const double shortfall = round(rng_log_uniform(rng, 1, 0x1p22)) * 0x1p-23;
    const double x = i % 2 ? diameter * (1 - shortfall) : (i > 0 ? scene->xs[i - 1] + diameter : 0);
    return (SceneCircle){x, 0.75 * diameter * (double)rows_before, diameter / 2};
}

/* Every second circle is within a float's step of touching the one before, often along an axis. */
static SceneCircle tangent(Rng *rng, const CircleScene *scene, size_t i) {
    SceneCircle circle = even(rng, scene, i);
    circle.r = rng_one_in(rng, 2) ? GREATEST_RADIUS : F32.round(circle.r);
    if (i % 2) {
        const Vector2 directions[] = {rng_direction(rng), {1, 0}, {0, -1}};
        const Vector2 direction = directions[i % G_N_ELEMENTS(directions)];
        const double reach = circle.r + scene->rs[i - 1];
        const double x = F32.round(scene->xs[i - 1] + reach * direction.x);
        circle.x = precision_step(&F32, x, rng_int(rng, -1, 1));
        circle.y = scene->ys[i - 1] + reach * direction.y;
    }
    return circle;
}

static SceneCircle subnormal(Rng *rng, const CircleScene *scene, size_t i) {
    return scaled(even(rng, scene, i), FLT_TRUE_MIN);
}

/* Differences and squares overflow a float. */
static SceneCircle vast(Rng *rng, const CircleScene *scene, size_t i) {
    return scaled(even(rng, scene, i), FLT_MAX / side_of(scene) * 2);
}

static SceneCircle invalid(Rng *rng, const CircleScene *scene, size_t i) {
    const SceneCircle c = even(rng, scene, i);
    const SceneCircle choices[] = {
        {NAN, c.y, c.r},       {c.x, NAN, c.r},      {c.x, c.y, NAN},  {INFINITY, c.y, c.r},
        {c.x, -INFINITY, c.r}, {c.x, c.y, INFINITY}, {c.x, c.y, -c.r}, {c.x, c.y, -FLT_TRUE_MIN}};
    return i % 3 ? c : choices[i % G_N_ELEMENTS(choices)];
}

enum { LARGE = 100000 };

const SceneKind SCENE_KINDS[] = {
    {"even", even, LARGE},
    {"one-huge", one_huge, LARGE},
    {"six-decades", six_decades, 30000},
    {"nested", nested, LARGE},
    {"all-scales", all_scales, LARGE},
    {"far-clusters", far_clusters, LARGE},
    {"ring", ring, LARGE},
    {"row", row, LARGE},
    {"column", column, LARGE},
    {"diagonal", diagonal, LARGE},
    {"spot", spot, 3000},
    {"points", points, LARGE},
    {"lattice", lattice, LARGE},
    {"straddling", straddling, LARGE},
    {"tangent", tangent, LARGE},
    {"subnormal", subnormal, LARGE},
    {"vast", vast, LARGE},
    {"invalid", invalid, LARGE},
    {0},
};

void scene_fill(const SceneKind *kind, CircleScene *scene) {
    Rng rng = rng_seeded(scene->n);
    for (size_t i = 0; i < scene->n; i++) {
        const SceneCircle circle = kind->draw(&rng, scene, i);
        scene->xs[i] = (float)circle.x;
        scene->ys[i] = (float)circle.y;
        scene->rs[i] = (float)circle.r;
    }
}

CircleScene scene_new(const SceneKind *kind, size_t n) {
    CircleScene scene = {n, g_new(float, n), g_new(float, n), g_new(float, n)};
    scene_fill(kind, &scene);
    return scene;
}

void scene_clear(CircleScene *scene) {
    g_free(scene->xs);
    g_free(scene->ys);
    g_free(scene->rs);
}
