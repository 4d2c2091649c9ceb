#include "subject/builtin.h"

#include "model/memory.h"

#include <stdlib.h>
#include <string.h>

/* Four vectors of the widest instruction set, which is what the kernels unroll. */
enum { ALONE_COPIES = 64, PIECE = 4096 };

typedef struct {
    subject base;
    const hexhit_impl *impl;
    scene scene;
    hexhit_layout layout;
    call_kind call;
    bool is_library; /* the one behind the plain calls */
    char *flags, *skip_reason;
} builtin;

const char *call_name(call_kind call) {
    static const char *const NAMES[CALL_KINDS] = {"batch", "single", "alone", "list"};
    return NAMES[call];
}

hexhit_status core_layout(const layout *from, hexhit_layout *result) {
    static const unsigned COORDS[] = {0, HEXHIT_ODD, HEXHIT_EVEN, HEXHIT_DOUBLED};
    unsigned flags = COORDS[from->coords] | (from->flat ? HEXHIT_FLAT : 0);
    return from->size != 0
               ? hexhit_layout_regular(result, from->size, from->origin_x, from->origin_y, flags)
               : hexhit_layout_tile(result, from->width, from->height, from->side, from->origin_x,
                                    from->origin_y, flags);
}

size_t builtin_count(kernel_kind kernel) {
    size_t count = 0;
    while (hexhit_impl_at(core_kernel(kernel), count)) {
        count++;
    }
    return count;
}

const hexhit_impl *builtin_find(kernel_kind kernel, const char *name) {
    for (size_t i = 0;; i++) {
        const hexhit_impl *impl = hexhit_impl_at(core_kernel(kernel), i);
        if (!impl || strcmp(hexhit_impl_describe(impl).name, name) == 0) {
            return impl;
        }
    }
}

/* ---- The ways of calling. Each takes at most PIECE inputs. ---- */

static void call_batch(const builtin *self, size_t n, float *const in[], answers given) {
    if (self->scene.kernel == KERNEL_HEX) {
        hexhit_pickf_batch_with(self->impl, &self->layout, n, in[IN_X], in[IN_Y], given.cols,
                                given.rows);
        return;
    }
    uint8_t hits[PIECE];
    memset(hits, UINT8_MAX, n); /* no answer, should one be left out */
    hexhit_hitf_batch_with(self->impl, n, in[0], in[1], in[2], in[3], in[4], in[5], hits);
    for (size_t i = 0; i < n; i++) {
        given.cols[i] = hits[i];
    }
}

/* Copies that disagree count as no answer at all. */
static answer call_with_copies(const builtin *self, input one, size_t copies) {
    float values[MAX_INPUTS][ALONE_COPIES];
    float *in[MAX_INPUTS];
    for (int position = 0; position < MAX_INPUTS; position++) {
        in[position] = values[position];
        for (size_t i = 0; i < copies; i++) {
            values[position][i] = one.of[position];
        }
    }
    int32_t cols[ALONE_COPIES] = {0};
    int32_t rows[ALONE_COPIES] = {0};
    call_batch(self, copies, in, (answers){cols, rows});
    for (size_t i = 1; i < copies; i++) {
        if (cols[i] != cols[0] || rows[i] != rows[0]) {
            return (answer){NO_CELL, 0};
        }
    }
    return (answer){cols[0], rows[0]};
}

static answer call_for_one(const builtin *self, input one) {
    const float *of = one.of;
    if (self->call == CALL_ALONE || !self->is_library) {
        return call_with_copies(self, one, self->call == CALL_ALONE ? ALONE_COPIES : 1);
    }
    if (self->scene.kernel == KERNEL_CIRCLE) {
        return (answer){hexhit_hitf(of[0], of[1], of[2], of[3], of[4], of[5]), 0};
    }
    hexhit_cell cell = hexhit_pickf(&self->layout, of[IN_X], of[IN_Y]);
    return (answer){cell.col, cell.row};
}

/* One list for each stretch of inputs that share circle A. */
static void call_lists(const builtin *self, size_t n, float *const in[], answers given) {
    memset(given.cols, 0, n * sizeof *given.cols);
    for (size_t first = 0, end = 1; first < n; first = end++) {
        while (end < n && in[IN_AX][end] == in[IN_AX][first] &&
               in[IN_AY][end] == in[IN_AY][first] && in[IN_AR][end] == in[IN_AR][first]) {
            end++;
        }
        uint32_t indices[PIECE];
        size_t count = 0;
        hexhit_hitf_list_with(self->impl, in[IN_AX][first], in[IN_AY][first], in[IN_AR][first],
                              end - first, in[IN_BX] + first, in[IN_BY] + first, in[IN_BR] + first,
                              indices, &count);
        for (size_t i = 0; i < count; i++) {
            given.cols[first + indices[i] % (end - first)]++;
        }
    }
}

