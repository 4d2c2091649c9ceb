/* A supervisor is the parent of a command. When its control socket closes, as it does however this
 * program ends, it kills the command and all descendants, and removes their folder. */
#ifndef HEXHIT_SUPPORT_SUPERVISOR_H
#define HEXHIT_SUPPORT_SUPERVISOR_H

#define SUPERVISOR_ROLE "hexhit-supervisor"

/* How the command ended. It is sent over the control socket. */
typedef struct {
    enum { END_NONE, END_EXIT, END_SIGNAL, END_NO_START, END_NO_FOLDER } kind;
    int number; /* the exit status, the signal, or errno */
} ExitInfo;

/* Unless `folder` is empty, it is made, and is the command's TMPDIR. */
void run_supervisor(const char *folder, const char *program, char *const argv[]);

#endif
