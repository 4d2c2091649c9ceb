#include "kernels/circle/pairs/check.h"

#include "kernels/circle/circle.h"
#include "model/oracle.h"
#include "support/guard_pages.h"
#include "support/machine.h"
#include "support/text.h"

#include <hexhit/hexhit.h>

#include <stdalign.h>
#include <stddef.h>

enum { XS, YS, RS, FIRSTS, SECONDS, WORKSPACE, ARRAY_COUNT };
enum { SPARE_SLOTS = 20, FILLER = 0xA5 };

/* One scene, with its truth, and room for calls on it. */
typedef struct {
    const CircleScene *scene;
    uint8_t *hits; /* at first * n + second */
    size_t pairs;
    Guarded areas[ARRAY_COUNT];
    uint32_t *accepted[2]; /* the first whole answer that was right; or NULLs */
} PairsTrial;

typedef struct {
    const hexhit_impl *impl;
    size_t capacity;
    bool is_flushed;
    bool is_guarded_before; /* or else after */

    hexhit_status status;
    size_t n;
    void *arrays[ARRAY_COUNT];
    uint64_t count;
} PairsCall;

static const char *pair_text(const CircleScene *scene, size_t a, size_t b) {
    return intern_printf("circles %zu (%.9g, %.9g, %.9g) and %zu (%.9g, %.9g, %.9g)", a,
                         scene->xs[a], scene->ys[a], scene->rs[a], b, scene->xs[b], scene->ys[b],
                         scene->rs[b]);
}

/* By brute force. Returns NULL, or where hexhit_hitf and the oracle differ. */
static const char *find_true_pairs(PairsTrial *trial) {
    const CircleScene *scene = trial->scene;
    const Problem problem = circle_problem(&F32, 0, 0);
    g_autoptr(Oracle) oracle = oracle_new(&problem);
    for (size_t a = 0; a < scene->n; a++) {
        for (size_t b = a + 1; b < scene->n; b++) {
            const Input pair = scene_pair(scene, a, b);
            const bool hit = hexhit_hitf(scene->xs[a], scene->ys[a], scene->rs[a], scene->xs[b],
                                         scene->ys[b], scene->rs[b]);
            if (!answers_equal(hit_answer(hit), oracle_truth(oracle, &pair).want)) {
                return intern_printf("hexhit_hitf is wrong about %s", pair_text(scene, a, b));
            }
            trial->hits[a * scene->n + b] = hit;
            trial->pairs += hit;
        }
    }
    return NULL;
}

static size_t array_bytes(int array, size_t n, size_t capacity) {
    const size_t step = alignof(max_align_t);
    if (array == WORKSPACE) {
        return (hexhit_pairsf_workspace(n) + step - 1) / step * step;
    }
    return array < FIRSTS ? n * sizeof(float) : capacity * sizeof(uint32_t);
}

static void place_arrays(const PairsTrial *trial, PairsCall *call) {
    const float *const given[] = {trial->scene->xs, trial->scene->ys, trial->scene->rs};
    call->n = trial->scene->n;
    for (int i = 0; i < ARRAY_COUNT; i++) {
        const size_t bytes = array_bytes(i, call->n, call->capacity);
        call->arrays[i] =
            call->is_guarded_before ? trial->areas[i].start : trial->areas[i].end - bytes;
        if (i < FIRSTS && bytes > 0) {
            memcpy(call->arrays[i], given[i], bytes);
        } else {
            memset(call->arrays[i], FILLER, bytes);
        }
    }
}

static void make_call(void *context) {
    PairsCall *call = context;
    void *const *arrays = call->arrays;
    call->status = hexhit_pairsf_with(call->impl, call->n, arrays[XS], arrays[YS], arrays[RS],
                                      arrays[WORKSPACE], call->capacity, arrays[FIRSTS],
                                      arrays[SECONDS], &call->count);
}

/* Returns NULL, or the first pair that is wrong or missing. */
static const char *judge_pairs(const PairsTrial *trial, const PairsCall *call) {
    const size_t n = call->n;
    g_autofree uint8_t *left = g_memdup2(trial->hits, n * n + 1);
    for (size_t i = 0; i < MIN(call->count, call->capacity); i++) {
        const uint32_t a = ((const uint32_t *)call->arrays[FIRSTS])[i];
        const uint32_t b = ((const uint32_t *)call->arrays[SECONDS])[i];
        if (a >= b || b >= n) {
            return intern_printf("it gave the pair %u, %u", a, b);
        }
        if (!left[a * n + b]) {
            return intern_printf("it gave %s%s", pair_text(trial->scene, a, b),
                                 trial->hits[a * n + b] ? " twice" : ", which do not touch");
        }
        left[a * n + b] = false;
    }
    const uint8_t *missed = memchr(left, true, n * n);
    return missed && n > 0
               ? intern_printf("it missed %s", pair_text(trial->scene, (size_t)(missed - left) / n,
                                                         (size_t)(missed - left) % n))
               : NULL;
}

