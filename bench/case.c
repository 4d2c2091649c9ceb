#include "case.h"

#include "model/memory.h"
#include "subject/builtin.h"
#include "user/user_code.h"

#include <stdlib.h>

const scene REGULAR_SCENE = {.kernel = KERNEL_HEX, .layout = {.size = 32}};
const scene TILE_SCENE = {.kernel = KERNEL_HEX, .layout = {.width = 32, .height = 32, .side = 16}};

static bool is_same_layout(const layout *a, const layout *b) {
    return a->size == b->size && a->width == b->width && a->height == b->height &&
           a->side == b->side && a->origin_x == b->origin_x && a->origin_y == b->origin_y &&
           a->coords == b->coords && a->flat == b->flat && a->map_cols == b->map_cols;
}

setting setting_of(const scene *in) {
    setting made = {.scene = *in, .plain = *in};
    if (in->kernel == KERNEL_CIRCLE) {
        return made;
    }
    layout *plain = &made.plain.layout;
    made.plain.pixel_centres = plain->flip_y = plain->swap = false;
    plain->map_cols = plain->map_rows = plain->first = 0;
    plain->off_map = OFF_MAP_ANY;
    core_layout(plain, &made.layout);
    if (!is_same_layout(&in->layout, &REGULAR_SCENE.layout)) {
        made.label = is_same_layout(&in->layout, &TILE_SCENE.layout) ? "tile32x32" : "custom";
    }
    return made;
}

char *case_name(const char *impl, const setting *where, workload kind, size_t points, int threads) {
    char *name = format_text("%s/%s/%s/%zu", kernel_name(where->scene.kernel), impl,
                             workload_name(kind), points);
    if (where->label) {
        append_text(&name, "/%s", where->label);
    }
    if (threads > 0) {
        append_text(&name, "/threads:%d", threads);
    }
    return name;
}

/* The peers know pointy-top layouts alone. A flat one is the same with its arrays swapped. */
static batch for_peer(batch job, const layout *in) {
    static const naming NAMINGS[] = {[COORDS_AXIAL] = NAMING_AXIAL,
                                     [COORDS_ODD] = NAMING_ODD,
                                     [COORDS_EVEN] = NAMING_EVEN,
                                     [COORDS_DOUBLED] = NAMING_DOUBLED};
    const hex_shape shape = layout_shape(in);
    if (in->flat) {
        job = (batch){.n = job.n, .xs = job.ys, .ys = job.xs, .cols = job.rows, .rows = job.cols};
    }
    job.grid = (plain_grid){shape.origin.x, shape.origin.y, 2 * shape.half_width, shape.pitch,
                            NAMINGS[in->coords]};
    return job;
}

void case_bind(bench_case *one, dataset *data) {
    one->data = data;
    one->job = dataset_batch(data);
    if (one->who->role == ROLE_PEER && one->who->kernel == KERNEL_HEX) {
        one->job = for_peer(one->job, &one->where->plain.layout);
    }
    one->job.layout = &one->where->layout;
    one->job.impl = one->who->impl;
}

/* Waking and joining the threads is part of the cost, as it is for a caller. */
static void run_in_parts(const bench_case *one, batch_fn *call) {
    const size_t parts = (size_t)one->threads;
    const size_t steps = one->points / POINTS_STEP;
#pragma omp parallel for num_threads(parts) schedule(static) default(none)                         \
    firstprivate(one, call, parts, steps)
    for (size_t i = 0; i < parts; i++) {
        const size_t first = steps * i / parts * POINTS_STEP;
        const size_t end = steps * (i + 1) / parts * POINTS_STEP;
        const batch part = batch_part(core_kernel(one->who->kernel), &one->job, first, end - first);
        call(&part);
    }
}

void case_run(const bench_case *one, uint64_t times) {
    if (one->who->user) {
        user_code_run(one->who->user, one->data, times);
        return;
    }
    batch_fn *call = one->who->calls.by[workload_way(one->kind)];
    for (; times > 0; times--) {
        if (one->threads > 0) {
            run_in_parts(one, call);
        } else {
            call(&one->job);
        }
        /* The compiler must assume that the answers were read and the inputs changed. */
        __asm__ volatile("" : : "r"(&one->job) : "memory");
    }
}

const char *case_error(const bench_case *one) {
    if (one->who->user && one->who->user->failure) {
        return one->who->user->failure;
    }
    return one->verdict == VERDICT_BROKE_PROMISE ? one->reason : NULL;
}

void cases_free(bench_case *all) {
    while (all) {
        bench_case *next = all->next;
        free(all->name);
        free(all->reason);
        free(all);
        all = next;
    }
}
