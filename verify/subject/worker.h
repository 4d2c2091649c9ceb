/* One process that holds the user's code, as this program sees it. */
#ifndef HEXHIT_SUBJECT_WORKER_H
#define HEXHIT_SUBJECT_WORKER_H

#include "model/input.h"
#include "subject/protocol.h"
#include "support/process.h"

typedef struct {
    Launch launch; /* but for the channel */
    AnswerType answer_type;
    const char *advice; /* for when the program cannot be run; or NULL */
    double timeout;
    GString *description; /* where that goes, if the worker is to send one; else NULL */
} WorkerConfig;

/* Zeros stand for one that is not running. */
typedef struct {
    const WorkerConfig *config;
    Process process;
    int channel_fd;
    bool is_timing; /* it has been asked to load a batch */
    Replies replies;
} Worker;

static inline bool worker_is_running(const Worker *worker) {
    return worker->process.supervisor != 0;
}

/* A call that fails stops the worker, and its `replies` tell how far it came. A request fails after
 * `timeout` seconds without progress. */

/* Returns once the user's code is loaded. */
bool worker_start(Worker *worker, const WorkerConfig *config, GError **error);

/* `kind` is REQUEST_ANSWER or REQUEST_LOAD. */
bool worker_ask(Worker *worker, RequestKind kind, const Inputs *inputs, Answers answers,
                double timeout, GError **error);

bool worker_repeat(Worker *worker, int batch, uint64_t times, double timeout, GError **error);

void worker_stop(Worker *worker);

#endif
