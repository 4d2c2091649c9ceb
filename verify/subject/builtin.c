#include "subject/builtin.h"

#include "support/machine.h"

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

/* What calls that disagree count as. */
static const Answer NO_ANSWER = {{NO_CELL, 0}};

static Answer call_with_copies(const Builtin *self, const Inputs *one, size_t copies) {
    double values[MAX_INPUTS][ALONE_COPIES];
    const size_t size = one->precision->size;
    Inputs inputs = {one->precision, one->width, .count = copies};
    for (int column = 0; column < inputs.width; column++) {
        inputs.columns[column] = values[column];
        for (size_t i = 0; i < copies; i++) {
            /* Of a constant size, so that it is one move. A conversion would flush a subnormal. */
            if (size == sizeof(float)) {
                memcpy((char *)values[column] + i * sizeof(float), one->columns[column],
                       sizeof(float));
            } else {
                memcpy(&values[column][i], one->columns[column], sizeof(double));
            }
        }
    }
    int32_t outputs[MAX_OUTPUTS][ALONE_COPIES] = {{0}};
    const Answers answers = {{outputs[0], outputs[1]}};
    call_batch(self, &inputs, answers);
    for (size_t i = 1; i < copies; i++) {
        if (!answers_equal(answer_at(&answers, i), answer_at(&answers, 0))) {
            return NO_ANSWER;
        }
    }
    return answer_at(&answers, 0);
}

static void call_one_by_one(const Builtin *self, CallKind call, const Inputs *inputs,
                            Answers answers) {
    for (size_t i = 0; i < inputs->count; i++) {
        const Inputs one = inputs_slice(inputs, i, 1);
        set_answer(&answers, i,
                   call == CALL_SINGLE && self->is_library
                       ? self->problem.kernel->calls->single(&self->layout, &one)
                       : call_with_copies(self, &one, call == CALL_ALONE ? ALONE_COPIES : 1));
    }
}

static bool share_a_list(const Kernel *kernel, const Inputs *inputs, size_t first, size_t other) {
    const size_t size = inputs->precision->size;
    bool share = true;
    for (int column = 0; column < inputs->width && column < kernel->x_column; column++) {
        const char *values = inputs->columns[column];
        share &= memcmp(values + first * size, values + other * size, size) == 0;
    }
    return share;
}

/* One list for each stretch of inputs that can share one. */
static void call_lists(const Builtin *self, const Inputs *inputs, Answers answers) {
    const Kernel *kernel = self->problem.kernel;
    memset(answers.columns[0], 0, inputs->count * sizeof(int32_t));
    for (size_t start = 0, end = 1; start < inputs->count; start = end++) {
        while (end < inputs->count && share_a_list(kernel, inputs, start, end)) {
            end++;
        }
        uint32_t indices[PIECE];
        const Inputs list = inputs_slice(inputs, start, end - start);
        const size_t count = kernel->calls->list(self->impl, &list, &list, indices);
        for (size_t i = 0; i < count; i++) {
            answers.columns[0][start + indices[i] % list.count]++;
        }
    }
}

static void call_by(const Builtin *self, CallKind call, const Inputs *inputs, Answers answers) {
    if (call == CALL_BATCH) {
        call_batch(self, inputs, answers);
    } else if (call == CALL_LIST) {
        call_lists(self, inputs, answers);
    } else {
        call_one_by_one(self, call, inputs, answers);
    }
}

static void call_flushed(const Builtin *self, const Inputs *inputs, Answers answers) {
    g_auto(Answers) others = answers_new(inputs->count);
    flush_subnormals(true);
    call_batch(self, inputs, answers);
    for (CallKind call = CALL_SINGLE;
         call <= (self->problem.kernel->calls->list ? CALL_LIST : CALL_ALONE); call++) {
        call_by(self, call, inputs, others);
        for (size_t i = 0; i < inputs->count; i++) {
            if (!answers_equal(answer_at(&others, i), answer_at(&answers, i))) {
                set_answer(&answers, i, NO_ANSWER);
            }
        }
    }
    flush_subnormals(false);
}

static void answer_piece(const Builtin *self, const Inputs *inputs, Answers answers) {
    const Problem *problem = &self->problem;
    if (self->call == CALL_FLUSHED) {
        call_flushed(self, inputs, answers);
    } else {
        call_by(self, self->call, inputs, answers);
    }
    if (problem->kernel->calls->apply_conventions) {
        problem->kernel->calls->apply_conventions(problem, &answers, inputs->count);
    }
}

static void answer_at_centres(const Builtin *self, const Inputs *sent, Answers answers) {
    g_auto(Inputs) centres = inputs_new(&self->problem, sent->count);
    for (; centres.count < sent->count; centres.count++) {
        set_input(&centres, centres.count,
                  problem_judged(&self->problem, input_at(sent, centres.count)));
    }
    answer_piece(self, &centres, answers);
}

static bool answer_inputs(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                          SubjectError *error) {
    (void)thread, (void)error;
    const Builtin *self = (const Builtin *)subject;
    for (size_t done = 0; done < inputs->count; done += PIECE) {
        const Inputs piece = inputs_slice(inputs, done, MIN(inputs->count - done, PIECE));
        (self->problem.pixel_centres ? answer_at_centres
                                     : answer_piece)(self, &piece, answers_slice(answers, done));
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
    const bool is_f32 = problem->precision == &F32;
    const char *promise = is_f32 ? info.promise : hexhit_impl_promise_f64(impl);
    if (!promise) {
        skip_reason = "takes only floats";
    } else if ((is_f32 ? hexhit_impl_bound : hexhit_impl_bound_f64)(impl, &self->layout, &bound) !=
               HEXHIT_OK) {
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
                             info.grade == HEXHIT_EXACT, promise ? promise : "none"},
                 .built_in = true},
        .answer = answer_inputs,
    };
    return &self->base;
}
