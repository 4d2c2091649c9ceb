#include "subject/worker.h"

#include "support/clock.h"
#include "support/error.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/socket.h>

/* The time that an interpreter takes to start is not the user's, and --timeout may be short. */
static const double LEAST_START_SECONDS = 30;

/* Each of these two returns whether it made progress. */

static bool receive(Worker *worker) {
    char bytes[sizeof worker->replies.reply];
    const ssize_t count = read(worker->channel_fd, bytes, sizeof bytes);
    if (count > 0) {
        replies_add(&worker->replies, bytes, (size_t)count);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        close_fd(&worker->channel_fd); /* its supervisor is about to tell how it ended */
    }
    return count > 0;
}

static bool send_more(const Worker *worker, struct msghdr *request) {
    const ssize_t count = sendmsg(worker->channel_fd, request, MSG_NOSIGNAL);
    for (size_t left = (size_t)MAX(count, 0); left > 0;) {
        struct iovec *part = request->msg_iov;
        const size_t sent = MIN(left, part->iov_len);
        *part = (struct iovec){(char *)part->iov_base + sent, part->iov_len - sent};
        left -= sent;
        if (part->iov_len == 0) {
            request->msg_iov++;
            request->msg_iovlen--;
        }
    }
    return count > 0;
}

static const char *describe_failure(const Worker *worker) {
    if (worker->replies.garbled) {
        return intern_printf("wrote to descriptor %d, which carries its answers", FD_CHANNEL);
    }
    if (process_has_ended(&worker->process)) {
        return exit_text(worker->process.exit_info, &worker->config->launch);
    }
    return intern_printf("%s %s s (see --timeout)",
                         worker->is_timing ? "hung for over" : "hung: no progress in",
                         double_text(worker->config->timeout).text);
}

static bool stop_and_fail(Worker *worker, GError **error) {
    worker_stop(worker);
    if (worker->replies.complained) {
        return fail(error, "%s", worker->replies.complaint);
    }
    const char *context = worker->is_timing ? " when it was called again for timing" : "";
    if (worker->replies.expected == REPLY_STARTED && worker->config->advice) {
        context = intern_printf(". %s", worker->config->advice);
    } else if (worker->replies.expected == REPLY_READY) {
        context = " while it was being loaded";
    }
    return fail(error, "%s%s%s", describe_failure(worker), context,
                transcript_text(&worker->process.transcript, ". It printed:"));
}

/* Sends the parts of a request, if there are any, and reads until no more replies of this kind are
 * expected. */
static bool await_replies(Worker *worker, ReplyKind kind, struct iovec parts[], size_t part_count,
                          double timeout, GError **error) {
    const Replies *replies = &worker->replies;
    struct msghdr request = {.msg_iov = parts, .msg_iovlen = part_count};
    double deadline = clock_seconds() + timeout;
    while (replies->expected == kind && !replies->complained && !replies->garbled) {
        if (request.msg_iovlen > 0 && send_more(worker, &request)) {
            deadline = clock_seconds() + timeout;
        }
        struct pollfd channel = {worker->channel_fd,
                                 request.msg_iovlen > 0 ? POLLIN | POLLOUT : POLLIN, 0};
        const bool had_ended = process_has_ended(&worker->process);
        if (!had_ended && !process_wait(&worker->process, &channel, 1, deadline)) {
            break;
        }
        if (receive(worker)) {
            deadline = clock_seconds() + timeout;
        } else if (had_ended) {
            break;
        }
    }
    return (replies->expected != kind && !replies->garbled) || stop_and_fail(worker, error);
}

bool worker_start(Worker *worker, const WorkerConfig *config, GError **error) {
    *worker = (Worker){config, .replies = {config->answer_type, .expected = REPLY_STARTED,
                                           .description = config->description}};
    int channel[2];
    if (!open_socket_pair(channel)) {
        return fail(error, "%s", exit_text((ExitInfo){END_NO_START, errno}, &config->launch));
    }
    Launch launch = config->launch;
    launch.fds[FD_CHANNEL] = channel[1];
    launch.folder = launch.folder ? temporary_folder_name() : NULL; /* each worker has its own */
    process_start(&worker->process, &launch);
    close_fd(&channel[1]);
    g_unix_set_fd_nonblocking(channel[0], true, NULL);
    worker->channel_fd = channel[0];
    if (!worker_is_running(worker)) {
        close_fd(&worker->channel_fd);
    }
    const double start_timeout = MAX(config->timeout, LEAST_START_SECONDS);
    return await_replies(worker, REPLY_STARTED, NULL, 0, start_timeout, error) &&
           await_replies(worker, REPLY_READY, NULL, 0, config->timeout, error);
}

bool worker_ask(Worker *worker, RequestKind kind, const Inputs *inputs, Answers answers,
                double timeout, GError **error) {
    RequestHeader header = {kind, (uint32_t)inputs->count};
    struct iovec parts[1 + MAX_INPUTS] = {{&header, sizeof header}};
    for (int column = 0; column < inputs->width; column++) {
        parts[1 + column] =
            (struct iovec){inputs->columns[column], inputs->count * inputs->precision->size};
    }
    worker->is_timing = kind == REQUEST_LOAD;
    worker->replies.expected = REPLY_ANSWERS;
    worker->replies.answers = answers;
    worker->replies.due = inputs->count;
    worker->replies.answered = 0;
    process_update_transcript(&worker->process);
    worker->process.transcript.length = 0; /* what it printed earlier is about other inputs */
    return await_replies(worker, REPLY_ANSWERS, parts, 1 + (size_t)inputs->width, timeout, error);
}

bool worker_repeat(Worker *worker, int batch, uint64_t times, double timeout, GError **error) {
    RequestHeader header = {REQUEST_REPEAT, (uint32_t)batch};
    struct iovec parts[] = {{&header, sizeof header}, {&times, sizeof times}};
    worker->replies.expected = REPLY_REPEATED;
    return await_replies(worker, REPLY_REPEATED, parts, G_N_ELEMENTS(parts), timeout, error);
}

void worker_stop(Worker *worker) {
    if (worker_is_running(worker)) {
        process_stop(&worker->process);
        close_fd(&worker->channel_fd);
    }
}
