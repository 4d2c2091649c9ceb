#include "gate/guarded_call.h"

/* Outputs are painted this far on either side, and no answer is made of this byte. */
enum { FENCE_BYTES = 256, PAINT = 0xA5, MAX_OFFSET = 64 };

typedef struct {
    const GuardedCaller *caller;
    CallKind kind;
    const Inputs *shared; /* by a list */
    Inputs inputs;
    void *outputs[MAX_OUTPUTS];
    size_t output_size; /* of an element */
    size_t listed;
} Call;

size_t guarded_area_size(size_t count) {
    return (count + MAX_OFFSET) * sizeof(double) + FENCE_BYTES;
}

/* The arrays are offset differently, so that none can lean on another's alignment. */
static void *place_array(const Call *call, int array, size_t element_size, int place) {
    const Guarded area = call->caller->areas[array];
    if (place == AGAINST_END) {
        return area.end - call->inputs.count * element_size;
    }
    return area.start + (size_t)(place * (2 * array + 1) % MAX_OFFSET) * element_size;
}

static Guarded with_fences(const Call *call, int output) {
    const Guarded area = call->caller->areas[MAX_INPUTS + output];
    unsigned char *start = call->outputs[output];
    unsigned char *end = start + call->inputs.count * call->output_size;
    return (Guarded){start - MIN(start - area.start, FENCE_BYTES),
                     end + MIN(area.end - end, FENCE_BYTES)};
}

static bool is_painted(const unsigned char *start, const unsigned char *end) {
    return start == end ||
           (*start == PAINT && memcmp(start, start + 1, (size_t)(end - start) - 1) == 0);
}

static bool fences_stand(const Call *call) {
    bool stand = true;
    for (int i = 0; i < MAX_OUTPUTS && call->outputs[i]; i++) {
        const unsigned char *start = call->outputs[i];
        stand &=
            is_painted(with_fences(call, i).start, start) &&
            is_painted(start + call->inputs.count * call->output_size, with_fences(call, i).end);
    }
    return stand;
}

static void make_call(void *context) {
    Call *call = context;
    const GuardedCaller *caller = call->caller;
    const KernelCalls *calls = caller->problem.kernel->calls;
    if (call->kind == CALL_LIST) {
        call->listed = calls->list(caller->impl, call->shared, &call->inputs, call->outputs[0]);
    } else {
        calls->batch(caller->impl, &caller->layout, &call->inputs, call->outputs);
    }
}

/* Call it for each i in turn. *next is the place in a list. */
static Answer answer_given(const Call *call, size_t i, size_t *next) {
    if (call->kind == CALL_LIST) {
        const bool hit = *next < call->listed && ((const uint32_t *)call->outputs[0])[*next] == i;
        *next += hit;
        return hit_answer(hit);
    }
    return call->caller->problem.kernel->answer_type == ANSWER_HIT
               ? hit_answer(((const uint8_t *)call->outputs[0])[i])
               : cell_answer(((const int32_t *)call->outputs[0])[i],
                             ((const int32_t *)call->outputs[1])[i]);
}

static const char *check_answers(const Call *call, const Sample *const samples[]) {
    const Kernel *kernel = call->caller->problem.kernel;
    size_t next = 0;
    for (size_t i = 0; i < call->inputs.count; i++) {
        const Answer got = answer_given(call, i, &next);
        if (samples[i]->is_binding && !answers_equal(got, samples[i]->due)) {
            g_autofree char *input = input_text(kernel, call->inputs.precision, samples[i]->sent);
            return intern_printf("element %zu, %s, got %s where %s is due", i, input,
                                 answer_text(kernel->answer_type, got).text,
                                 answer_text(kernel->answer_type, samples[i]->due).text);
        }
    }
    return next == call->listed ? NULL : "the indices are not ascending and below n";
}

const char *guarded_call(const GuardedCaller *caller, CallKind kind, const Sample *const samples[],
                         size_t count, int place) {
    const Kernel *kernel = caller->problem.kernel;
    const Precision precision = *caller->problem.precision;
    g_auto(Inputs) shared = inputs_new(&caller->problem, 1);
    set_input(&shared, 0, samples[0]->sent);
    Call call = {caller,
                 kind,
                 &shared,
                 {caller->problem.precision, kernel->input_count, .count = count},
                 .output_size =
                     kind == CALL_LIST ? sizeof(uint32_t) : output_size(kernel->answer_type)};
    for (int column = 0; column < kernel->input_count; column++) {
        void *values = call.inputs.columns[column] =
            place_array(&call, column, precision.size, place);
        for (size_t i = 0; i < count; i++) {
            column_set(&precision, values, i, samples[i]->sent.values[column]);
        }
    }
    for (int i = 0; i < output_count(kernel->answer_type); i++) {
        call.outputs[i] = place_array(&call, MAX_INPUTS + i, call.output_size, place);
        const Guarded area = with_fences(&call, i);
        memset(area.start, PAINT, (size_t)(area.end - area.start));
    }
    if (!call_survives(make_call, &call)) {
        return "it touched memory outside its arrays, or needs them aligned";
    }
    return fences_stand(&call) ? check_answers(&call, samples) : "it wrote outside its output";
}
