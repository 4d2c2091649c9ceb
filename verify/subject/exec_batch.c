#include "subject/exec_batch.h"

#include "subject/answer_lines.h"
#include "support/clock.h"
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <stdio.h>

enum { LONGEST_NUMBER = 25, LONGEST_INPUT_LINE = MAX_INPUTS * (LONGEST_NUMBER + 1) };

typedef struct {
    Process process;
    int input_fd, output_fd; /* our ends of the command's pipes */

    const Inputs *inputs;
    size_t next;
    char unsent[PIPE_BUF]; /* no more than is written whole or not at all */
    size_t unsent_size;

    AnswerLines lines;
} ExecBatch;

/* Every digit that a double needs: a shorter text might name the same float, but another double.
 * The words for the rest are those that most languages read. */
static int print_number(char *text, double value) {
    if (isfinite(value)) {
        return snprintf(text, LONGEST_NUMBER + 1, "%.17g", value);
    }
    const char *infinity = value > 0 ? "Infinity" : "-Infinity";
    return snprintf(text, LONGEST_NUMBER + 1, "%s", isnan(value) ? "NaN" : infinity);
}

static void print_inputs(ExecBatch *batch) {
    const Inputs *inputs = batch->inputs;
    char *end = batch->unsent;
    while (batch->next < inputs->count && end + LONGEST_INPUT_LINE <= batch->unsent + PIPE_BUF) {
        const Input input = input_at(inputs, batch->next++);
        for (int column = 0; column < inputs->width; column++) {
            end += print_number(end, input.values[column]);
            *end++ = column + 1 < inputs->width ? ' ' : '\n';
        }
    }
    batch->unsent_size = (size_t)(end - batch->unsent);
}

/* Each of these two returns whether it made progress. */

static bool write_inputs(ExecBatch *batch) {
    if (batch->unsent_size == 0) {
        print_inputs(batch);
    }
    if (batch->unsent_size == 0) {
        close_fd(&batch->input_fd);
    } else if (write(batch->input_fd, batch->unsent, batch->unsent_size) < 0) {
        return false;
    }
    batch->unsent_size = 0;
    return true;
}

static bool read_answers(ExecBatch *batch) {
    const size_t earlier = batch->lines.answered;
    char bytes[1 << 16]; /* all that the pipe holds */
    const ssize_t count = read(batch->output_fd, bytes, sizeof bytes);
    if (count > 0) {
        answer_lines_add(&batch->lines, bytes, (size_t)count);
    } else if (count == 0) {
        close_fd(&batch->output_fd);
    }
    return batch->lines.answered > earlier;
}

/* After a clean exit, answers may still come from a process that the command left behind. */
static bool is_over(const ExecBatch *batch) {
    const bool is_drained = batch->output_fd < 0 || batch->lines.answered == batch->lines.due;
    return *batch->lines.nonsense || (process_has_ended(&batch->process) &&
                                      (is_drained || !process_succeeded(&batch->process)));
}

/* Pipes, since a socket cannot be opened as /dev/stdin. The launch keeps the command's end of the
 * first open, so that no write of ours raises SIGPIPE. */
static void start(ExecBatch *batch, Launch *launch) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    const bool has_pipes =
        g_unix_open_pipe(input, FD_CLOEXEC, NULL) && g_unix_open_pipe(output, FD_CLOEXEC, NULL);
    launch->fds[STDIN_FILENO] = input[0];
    launch->fds[STDOUT_FILENO] = output[1];
    batch->input_fd = input[1];
    batch->output_fd = output[0];
    if (!has_pipes) {
        batch->process.exit_info = (ExitInfo){END_NO_START, errno};
        return;
    }
    process_start(&batch->process, launch);
    close_fd(&launch->fds[STDOUT_FILENO]);
    g_unix_set_fd_nonblocking(batch->input_fd, true, NULL);
    g_unix_set_fd_nonblocking(batch->output_fd, true, NULL);
}

static void communicate(ExecBatch *batch, double timeout) {
    double deadline = clock_seconds() + timeout;
    while (!is_over(batch)) {
        struct pollfd pipes[] = {{batch->input_fd, POLLOUT, 0}, {batch->output_fd, POLLIN, 0}};
        process_wait(&batch->process, pipes, G_N_ELEMENTS(pipes), deadline);
        const bool has_written = pipes[0].revents && write_inputs(batch);
        const bool has_read = pipes[1].revents && read_answers(batch);
        if (has_written || has_read) {
            deadline = clock_seconds() + timeout;
        } else if (clock_seconds() > deadline) {
            break;
        }
    }
    process_stop(&batch->process);
    read_answers(batch);
    if (process_succeeded(&batch->process)) {
        answer_lines_finish(&batch->lines); /* a crash may have cut that line short */
    }
}

static ExecResult result_of(const ExecBatch *batch, const Launch *launch, double timeout) {
    const AnswerLines *lines = &batch->lines;
    const bool is_complete = lines->answered == lines->due;
    if (*lines->nonsense) {
        /* It was cut off there, so what else it printed is a matter of timing. */
        return (ExecResult){EXEC_NONSENSE, lines->answered, intern(lines->nonsense)};
    }
    if (is_complete && process_succeeded(&batch->process)) {
        return (ExecResult){EXEC_DONE, lines->answered, NULL};
    }
    const bool has_ended = process_has_ended(&batch->process);
    g_autoptr(GString) message =
        g_string_new(has_ended ? exit_text(batch->process.exit_info, launch) : "hung:");
    if (!has_ended) {
        g_string_append_printf(message, " no %s in %s s (see --timeout)",
                               is_complete ? "exit at the end of its input" : "progress",
                               double_text(timeout).text);
    } else if (lines->answered == 0) {
        g_string_append(message, " without answering");
    } else {
        g_string_append_printf(message, " after %s of %s answers", count_text(lines->answered).text,
                               count_text(lines->due).text);
    }
    if (lines->answered == 0 && lines->passed_over > 0) {
        g_string_append_printf(message, "; no line began with \"%.80s\"", lines->prefix);
    }
    g_string_append(message, transcript_text(&batch->process.transcript, ". It printed:"));
    return (ExecResult){has_ended ? EXEC_ENDED : EXEC_HUNG, lines->answered, intern(message->str)};
}

ExecResult exec_batch(const ExecConfig *config, const Inputs *inputs, Answers answers,
                      double timeout) {
    ExecBatch batch = {
        .inputs = inputs,
        .lines = {config->answer_type, config->prefix, answers, .due = inputs->count}};
    g_auto(Launch) launch = launch_new();
    launch_add(&launch, "/bin/sh", "-c", config->command, NULL);
    start(&batch, &launch);
    communicate(&batch, timeout);
    close_fd(&batch.input_fd);
    close_fd(&batch.output_fd);
    return result_of(&batch, &launch, config->timeout);
}
