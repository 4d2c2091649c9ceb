#include "support/process.h"

#include "support/clock.h"
#include "support/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/socket.h>

enum { PIPE_CAPACITY = 1 << 16 };

/* A few descriptors for each subject and thread pass the usual 1024 on a large machine. */
static void raise_descriptor_limit(void) {
    const rlim_t wanted = 1 << 14;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = MIN(limit.rlim_max, wanted);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/* Returns 0, and leaves errno, if it cannot.
 *
 * GSubprocess will not do: a thread of its own reaps the child, so a signal handler could not
 * safely kill it and wait, and it cannot set argv[0]. With these flags and no set-up function, GLib
 * uses posix_spawn, which unlike fork is safe under MPI. */
static GPid spawn_supervisor(const Launch *launch, const int fds[FD_COUNT]) {
    static const int TARGETS[] = {0, 1, 2, FD_CHANNEL, FD_PAYLOAD, FD_CONTROL};
    const GSpawnFlags flags = G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_DO_NOT_REAP_CHILD |
                              G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_CHILD_INHERITS_STDIN;
    g_auto(Launch) supervisor = launch_new();
    launch_add(&supervisor, THIS_PROGRAM, SUPERVISOR_ROLE, launch->folder ? launch->folder : "",
               launch->program ? launch->program : launch->argv->pdata[0], NULL);
    for (guint i = 0; i < launch->argv->len; i++) {
        launch_add(&supervisor, launch->argv->pdata[i], NULL);
    }
    g_ptr_array_add(supervisor.argv, NULL);

    GPid pid = 0;
    const sigset_t earlier_mask = signals_block();
    g_spawn_async_with_pipes_and_fds(NULL, (const char *const *)supervisor.argv->pdata, NULL, flags,
                                     NULL, NULL, -1, -1, -1, fds, TARGETS, FD_COUNT, &pid, NULL,
                                     NULL, NULL, NULL);
    signals_unblock(&earlier_mask, pid);
    return pid;
}

void process_start(Process *process, const Launch *launch) {
    raise_descriptor_limit();
    int control[2] = {-1, -1};
    int transcript[2] = {-1, -1};
    int null_fd = open("/dev/null", O_RDONLY | O_CLOEXEC);
    GPid supervisor = 0;
    if (null_fd >= 0 && open_socket_pair(control) &&
        g_unix_open_pipe(transcript, FD_CLOEXEC, NULL)) {
        int fds[FD_COUNT] = {null_fd, transcript[1], transcript[1], null_fd, null_fd, control[1]};
        for (int fd = 0; fd < FD_CONTROL; fd++) {
            fds[fd] = launch->fds[fd] < 0 ? fds[fd] : launch->fds[fd];
        }
        g_unix_set_fd_nonblocking(transcript[0], true, NULL);
        supervisor = spawn_supervisor(launch, fds);
    }
    *process = (Process){supervisor, .control_fd = control[0], .transcript_fd = transcript[0]};
    if (!supervisor) {
        process->exit_info = (ExitInfo){END_NO_START, errno};
        close_fd(&process->control_fd);
        close_fd(&process->transcript_fd);
    }
    close_fd(&null_fd);
    close_fd(&control[1]);
    close_fd(&transcript[1]);
}

void process_update_transcript(Process *process) {
    char bytes[PIPE_CAPACITY];
    const ssize_t count = read(process->transcript_fd, bytes, sizeof bytes);
    if (count > 0) {
        transcript_add(&process->transcript, bytes, (size_t)count);
    } else if (count == 0) {
        close_fd(&process->transcript_fd);
    }
}

static ExitInfo read_exit_info(int control_fd) {
    ExitInfo sent;
    const bool is_whole = recv(control_fd, &sent, sizeof sent, MSG_WAITALL) == sizeof sent;
    return is_whole ? sent : (ExitInfo){END_SIGNAL, SIGKILL}; /* it dies with its supervisor */
}

bool process_wait(Process *process, struct pollfd awaited[], size_t count, double deadline) {
    enum { TRANSCRIPT, CONTROL, OTHERS };
    struct pollfd all[OTHERS + MAX_AWAITED];
    for (size_t i = 0; i < count; i++) {
        all[OTHERS + i] = awaited[i];
    }
    for (;;) {
        all[TRANSCRIPT] = (struct pollfd){process->transcript_fd, POLLIN, 0};
        all[CONTROL] =
            (struct pollfd){process_has_ended(process) ? -1 : process->control_fd, POLLIN, 0};
        const double left = deadline - clock_seconds();
        const int ready = poll(all, OTHERS + count, (int)ceil(1000 * CLAMP(left, 0, 60)));
        halt_if_interrupted();
        if (ready < 0) {
            continue;
        }
        if (all[TRANSCRIPT].revents) {
            process_update_transcript(process);
        }
        if (all[CONTROL].revents) {
            process->exit_info = read_exit_info(process->control_fd);
        }
        for (size_t i = 0; i < count; i++) {
            awaited[i].revents = all[OTHERS + i].revents;
        }
        /* Printing is no progress. */
        const bool progressed = ready > (all[TRANSCRIPT].revents ? 1 : 0);
        if (progressed || left <= 0) {
            return progressed;
        }
    }
}

void process_stop(Process *process) {
    if (!process->supervisor) {
        return;
    }
    close_fd(&process->control_fd);
    /* Until it is reaped, its number cannot pass to a process that an interrupt would then kill. */
    siginfo_t unused;
    while (waitid(P_PID, (id_t)process->supervisor, &unused, WEXITED | WNOWAIT) != 0 &&
           errno == EINTR) {
    }
    signals_forget(process->supervisor);
    waitpid(process->supervisor, NULL, 0);
    halt_if_interrupted();
    process_update_transcript(process);
    close_fd(&process->transcript_fd);
    process->supervisor = 0;
}

const char *exit_text(ExitInfo exit_info, const Launch *launch) {
    const int number = exit_info.number;
    switch (exit_info.kind) {
    case END_EXIT:
        return intern_printf("exited with status %d", number);
    case END_SIGNAL:
        return intern_printf("crashed with signal %d (%s)", number, g_strsignal(number));
    case END_NO_FOLDER:
        return intern_printf("cannot make a temporary folder (see TMPDIR): %s", g_strerror(number));
    default:
        return intern_printf("cannot run %s: %s", (char *)launch->argv->pdata[0],
                             g_strerror(number));
    }
}
