#include "subject/native_worker.h"

#include "subject/calls.h"
#include "subject/protocol.h"
#include "support/clock.h"
#include "support/staggered_arrays.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Inputs inputs;
    void *outputs[MAX_OUTPUTS];
    void *block; /* holds all of those arrays */
} Batch;

typedef struct {
    const Kernel *kernel;
    const Precision *precision;
    void (*function)(void);
    const double *bad_cell; /* NULL unless the function is a harness */
    GArray *batches;        /* the first is for every ANSWER request, and the rest were loaded */
    Answer unsent[MAX_REQUEST];
    size_t unsent_count;
} NativeWorker;

const char *batch_function_name(const Kernel *kernel, const Precision *precision) {
    return precision == &F32 ? intern_printf("%s_batch", kernel->function)
                             : intern_printf("%s_batch_%s", kernel->function, precision->name);
}

void native_worker_command(const UserFunction *function, Launch *launch) {
    const char *path = launch->fds[FD_PAYLOAD] >= 0 ? PAYLOAD_PATH : function->source->path;
    launch->program = THIS_PROGRAM;
    launch_add(launch, NATIVE_WORKER_ROLE, function->kernel->name, function->precision->name, path,
               NULL);
}

/* The user's code may have set timers, whose signals cut a call short. */
static bool transfer(bool is_sending, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        char *next = (char *)bytes + done;
        const ssize_t count =
            is_sending ? write(FD_CHANNEL, next, size - done) : read(FD_CHANNEL, next, size - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool reply(ReplyKind kind, const void *body, size_t size) {
    ReplyHeader header = {kind, (uint32_t)size};
    return transfer(true, &header, sizeof header) && transfer(true, (void *)body, size);
}

static void send_answers(NativeWorker *worker) {
    if (worker->unsent_count > 0) {
        reply(REPLY_ANSWERS, worker->unsent, worker->unsent_count * sizeof(Answer));
    }
    worker->unsent_count = 0;
}

/* Loading runs the library's code. One that was linked with -ffast-math switches to flush-to-zero,
 * and may stay so: inputs are only ever copied here. */
static bool load_library(NativeWorker *worker, const char *path, GError **error) {
    /* Without a slash, it would be looked for among the system's libraries. */
    void *library = dlopen(strchr(path, '/') ? path : intern_printf("./%s", path), RTLD_NOW);
    if (!library) {
        return fail(error, "cannot be loaded: %s", dlerror());
    }
    /* ISO C has no cast from dlsym's result to a function pointer. */
    const char *name = batch_function_name(worker->kernel, worker->precision);
    memcpy(&worker->function, &(void *){dlsym(library, name)}, sizeof(void *));
    worker->bad_cell = dlsym(library, "hexhit_bad_cell");
    return worker->function || fail(error, "exports no %s (in C++, declare it extern \"C\")", name);
}

static bool add_batch(NativeWorker *worker, size_t capacity, GError **error) {
    Batch batch = {.inputs = {worker->precision, worker->kernel->input_count, .count = 0}};
    batch.block = staggered_arrays(capacity * worker->precision->size, batch.inputs.width,
                                   batch.inputs.columns, MAX_OUTPUTS, batch.outputs);
    g_array_append_val(worker->batches, batch);
    return batch.block || fail(error, "ran out of memory for %zu inputs", capacity);
}

static void batch_clear(void *batch) {
    free(((Batch *)batch)->block);
}

/* Answers `count` inputs from `first` on in one call, and queues the answers. */
static bool call_function(NativeWorker *worker, const Batch *batch, size_t first, size_t count,
                          GError **error) {
    /* Outputs are first filled with what shows if they are left out. */
    const AnswerType type = worker->kernel->answer_type;
    if (type == ANSWER_HIT) {
        memset(batch->outputs[0], UINT8_MAX, count);
    }
    for (size_t i = 0; type == ANSWER_CELL && i < count; i++) {
        ((int32_t *)batch->outputs[0])[i] = ((int32_t *)batch->outputs[1])[i] = NO_CELL;
    }
    const Inputs inputs = inputs_slice(&batch->inputs, first, count);
    worker->kernel->calls->user_batch(worker->function, &inputs, batch->outputs);
    if (worker->bad_cell && (worker->bad_cell[0] != 0 || worker->bad_cell[1] != 0)) {
        return fail(error, "answered (%g, %g), where whole 32-bit numbers are due",
                    worker->bad_cell[0], worker->bad_cell[1]);
    }
    for (size_t i = 0; i < count; i++) {
        Answer answer = {{0, 0}};
        answers_from_outputs(&(Answers){{answer.outputs, answer.outputs + 1}}, type, batch->outputs,
                             i, 1);
        if (type == ANSWER_HIT && answer.hit > 1) {
            return fail(error, "left %d in hits, where 0 or 1 is due", answer.hit);
        }
        worker->unsent[worker->unsent_count++] = answer;
        if (worker->unsent_count == MAX_REQUEST) {
            send_answers(worker);
        }
    }
    return true;
}

/* Reads so many inputs into the batch, and answers them, `step` in each call. */
static bool answer_batch(NativeWorker *worker, size_t index, size_t count, size_t step,
                         GError **error) {
    Batch *batch = &g_array_index(worker->batches, Batch, index);
    batch->inputs.count = count;
    bool is_sound = true;
    for (int column = 0; is_sound && column < batch->inputs.width; column++) {
        is_sound = transfer(false, batch->inputs.columns[column], count * worker->precision->size);
    }
    double next_reply = clock_seconds() + REPLY_SECONDS;
    for (size_t first = 0; is_sound && first < count; first += step) {
        is_sound = call_function(worker, batch, first, step, error);
        if (clock_seconds() > next_reply) {
            send_answers(worker);
            next_reply = clock_seconds() + REPLY_SECONDS;
        }
    }
    send_answers(worker);
    return is_sound;
}

static bool repeat_batch(const NativeWorker *worker, size_t index) {
    const Batch *batch = &g_array_index(worker->batches, Batch, index);
    const KernelCalls *calls = worker->kernel->calls;
    uint64_t times = 0;
    if (!transfer(false, &times, sizeof times)) {
        return false;
    }
    for (uint64_t left = times; left > 0; left--) {
        calls->user_batch(worker->function, &batch->inputs, batch->outputs);
    }
    return reply(REPLY_REPEATED, NULL, 0);
}

/* False if there is no more to do. */
static bool handle_request(NativeWorker *worker, RequestHeader header, GError **error) {
    const size_t number = header.number;
    const size_t next_index = worker->batches->len;
    switch (header.kind) {
    case REQUEST_ANSWER:
        /* The user's own batch function gets whole batches, so that its vector loop is tested. */
        return number <= MAX_REQUEST &&
               answer_batch(worker, 0, number, worker->bad_cell ? 1 : number, error);
    case REQUEST_LOAD:
        return add_batch(worker, number, error) &&
               answer_batch(worker, next_index, number, number, error);
    case REQUEST_REPEAT:
        return 1 + number < next_index && repeat_batch(worker, 1 + number);
    default:
        return false;
    }
}

void run_native_worker(const Kernel *kernel, const Precision *precision, const char *path) {
    /* A sanitizer in this program would catch these, and tell of itself instead of the crash. */
    signal(SIGSEGV, SIG_DFL);
    signal(SIGBUS, SIG_DFL);
    signal(SIGFPE, SIG_DFL);
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a line printed before a crash is seen */
    fcntl(FD_CHANNEL, F_SETFD, FD_CLOEXEC);
    reply(REPLY_STARTED, NULL, 0);

    g_autoptr(GArray) batches = g_array_new(false, false, sizeof(Batch));
    g_array_set_clear_func(batches, batch_clear);
    NativeWorker worker = {kernel, precision, .batches = batches};
    g_autoptr(GError) error = NULL;
    if (load_library(&worker, path, &error) && add_batch(&worker, MAX_REQUEST, &error)) {
        reply(REPLY_READY, &(uint8_t){0}, 1);
        RequestHeader header;
        while (transfer(false, &header, sizeof header) && handle_request(&worker, header, &error)) {
        }
    }
    if (error) {
        reply(REPLY_COMPLAINT, error->message, strnlen(error->message, MAX_COMPLAINT));
    }
}
