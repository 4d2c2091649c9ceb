/* A function in a file of any language, with a worker process for each thread. */
#include "model/digest.h"
#include "subject/call_probe.h"
#include "subject/debug_info/cell_reading.h"
#include "subject/failure.h"
#include "subject/language.h"
#include "subject/signature/choice.h"
#include "subject/worker.h"
#include "support/clock.h"

#include <stdio.h>

/* A worker is silent while it is timed. It has hung once it takes this many times as long as its
 * last pace foretells, and the timeout besides. */
static const double SLOWEST_PACE = 10;

/* Timing has workers to itself, which no search for a failing input restarts. */
typedef struct {
    Worker worker;
    size_t batch_count, *batch_sizes;
    double pace; /* the seconds that an input last took */
} TimedWorker;

typedef struct {
    Subject base;
    WorkerConfig config;
    GError *error;      /* why it cannot be built or loaded; after which it is called no more */
    const char *advice; /* for when a call that was worked out goes wrong; or NULL */
    Worker *workers;    /* by thread, each started when it is first needed */
    TimedWorker *timed; /* likewise */
    int threads;
} WorkerSubject;

/* A process that crashes or hangs takes its latest answers with it. So a fresh one is asked again,
 * an input at a time. It is known to have got through the first `answered`, and to have reached
 * the failing one within REPLY_SECONDS of them. */
static bool find_failing_input(Worker *worker, const Inputs *inputs, Answers answers,
                               const char *message, SubjectError *error) {
    const size_t answered = worker->replies.answered;
    if (worker->replies.complained || inputs->count == 1) {
        return subject_fail(error, message,
                            answered < inputs->count ? inputs->first + answered : NO_INDEX);
    }
    const double timeout = worker->config->timeout;
    const double search_timeout =
        process_has_ended(&worker->process) ? timeout : MIN(timeout, SEARCH_SECONDS);
    worker_start(worker, worker->config, NULL);
    for (size_t i = 0; i < inputs->count && worker_is_running(worker); i++) {
        const Inputs single = inputs_slice(inputs, i, 1);
        g_autoptr(GError) again = NULL;
        if (!worker_ask(worker, REQUEST_ANSWER, &single, answers_slice(&answers, i),
                        i < answered ? timeout : search_timeout, &again)) {
            return subject_fail(error, again->message, single.first);
        }
    }
    worker_stop(worker);
    const char *remark = "A fresh process, asked one input at a time, did not do so again.";
    return subject_fail(error, intern_printf("%s\n%s", message, remark), NO_INDEX);
}

static bool answer_inputs(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                          SubjectError *error) {
    WorkerSubject *self = (WorkerSubject *)subject;
    Worker *worker = &self->workers[thread];
    g_autoptr(GError) failure = NULL;
    if (self->error) {
        return subject_fail(error, self->error->message, NO_INDEX);
    }
    if (!worker_is_running(worker) && !worker_start(worker, &self->config, &failure)) {
        return subject_fail(error, failure->message, NO_INDEX);
    }
    for (size_t first = 0; first < inputs->count; first += MAX_REQUEST) {
        const Inputs part = inputs_slice(inputs, first, MIN(inputs->count - first, MAX_REQUEST));
        const Answers part_answers = answers_slice(answers, first);
        if (!worker_ask(worker, REQUEST_ANSWER, &part, part_answers, self->config.timeout,
                        &failure)) {
            find_failing_input(worker, &part, part_answers, failure->message, error);
            return self->advice &&
                   subject_fail(error, intern_printf("%s\n%s", error->message, self->advice),
                                error->index);
        }
    }
    return true;
}

int worker_subject_load(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                        SubjectError *error) {
    /* The usual requests go first, since they can find the input on which the code crashes or
     * hangs. The answers that count are the whole call's: it may be vectorised, and round
     * otherwise. */
    WorkerSubject *self = (WorkerSubject *)subject;
    const double start = clock_seconds();
    if (!answer_inputs(subject, 0, inputs, answers, error)) {
        return -1;
    }
    const double seconds = clock_seconds() - start;
    const double timeout = self->config.timeout + SLOWEST_PACE * seconds;
    TimedWorker *timed = &self->timed[thread];
    if (worker_is_running(&timed->worker) ||
        worker_start(&timed->worker, &self->config, &self->error)) {
        worker_ask(&timed->worker, REQUEST_LOAD, inputs, *answers, timeout, &self->error);
    }
    if (self->error) {
        subject_fail(error, self->error->message, NO_INDEX);
        return -1;
    }
    timed->pace = (clock_seconds() - start - seconds) / (double)inputs->count;
    timed->batch_sizes = g_renew(size_t, timed->batch_sizes, timed->batch_count + 1);
    timed->batch_sizes[timed->batch_count] = inputs->count;
    return (int)timed->batch_count++;
}

