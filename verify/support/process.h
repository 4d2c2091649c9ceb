/* Another program, run under a supervisor so that nothing of it outlives this one. */
#ifndef HEXHIT_SUPPORT_PROCESS_H
#define HEXHIT_SUPPORT_PROCESS_H

#include "support/descriptors.h"
#include "support/launch.h"
#include "support/supervisor.h"
#include "support/transcript.h"

#include <poll.h>

typedef struct {
    GPid supervisor; /* 0 unless it was started, and not yet stopped */
    int control_fd, transcript_fd;
    ExitInfo exit_info;
    Transcript transcript;
} Process;

/* Failing to start is one of the ways to end. */
void process_start(Process *process, const Launch *launch);

enum { MAX_AWAITED = 2 };

/* Waits for one of these descriptors to be ready, the command to end, or the deadline on
 * clock_seconds, and keeps the transcript meanwhile. Returns false at the deadline. */
bool process_wait(Process *process, struct pollfd awaited[], size_t count, double deadline);

/* It does not wait. */
void process_update_transcript(Process *process);

/* Kills all that is left of it. The exit info and the transcript stay. */
void process_stop(Process *process);

static inline bool process_has_ended(const Process *process) {
    return process->exit_info.kind != END_NONE;
}

static inline bool process_succeeded(const Process *process) {
    return process->exit_info.kind == END_EXIT && process->exit_info.number == 0;
}

/* An interned text, such as "exited with status 3". */
const char *exit_text(ExitInfo exit_info, const Launch *launch);

#endif
