/* What another program is started with. No shell is used, and nothing is expanded. */
#ifndef HEXHIT_SUPPORT_LAUNCH_H
#define HEXHIT_SUPPORT_LAUNCH_H

#include <glib.h>
#include <stdbool.h>

/* The descriptors after the standard three: a socket for talking to the program, a file for it to
 * read, and the control socket, which only its supervisor has. */
enum { FD_CHANNEL = 3, FD_PAYLOAD, FD_CONTROL, FD_COUNT };

#define PAYLOAD_PATH "/proc/self/fd/4" /* where the program can open FD_PAYLOAD */
#define THIS_PROGRAM "/proc/self/exe"

typedef struct {
    GPtrArray *argv;
    const char *program; /* NULL for argv[0], found on PATH */
    const char *folder;  /* made for its temporary files, and gone with it; or NULL */

    /* By the number that each has in the program. -1 stands for /dev/null, or in the case of
     * standard output and error for the transcript. */
    int fds[FD_CONTROL];
} Launch;

Launch launch_new(void);

/* An interned name for `folder`, which no other launch has. */
const char *temporary_folder_name(void);

/* Closes its descriptors too. */
void launch_clear(Launch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)

/* Adds copies of the arguments, whose list ends in NULL. */
void launch_add(Launch *launch, ...) G_GNUC_NULL_TERMINATED;

/* Splits the text at spaces, heeding quotes and backslashes. */
void launch_add_split(Launch *launch, const char *text);

/* Begins argv with the command that this environment variable holds, or else the usual one. */
void launch_add_tool(Launch *launch, const char *variable, const char *usual);

/* This program starts fresh copies of itself, and names the role of each in argv[0]. A fork would
 * not do: it cannot safely follow OpenMP or MPI. If this process has that role, it takes the name.
 */
bool enter_role(const char *argv0, const char *role);

#endif