bool worker_subject_repeat(Subject *subject, int thread, int batch, uint64_t times,
                           SubjectError *error) {
    WorkerSubject *self = (WorkerSubject *)subject;
    TimedWorker *timed = &self->timed[thread];
    const double count = (double)timed->batch_sizes[batch] * (double)times;
    const double timeout = self->config.timeout + SLOWEST_PACE * timed->pace * count;
    const double start = clock_seconds();
    g_autoptr(GError) failure = NULL;
    if (!worker_repeat(&timed->worker, batch, times, timeout, &failure)) {
        return subject_fail(error, failure->message, NO_INDEX);
    }
    timed->pace = (clock_seconds() - start) / MAX(count, 1);
    return true;
}

static void close_subject(Subject *subject) {
    WorkerSubject *self = (WorkerSubject *)subject;
    for (int thread = 0; thread < self->threads; thread++) {
        worker_stop(&self->workers[thread]);
        worker_stop(&self->timed[thread].worker);
        g_free(self->timed[thread].batch_sizes);
    }
    launch_clear(&self->config.launch);
    g_clear_error(&self->error);
    g_free(self->timed);
    g_free(self->workers);
    g_free(self);
}

/* Not of its path, which may differ from one machine to the next. */
static uint64_t fingerprint_source(const Source *source, const char *cflags) {
    uint64_t fingerprint = fingerprint_bytes(0, source->function, strlen(source->function));
    FILE *file = fopen(source->path, "re");
    char piece[4096]; /* stored fingerprints depend on this size */
    for (size_t size; file && (size = fread(piece, 1, sizeof piece, file)) > 0;) {
        fingerprint = fingerprint_bytes(fingerprint, piece, size);
    }
    if (file) {
        fclose(file);
    }
    if (source->expression) {
        fingerprint =
            fingerprint_bytes(fingerprint, source->expression, strlen(source->expression));
    }
    return cflags ? fingerprint_bytes(fingerprint, cflags, strlen(cflags)) : fingerprint;
}

/* Builds it anew, and starts the first worker. */
static bool start_function(WorkerSubject *self, const UserFunction *function) {
    const Language *language = function->source->language;
    Launch *launch = &self->config.launch;
    worker_stop(&self->workers[0]);
    launch_clear(launch);
    *launch = launch_new();
    if (language->build && !language->build(function, &launch->fds[FD_PAYLOAD], &self->error)) {
        return false;
    }
    language->command(function, launch);
    return worker_start(&self->workers[0], &self->config, &self->error);
}

/* A vector in space may hold its cell as (col, 0, row). Returns whether the code still runs. */
static bool find_answer_plane(WorkerSubject *self, const Problem *problem, UserFunction function) {
    if (problem->kernel->answer_type != ANSWER_CELL || has_output_variables(function.expression) ||
        row_pattern(&self->workers[0], problem) != ROWS_ZERO) {
        return true;
    }
    function.answers_in_xz = true;
    if (!start_function(self, &function)) {
        return false;
    }
    function.answers_in_xz = row_pattern(&self->workers[0], problem) == ROWS_VARY;
    return function.answers_in_xz || start_function(self, &function);
}

static bool describe_file(WorkerSubject *self, const UserFunction *function,
                          Description *description) {
    if (function->source->language->describe) {
        return function->source->language->describe(function, description, &self->error);
    }
    g_autoptr(GString) text = self->config.description = g_string_new("");
    const bool has_started = start_function(self, function);
    worker_stop(&self->workers[0]);
    self->config.description = NULL;
    return has_started && description_parse(description, text->str, &self->error);
}

