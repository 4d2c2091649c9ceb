#include "support/supervisor.h"

#include "support/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void report(ExitInfo exit_info) {
    send(FD_CONTROL, &exit_info, sizeof exit_info, MSG_NOSIGNAL);
}

/* In a session of its own, it is out of reach of what kills the program. Returns the signals that
 * it watches, which are blocked. */
static sigset_t detach(void) {
    static const int WATCHED[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < G_N_ELEMENTS(WATCHED); i++) {
        sigaddset(&signals, WATCHED[i]);
    }
    sigprocmask(SIG_BLOCK, &signals, NULL);
    setsid();
    /* This drops any that the terminal sent until now: the program may be ignoring them. */
    signal(SIGHUP, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
    return signals;
}

/* With these, a command that uses MPI would take itself for one of our ranks. */
static void hide_mpi_variables(void) {
    static const char *const PREFIXES[] = {"OMPI_", "PMIX_", "PMI_", "HYDRA_"};
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++) {
        for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++) {
            if (g_str_has_prefix(*name, PREFIXES[i])) {
                g_unsetenv(*name);
            }
        }
    }
}

/* Returns only if it cannot. */
static void exec_command(const char *program, char *const argv[]) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    fcntl(FD_CONTROL, F_SETFD, FD_CLOEXEC);
    hide_mpi_variables();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(program, argv);
    report((ExitInfo){END_NO_START, errno});
}

/* Returns when the control socket closes, or a signal says to stop. */
static void watch(pid_t command, const sigset_t *signals) {
    struct pollfd sources[] = {{FD_CONTROL, POLLIN, 0}, {signalfd(-1, signals, 0), POLLIN, 0}};
    struct signalfd_siginfo caught;
    while (poll(sources, G_N_ELEMENTS(sources), -1) > 0 && !sources[0].revents &&
           read(sources[1].fd, &caught, sizeof caught) > 0 && caught.ssi_signo == SIGCHLD) {
        int status = 0;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == command) {
                report(WIFEXITED(status) ? (ExitInfo){END_EXIT, WEXITSTATUS(status)}
                                         : (ExitInfo){END_SIGNAL, WTERMSIG(status)});
            }
        }
    }
}

/* Returns how many there were. Only of a child does waitid succeed. */
static size_t kill_children(void) {
    size_t count = 0;
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *name; processes && (name = g_dir_read_name(processes));) {
        const pid_t pid = (pid_t)g_ascii_strtoll(name, NULL, 10);
        siginfo_t unused;
        if (pid > 0 && waitid(P_PID, (id_t)pid, &unused, WEXITED | WNOHANG | WNOWAIT) == 0) {
            count += kill(pid, SIGKILL) == 0;
        }
    }
    return count;
}

/* Orphans become the supervisor's children, even from another session, a generation at a time. */
static void kill_descendants(void) {
    for (size_t dying; (dying = kill_children()) > 0;) {
        while (dying-- > 0) {
            wait(NULL);
        }
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void run_supervisor(const char *folder, const char *program, char *const argv[]) {
    const sigset_t signals = detach();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (*folder && (mkdir(folder, 0700) != 0 || !g_setenv("TMPDIR", folder, true))) {
        report((ExitInfo){END_NO_FOLDER, errno});
        return;
    }
    const pid_t command = fork();
    if (command == 0) {
        exec_command(program, argv);
        return;
    }
    if (command < 0) {
        report((ExitInfo){END_NO_START, errno});
    } else {
        for (int fd = 0; fd < FD_CONTROL; fd++) {
            close(fd);
        }
        watch(command, &signals);
        kill_descendants();
    }
    if (*folder) {
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}
