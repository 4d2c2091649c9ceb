#include "support/signals.h"

#include <glib.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <sys/wait.h>
#include <unistd.h>

/* 0 marks a free place. A supervisor that finds none still cleans up, but is not waited for. */
static _Atomic pid_t supervisors[4096];
static atomic_int starting;
static atomic_bool interrupted;
static sigset_t caught;

static void stop_supervisors_and_die(int signal_number) {
    interrupted = true;
    /* Not for ever: a thread that is starting a supervisor may need a lock that this one holds. */
    for (int milliseconds = 0; starting > 0 && milliseconds < 2000; milliseconds++) {
        poll(NULL, 0, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(supervisors); i++) {
        const pid_t supervisor = supervisors[i];
        if (supervisor > 0 && kill(supervisor, SIGTERM) == 0) {
            waitpid(supervisor, NULL, 0);
        }
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A signal that is ignored, as under nohup, or handled elsewhere, stays so. */
static void catch_signals(void) {
    static const int NUMBERS[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction ours = {.sa_handler = stop_supervisors_and_die};
    sigfillset(&ours.sa_mask);
    sigemptyset(&caught);
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        sigaddset(&caught, NUMBERS[i]);
        struct sigaction earlier;
        if (sigaction(NUMBERS[i], NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL) {
            sigaction(NUMBERS[i], &ours, NULL);
        }
    }
}

static void replace_supervisor(pid_t old, pid_t replacement) {
    for (size_t i = 0; i < G_N_ELEMENTS(supervisors); i++) {
        pid_t expected = old;
        if (atomic_compare_exchange_strong(&supervisors[i], &expected, replacement)) {
            return;
        }
    }
}

sigset_t signals_block(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, catch_signals);
    sigset_t earlier_mask;
    pthread_sigmask(SIG_BLOCK, &caught, &earlier_mask);
    starting++;
    if (interrupted) {
        starting--;
        halt_if_interrupted();
    }
    return earlier_mask;
}

void signals_unblock(const sigset_t *earlier_mask, pid_t supervisor) {
    replace_supervisor(0, supervisor);
    starting--;
    pthread_sigmask(SIG_SETMASK, earlier_mask, NULL);
}

void signals_forget(pid_t supervisor) {
    replace_supervisor(supervisor, 0);
}

void halt_if_interrupted(void) {
    while (interrupted) {
        pause();
    }
}