/* In C, -1 is true, but a function that returns it is more likely to mean "apart". Other workers
 * refuse it themselves, and release 0.1 took it from a plain call. */
static bool returns_negatives(WorkerSubject *self, const Problem *problem, UserFunction function,
                              const Call *call) {
    if (problem->kernel->answer_type != ANSWER_HIT || !function.source->language->describe ||
        call->is_plain || type_kind(call->function->result) != TYPE_INTEGER) {
        return false;
    }
    function.expression = intern_printf("(%s) < 0", function.expression);
    const bool does = start_function(self, &function) && ever_hits(&self->base, problem);
    g_clear_error(&self->error);
    return does;
}

static bool start_call(WorkerSubject *self, const Problem *problem, UserFunction function,
                       const Description *description, const CallStyle *style, Call *call) {
    const Source *source = function.source;
    if (!choose_call(description, source->path, source->function, style, call, &self->error)) {
        return false;
    }
    function.expression = call->expression;
    function.instance = call->instance;
    self->base.info.expression = call->shown;
    if (returns_negatives(self, problem, function, call)) {
        return fail_on_result(source->path, style, call, &self->error);
    }
    self->advice = call->is_plain
                       ? NULL
                       : intern_printf("It was called as %s\n%s", call->shown,
                                       call_advice(description, source->path, style, call));
    if (start_function(self, &function)) {
        return find_answer_plane(self, problem, function);
    }
    if (self->advice) {
        g_autoptr(GError) cause = g_steal_pointer(&self->error);
        /* A parameter that was left out has no default after all. */
        const bool lacks_values =
            g_regex_match_simple("too few arguments|no matching (function|member|constructor)",
                                 cause->message, G_REGEX_RAW, 0);
        fail(&self->error, "%.2500s\n%s",
             lacks_values ? "cannot be called without more values." : cause->message, self->advice);
    }
    return false;
}

static void start_by_signature(WorkerSubject *self, const Problem *problem,
                               const UserFunction *function, const char *size) {
    const Language *language = function->source->language;
    CallStyle style = {problem->kernel, language->real_suffix, language->f32_suffix, .size = size};
    g_autoptr(Description) description = description_new();
    Call call = {0};
    bool has_started = describe_file(self, function, description) &&
                       start_call(self, problem, *function, description, &style, &call);
    if (has_started && call.is_in_space && ignores_y(&self->base, problem)) {
        style.uses_xy_plane = true;
        has_started = start_call(self, problem, *function, description, &style, &call);
    }
    /* A compiler lets a parameter be left out only if it has a default. */
    const bool is_complete = call.is_in_order && language->describe;
    if (has_started && call.is_guess && self->advice &&
        answers_hardly_vary(&self->base, problem, is_complete)) {
        fail(&self->error,
             "gives nearly the same answer everywhere, so the call may lack something.\n%s",
             self->advice);
    }
    if (call.is_in_order && !has_output_variables(call.expression) &&
        problem->kernel->answer_type == ANSWER_CELL) {
        worker_stop(&self->workers[0]); /* code that keeps state is to see nothing of the probes */
    }
    self->base.needs_integers = !self->error && call.takes_integers;
}

Subject *worker_subject_open(const Problem *problem, const Source *source, SubjectInfo info,
                             const UserCodeOptions *options) {
    const Language *language = source->language;
    const UserFunction function = {problem->kernel, problem->precision, source,
                                   language->takes_cflags ? options->cflags : NULL,
                                   .expression = source->expression};
    info.fingerprint = fingerprint_source(source, function.cflags);
    info.expression = source->expression;
    WorkerSubject *self = g_new0(WorkerSubject, 1);
    self->base = (Subject){info, .answer = answer_inputs, .close = close_subject};
    self->config = (WorkerConfig){launch_new(), problem->kernel->answer_type, language->advice,
                                  .timeout = options->timeout};
    self->workers = g_new0(Worker, (size_t)options->threads);
    self->threads = options->threads;
    self->timed = g_new0(TimedWorker, (size_t)options->threads);
    if (source->expression || language->is_library) {
        if (start_function(self, &function) && !language->is_library) {
            find_answer_plane(self, problem, function);
        }
    } else {
        start_by_signature(self, problem, &function, options->size);
    }
    return &self->base;
}