/* The library knows nothing of maps, or of the conventions for naming cells. */
static void rename_cells(const layout *wanted, size_t n, answers given) {
    layout plain = *wanted;
    plain.flip_y = plain.swap = false;
    plain.first = 0;
    for (size_t i = 0; i < n; i++) {
        site cell;
        if (layout_site(&plain, answer_at(&given, i), &cell)) {
            set_answer(&given, i, layout_due(wanted, layout_name(wanted, cell)));
        }
    }
}

static void answer_piece(const builtin *self, inputs piece, answers given) {
    float centres[2][PIECE];
    if (self->scene.pixel_centres) {
        inputs judged = {.count = piece.count, .of = {centres[0], centres[1]}};
        for (size_t i = 0; i < piece.count; i++) {
            set_input(KERNEL_HEX, &judged, i,
                      scene_judged(&self->scene, input_at(KERNEL_HEX, &piece, i)));
        }
        piece = judged;
    }
    if (self->call == CALL_BATCH) {
        call_batch(self, piece.count, piece.of, given);
    } else if (self->call == CALL_LIST && self->scene.kernel == KERNEL_CIRCLE) {
        call_lists(self, piece.count, piece.of, given);
    } else {
        for (size_t i = 0; i < piece.count; i++) {
            set_answer(&given, i, call_for_one(self, input_at(self->scene.kernel, &piece, i)));
        }
    }
    const layout *in = &self->scene.layout;
    if (in->flip_y || in->swap || in->first != 0 || in->off_map != OFF_MAP_ANY) {
        rename_cells(&self->scene.layout, piece.count, given);
    }
}

static bool answer_inputs(subject *base, int thread, const inputs *sent, answers *given,
                          fault *failure) {
    (void)thread;
    (void)failure;
    const builtin *self = (const builtin *)base;
    for (size_t done = 0; done < sent->count; done += PIECE) {
        inputs piece = {.count = sent->count - done < PIECE ? sent->count - done : PIECE};
        for (int position = 0; position < input_width(self->scene.kernel); position++) {
            piece.of[position] = sent->of[position] + done;
        }
        answer_piece(self, piece, (answers){given->cols + done, given->rows + done});
    }
    return true;
}

static void close_builtin(subject *base) {
    builtin *self = (builtin *)base;
    free(self->flags);
    free(self->skip_reason);
    free(self);
}

subject *builtin_open(const hexhit_impl *impl, const scene *in, call_kind call) {
    static const promise_kind KINDS[] = {[HEXHIT_EXACT] = PROMISE_EXACT,
                                         [HEXHIT_BOUNDED] = PROMISE_BOUND,
                                         [HEXHIT_SPECIMEN] = PROMISE_SPECIMEN};
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    builtin *self = allocate(1, sizeof *self);
    *self = (builtin){.impl = impl, .scene = *in, .call = call};
    self->is_library = info.grade == HEXHIT_EXACT && !info.is_variant;
    if (in->kernel == KERNEL_HEX) {
        core_layout(&in->layout, &self->layout);
    }

    hexhit_bound bound = {0};
    if (hexhit_impl_bound(impl, &self->layout, &bound) != HEXHIT_OK) {
        self->skip_reason = format_text("takes only %s", info.layouts);
    } else if (!info.runs_here) {
        self->skip_reason = format_text("this CPU has no %s", info.isa);
    }
    self->flags = format_text("--impl %s", info.name);
    if (call != CALL_BATCH) {
        append_text(&self->flags, " --call %s", call_name(call));
    }
    self->base = (subject){
        .who = {.name = info.name,
                .flags = self->flags,
                .call = call == CALL_BATCH ? NULL : call_name(call),
                .isa = info.isa,
                .same_bits = info.same_bits,
                .skip_reason = self->skip_reason,
                .promise = {KINDS[info.grade], bound.relative, bound.absolute, bound.reach,
                            .strict_ties = info.grade == HEXHIT_EXACT, .text = info.promise},
                .built_in = true},
        .answer = answer_inputs,
        .close = close_builtin,
    };
    return &self->base;
}
