/* A function in a C, C++, JavaScript or Python file, or in a shared library. */
#include "io/text.h"
#include "model/memory.h"
#include "subject/assistant.h"
#include "subject/compile.h"
#include "subject/foreign.h"
#include "subject/harnesses.h"
#include "subject/words.h"
#include "subject/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    subject base;
    word_list words;
    int payload; /* the compiled object, the harness or a folder; or -1 */
    worker_recipe recipe;
    char *problem;    /* why it cannot be built or loaded; or NULL */
    worker **workers; /* by thread, each made when it is first needed */
    int threads;
} hosted;

static void prepare_compiled(hosted *self, const source *code, const char *cflags) {
    const bool is_built = code->language == LANGUAGE_LIBRARY;
    self->problem = is_built ? NULL : compile_source(code, cflags, &self->payload);
    self->recipe.launch.program = THIS_PROGRAM;
    words_add(&self->words, HOST_NAME);
    words_add(&self->words, kernel_name(code->kernel));
    words_add(&self->words, is_built ? code->path : PAYLOAD_PATH);
}

/* Node.js holds paths as text, and loses bytes that are not UTF-8. So it reads the file by a path
 * in hexadecimal, and finds its imports through a descriptor of the last folder so named. */
static void add_node_words(hosted *self, const source *code) {
    char *real = realpath(code->path, NULL);
    real = real ? real : format_text("%s", code->path);
    char *printable = printable_text(real, "");
    char *bytes = NULL;
    char *below = NULL;
    for (size_t i = 0; real[i]; i++) {
        append_text(&bytes, "%02x", (unsigned char)real[i]);
        if ((real[i] & 0x80) && real[i] != printable[i] && strchr(real + i, '/')) {
            below = strchr(real + i, '/');
        }
    }
    char *alias = format_text("%s%s", below ? PAYLOAD_PATH : "", below ? below : real);
    words_add_tool(&self->words, "NODE", "node");
    if (below) {
        *below = '\0';
        self->payload = open(real, O_PATH | O_CLOEXEC);
        words_add(&self->words, "--preserve-symlinks");
    }
    words_add(&self->words, "--eval");
    words_add(&self->words, HARNESS_WORKER_CJS);
    words_add(&self->words, bytes);
    words_add(&self->words, alias);
    free(alias);
    free(bytes);
    free(printable);
    free(real);
}

static void prepare_script(hosted *self, const source *code) {
    if (code->language == LANGUAGE_PYTHON) {
        /* Not by -c, under which a file in the working folder could replace a standard module. */
        self->payload = nameless_file();
        if (self->payload < 0 || dprintf(self->payload, "%s", HARNESS_WORKER_PY) < 0) {
            self->problem = format_text("cannot be started: %s", strerror(errno));
        }
        words_add_tool(&self->words, "PYTHON", "python3");
        words_add_split(&self->words, "-B " PAYLOAD_PATH);
        words_add(&self->words, code->path);
        self->recipe.advice = "Install Python 3, or name it in PYTHON";
    } else {
        add_node_words(self, code);
        self->recipe.advice = "Install Node.js, or name it in NODE";
    }
    words_add(&self->words, kernel_name(code->kernel));
    words_add(&self->words, code->function);
}

/* A process that crashes or hangs takes its latest answers with it. So a fresh one is asked again,
 * an input at a time. It is known to have got through the first `answered`, and to have reached
 * the one to blame within REPLY_SECONDS of them. */
static bool fail_at_culprit(hosted *self, worker *asked, const inputs *sent, answers *given,
                            size_t first, char *message, fault *failure) {
    const size_t answered = first + asked->heard.answered;
    const size_t end = first + asked->heard.due;
    if (asked->heard.complained || end - first == 1) {
        return foreign_fail(failure, message, sent, answered < end ? answered : NO_POSITION);
    }
    const double timeout = self->recipe.timeout;
    const bool hung = asked->process.ending.kind == ENDING_NONE;
    free(worker_start(asked, &self->recipe));
    for (size_t i = first; i < end && worker_is_running(asked); i++) {
        const double patience = hung && i >= answered ? fmin(timeout, SEARCH_SECONDS) : timeout;
        char *again = worker_ask(asked, sent, given, i, 1, patience);
        if (again) {
            free(message);
            return foreign_fail(failure, again, sent, i);
        }
    }
    worker_stop(asked);
    append_text(&message, "\nA fresh process, asked one input at a time, did not do so again.");
    return foreign_fail(failure, message, sent, NO_POSITION);
}

static char *start_worker(hosted *self, int thread) {
    if (!self->workers[thread]) {
        self->workers[thread] = allocate(1, sizeof(worker));
    }
    worker *own = self->workers[thread];
    return worker_is_running(own) ? NULL : worker_start(own, &self->recipe);
}

static bool answer_inputs(subject *base, int thread, const inputs *sent, answers *given,
                          fault *failure) {
    hosted *self = (hosted *)base;
    char *problem = self->problem ? format_text("%s", self->problem) : start_worker(self, thread);
    if (problem) {
        return foreign_fail(failure, problem, sent, NO_POSITION);
    }
    worker *own = self->workers[thread];
    for (size_t first = 0; first < sent->count; first += MAX_REQUEST) {
        const size_t count = sent->count - first < MAX_REQUEST ? sent->count - first : MAX_REQUEST;
        problem = worker_ask(own, sent, given, first, count, self->recipe.timeout);
        if (problem) {
            return fail_at_culprit(self, own, sent, given, first, problem, failure);
        }
    }
    return true;
}

static void close_hosted(subject *base) {
    hosted *self = (hosted *)base;
    for (int thread = 0; thread < self->threads; thread++) {
        if (self->workers[thread]) {
            worker_stop(self->workers[thread]);
            free(self->workers[thread]);
        }
    }
    free((void *)self->workers);
    free(self->problem);
    close_descriptor(&self->payload);
    words_free(&self->words);
    foreign_identity_free(&base->who);
    free(self);
}

subject *hosted_open(const source *code, const foreign_terms *terms) {
    hosted *self = allocate(1, sizeof *self);
    *self = (hosted){
        .base = {.who = foreign_identity(terms), .answer = answer_inputs, .close = close_hosted},
        .payload = -1,
        .recipe = {.kernel = code->kernel, .timeout = terms->timeout},
        .workers = allocate((size_t)terms->threads, sizeof(worker *)),
        .threads = terms->threads,
    };
    if (code->language == LANGUAGE_JAVASCRIPT || code->language == LANGUAGE_PYTHON) {
        prepare_script(self, code);
    } else {
        prepare_compiled(self, code, terms->cflags);
    }
    self->recipe.launch.words = self->words.of;
    self->recipe.launch.payload = self->payload < 0 ? 0 : self->payload;
    if (!self->problem) {
        self->problem = start_worker(self, 0);
        self->base.needs_integers = self->workers[0]->heard.takes_integers;
    }
    return &self->base;
}