/* Once an answer is accepted, every other must be the start of that one. */
static const char *judge_order(PairsTrial *trial, const PairsCall *call) {
    const size_t bytes = MIN(trial->pairs, call->capacity) * sizeof(uint32_t);
    for (int i = 0; i < 2; i++) {
        const uint8_t *got = call->arrays[FIRSTS + i];
        if (!trial->accepted[i]) {
            trial->accepted[i] = g_memdup2(got, bytes + 1);
        }
        if (memcmp(got, trial->accepted[i], bytes) != 0) {
            return "its pairs are not in the order that an earlier call gave";
        }
        for (size_t spare = bytes; spare < call->capacity * sizeof(uint32_t); spare++) {
            if (got[spare] != FILLER) {
                return "it wrote past the last pair";
            }
        }
    }
    return NULL;
}

static const char *try_call(PairsTrial *trial, PairsCall call) {
    place_arrays(trial, &call);
    flush_subnormals(call.is_flushed);
    const bool has_survived = call_survives(make_call, &call);
    flush_subnormals(false);
    if (!has_survived || call.status != HEXHIT_OK) {
        return has_survived ? hexhit_status_text(call.status) : "it went outside its arrays";
    }
    const char *breach = call.capacity > trial->pairs ? judge_pairs(trial, &call) : NULL;
    if (!breach && call.count != trial->pairs) {
        breach = intern_printf("it counted %" G_GUINT64_FORMAT " pairs of %zu", call.count,
                               trial->pairs);
    }
    return breach ? breach : judge_order(trial, &call);
}

/* The first call has room to spare, so that its answer can be accepted. */
static const char *try_calls(PairsTrial *trial, const hexhit_impl *impl) {
    const size_t pairs = trial->pairs;
    const PairsCall calls[] = {
        {impl, .capacity = pairs + SPARE_SLOTS, .is_guarded_before = true},
        {impl, .capacity = pairs, .is_flushed = true},
        {impl, .capacity = pairs - (pairs > 0)},
        {impl, .capacity = pairs / 3},
        {impl, .capacity = 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        const char *breach = try_call(trial, calls[i]);
        if (breach) {
            return intern_printf("with a capacity of %zu%s: %s", calls[i].capacity,
                                 calls[i].is_flushed ? ", under flush-to-zero" : "", breach);
        }
    }
    return NULL;
}

/* It depends on the order, so that `compare` holds other CPUs to the same one. */
static uint64_t add_to_digest(uint64_t digest, const PairsTrial *trial) {
    for (size_t i = 0; i < trial->pairs; i++) {
        digest = mix_bits(digest ^ ((uint64_t)trial->accepted[0][i] << 32 | trial->accepted[1][i]));
    }
    return digest;
}

void check_pairs_in(const CircleScene *scene, const char *name, SceneCheck checks[], size_t count) {
    g_autofree uint8_t *hits = g_malloc0(scene->n * scene->n + 1);
    PairsTrial trial = {scene, .hits = hits};
    const char *disagreement = find_true_pairs(&trial);
    for (int i = 0; i < ARRAY_COUNT; i++) {
        trial.areas[i] = guarded_new(array_bytes(i, scene->n, trial.pairs + SPARE_SLOTS) + 1);
    }
    for (SceneCheck *check = checks; check < checks + count; check++) {
        if (check->breach) {
            continue;
        }
        const char *breach = disagreement ? disagreement : try_calls(&trial, check->impl);
        check->points += scene->n;
        if (breach) {
            check->breach = intern_printf("on %zu circles, %s, %s", scene->n, name, breach);
        } else {
            check->digest = add_to_digest(check->digest, &trial);
        }
    }
    for (int i = 0; i < ARRAY_COUNT; i++) {
        guarded_free(trial.areas[i]);
    }
    g_free(trial.accepted[0]);
    g_free(trial.accepted[1]);
}

/* One circle that is far from the rest crowds any cells, and so sends a scene by the other path. */
static void check_kind(const SceneKind *kind, size_t n, SceneCheck checks[], size_t count) {
    g_auto(CircleScene) scene = scene_new(kind, n);
    check_pairs_in(&scene, kind->name, checks, count);
    if (n > 0) {
        scene.xs[n - 1] = 1e20F;
        check_pairs_in(&scene, intern_printf("%s with a stray", kind->name), checks, count);
    }
}

static void check_scenes(SceneCheck checks[], size_t count) {
    enum { CIRCLES = 401, SHORT_LIMIT = 36 };
    for (const SceneKind *kind = SCENE_KINDS; kind->name; kind++) {
        const size_t circles = MIN(CIRCLES, kind->large / 20);
        check_kind(kind, circles, checks, count);
        /* Every short length too, of the even scene and of any that is thick with pairs. */
        for (size_t n = 0; n <= SHORT_LIMIT && (kind == SCENE_KINDS || circles < CIRCLES); n++) {
            check_kind(kind, n, checks, count);
        }
    }
}

const SceneGate PAIRS_GATE = {"pairs", "each pair that touches, once", check_scenes};
