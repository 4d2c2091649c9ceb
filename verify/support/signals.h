/* Supervisors clean up whenever this program dies, but a moment later. On Ctrl-C, SIGTERM and
 * SIGHUP it waits for them first, so that nothing is left by the time its caller goes on. */
#ifndef HEXHIT_SUPPORT_SIGNALS_H
#define HEXHIT_SUPPORT_SIGNALS_H

#include <signal.h>

/* These two go around the start of a supervisor, so that no signal comes between that and its being
 * known here. `supervisor` is 0 if it did not start. */
sigset_t signals_block(void);
void signals_unblock(const sigset_t *earlier_mask, pid_t supervisor);

void signals_forget(pid_t supervisor);

/* Once such a signal has come, this never returns: the user's code is not to blame for dying. */
void halt_if_interrupted(void);

#endif
