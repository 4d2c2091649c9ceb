/* --exec. A command may hold back its answers until its input ends, so each batch is a new run. */
#include "model/digest.h"
#include "subject/exec_batch.h"
#include "subject/failure.h"
#include "subject/user_code.h"

/* The battery then starts a command 16 times. */
enum { BATCH = 1 << 16 };

typedef struct {
    Subject base;
    ExecConfig config;
} ExecSubject;

/* Runs of the command on parts of a batch at which it failed. */
typedef struct {
    const ExecConfig *config;
    const Inputs *inputs;
    Answers *answers;
    double timeout;
} Search;

static bool part_fails(const Search *search, size_t first, size_t count) {
    const Inputs part = inputs_slice(search->inputs, first, count);
    return exec_batch(search->config, &part, *search->answers, search->timeout).outcome !=
           EXEC_DONE;
}

/* The answers that were in its buffer are lost, so the failing input lies somewhere from the first
 * unanswered one on. Parts grow until one fails, then halve: few runs fail, and those are slow.
 * Returns the count of inputs if none fails. */
static size_t find_failing_input(const Search *search, size_t first) {
    const size_t end = search->inputs->count;
    size_t count = 1;
    while (first < end && !part_fails(search, first, count)) {
        first += count;
        count = MIN(2 * count, end - first);
    }
    while (count > 1) {
        const size_t half = count / 2;
        const bool is_in_first_half = part_fails(search, first, half);
        first += is_in_first_half ? 0 : half;
        count = is_in_first_half ? half : count - half;
    }
    return first;
}

static bool answer_inputs(Subject *subject, int thread, const Inputs *inputs, Answers *answers,
                          SubjectError *error) {
    (void)thread;
    const ExecConfig *config = &((const ExecSubject *)subject)->config;
    const ExecResult whole = exec_batch(config, inputs, *answers, config->timeout);
    if (whole.outcome == EXEC_DONE) {
        return true;
    }
    const double timeout =
        whole.outcome == EXEC_HUNG ? MIN(config->timeout, SEARCH_SECONDS) : config->timeout;
    const Search search = {config, inputs, answers, timeout};

    /* No input is to blame if it answered them all, or fails without any. */
    if (whole.answered == inputs->count || (whole.answered == 0 && part_fails(&search, 0, 0))) {
        return subject_fail(error, whole.message, NO_INDEX);
    }
    const uint64_t unanswered = inputs->first + whole.answered;
    if (whole.outcome == EXEC_NONSENSE || inputs->count == 1) {
        return subject_fail(error, whole.message, unanswered);
    }
    const size_t position = find_failing_input(&search, whole.answered);
    if (position < inputs->count) {
        const Inputs single = inputs_slice(inputs, position, 1);
        const ExecResult alone = exec_batch(config, &single, *answers, config->timeout);
        if (alone.outcome == whole.outcome) {
            return subject_fail(error, alone.message, single.first);
        }
    }
    const char *remark = "No input does that alone. This is the first unanswered:";
    return subject_fail(error, intern_printf("%s\n%s", whole.message, remark), unanswered);
}

Subject *exec_subject_open(const Problem *problem, const char *command, SubjectInfo info,
                           const UserCodeOptions *options) {
    info.fingerprint = fingerprint_bytes(0, command, strlen(command));
    if (options->prefix) {
        info.fingerprint =
            fingerprint_bytes(info.fingerprint, options->prefix, strlen(options->prefix));
    }
    ExecSubject *self = g_new0(ExecSubject, 1);
    self->base = (Subject){info, .preferred_batch = BATCH, .answer = answer_inputs};
    self->config = (ExecConfig){intern(command), intern(options->prefix),
                                problem->kernel->answer_type, options->timeout};
    return &self->base;
}
