#include "subject/builtin.h"

/* Four vectors of the widest instruction set, which is what the kernels unroll. */
enum { ALONE_COPIES = 64, PIECE = 4096 };

typedef struct {
    Subject base;
    const hexhit_impl *impl;
    Problem problem;
    hexhit_layout layout;
    CallKind call;
    bool is_library; /* the one behind the plain calls */
} Builtin;

const hexhit_impl *builtin_find(const Kernel *kernel, const char *name) {
    const hexhit_impl *impl = NULL;
    for (size_t i = 0;
         (impl = builtin_at(kernel, i)) && !g_str_equal(hexhit_impl_describe(impl).name, name);
         i++) {
    }
    return impl;
}

/* ---- The ways of calling. Each takes at most PIECE inputs. ---- */

static void call_batch(const Builtin *self, const Inputs *inputs, Answers answers) {
    const Kernel *kernel = self->problem.kernel;
    if (kernel->answer_type == ANSWER_CELL) {
        kernel->calls->batch(self->impl, &self->layout, inputs,
                             (void *[]){answers.columns[0], answers.columns[1]});
        return;
    }
    uint8_t hits[PIECE];
    memset(hits, UINT8_MAX, inputs->count); /* no answer, should one be left out */
    kernel->calls->batch(self->impl, &self->layout, inputs, (void *[]){hits});
    answers_from_outputs(&answers, ANSWER_HIT, (void *[]){hits}, 0, inputs->count);
}

/* Copies that disagree count as no answer at all. */
static Answer call_with_copies(const Builtin *self, Input input, size_t copies) {
    double values[MAX_INPUTS][ALONE_COPIES];
    Inputs inputs = {self->problem.precision, self->problem.kernel->input_count, .count = copies};
    for (int column = 0; column < inputs.width; column++) {
        inputs.columns[column] = values[column];
        for (size_t i = 0; i < copies; i++) {
            column_set(inputs.precision, values[column], i, input.values[column]);
        }
    }
    int32_t outputs[MAX_OUTPUTS][ALONE_COPIES] = {{0}};
    const Answers answers = {{outputs[0], outputs[1]}};
    call_batch(self, &inputs, answers);
    for (size_t i = 1; i < copies; i++) {
        if (!answers_equal(answer_at(&answers, i), answer_at(&answers, 0))) {
            return (Answer){{NO_CELL, 0}};
        }
    }
    return answer_at(&answers, 0);
}

static Answer call_for_one(const Builtin *self, Input input) {
    if (self->call == CALL_ALONE || !self->is_library) {
        return call_with_copies(self, input, self->call == CALL_ALONE ? ALONE_COPIES : 1);
    }
    return self->problem.kernel->calls->single(&self->layout, self->problem.precision, &input);
}

static bool shares_list(const Kernel *kernel, const Input *first, Input other) {
    bool shares = true;
    for (int column = 0; column < kernel->x_column; column++) {
        shares &= first->values[column] == other.values[column];
    }
    return shares;
}

/* One list for each stretch of inputs that can share one. */
static void call_lists(const Builtin *self, const Inputs *inputs, Answers answers) {
    const Kernel *kernel = self->problem.kernel;
    memset(answers.columns[0], 0, inputs->count * sizeof(int32_t));
    for (size_t start = 0, end = 1; start < inputs->count; start = end++) {
        const Input first = input_at(inputs, start);
        while (end < inputs->count && shares_list(kernel, &first, input_at(inputs, end))) {
            end++;
        }
        uint32_t indices[PIECE];
        const Inputs list = inputs_slice(inputs, start, end - start);
        const size_t count = kernel->calls->list(self->impl, &first, &list, indices);
        for (size_t i = 0; i < count; i++) {
            answers.columns[0][start + indices[i] % list.count]++;
        }
    }
}

static void answer_piece(const Builtin *self, const Inputs *sent, Answers answers) {
    const Problem *problem = &self->problem;
    g_auto(Inputs) centres =
        problem->pixel_centres ? inputs_new(problem, sent->count) : (Inputs){0};
    for (; problem->pixel_centres && centres.count < sent->count; centres.count++) {
        set_input(&centres, centres.count, problem_judged(problem, input_at(sent, centres.count)));
    }
    const Inputs *inputs = problem->pixel_centres ? &centres : sent;
    if (self->call == CALL_BATCH) {
        call_batch(self, inputs, answers);
    } else if (self->call == CALL_LIST) {
        call_lists(self, inputs, answers);
    } else {
        for (size_t i = 0; i < inputs->count; i++) {
            set_answer(&answers, i, call_for_one(self, input_at(inputs, i)));
        }
    }
    if (problem->kernel->calls->apply_conventions) {
        problem->kernel->calls->apply_conventions(problem, &answers, inputs->count);
    }
}

static bool answer_inputs(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                          SubjectError *error) {
    (void)thread, (void)error;
    for (size_t done = 0; done < inputs->count; done += PIECE) {
        const Inputs piece = inputs_slice(inputs, done, MIN(inputs->count - done, PIECE));
        answer_piece((const Builtin *)subject, &piece, answers_slice(answers, done));
    }
    return true;
}

Subject *builtin_open(const hexhit_impl *impl, const Problem *problem, CallKind call) {
    static const PromiseKind KINDS[] = {[HEXHIT_EXACT] = PROMISE_EXACT,
                                        [HEXHIT_BOUNDED] = PROMISE_BOUND,
                                        [HEXHIT_SPECIMEN] = PROMISE_SPECIMEN};
    const hexhit_impl_info info = hexhit_impl_describe(impl);
    Builtin *self = g_new(Builtin, 1);
    *self = (Builtin){.impl = impl,
                      .problem = *problem,
                      .call = call,
                      .is_library = info.grade == HEXHIT_EXACT && !info.is_variant};
    if (problem->kernel->calls->prepare) {
        problem->kernel->calls->prepare(problem, &self->layout);
    }
    hexhit_bound bound = {0};
    const char *skip_reason = NULL;
    if (hexhit_impl_bound(impl, &self->layout, &bound) != HEXHIT_OK) {
        skip_reason = intern_printf("takes only %s", info.layouts);
    } else if (!info.runs_here) {
        skip_reason = intern_printf("this CPU has no %s", info.isa);
    }
    const char *call_name = call == CALL_BATCH ? NULL : CALL_NAMES[call];
    self->base = (Subject){
        .info = {.name = info.name,
                 .flags = intern_printf(" --impl %s%s%s", info.name, call_name ? " --call " : "",
                                        call_name ? call_name : ""),
                 .call = call_name,
                 .isa = info.isa,
                 .same_bits = info.same_bits,
                 .skip_reason = skip_reason,
                 .promise = {KINDS[info.grade], bound.relative, bound.absolute, bound.reach,
                             info.grade == HEXHIT_EXACT, info.promise},
                 .built_in = true},
        .answer = answer_inputs,
    };
    return &self->base;
}
