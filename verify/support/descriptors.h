/* File descriptors that close on exec. A call that fails returns -1 or false, and sets errno. */
#ifndef HEXHIT_SUPPORT_DESCRIPTORS_H
#define HEXHIT_SUPPORT_DESCRIPTORS_H

#include <stdbool.h>

/* Files that have no name, and so cannot be left behind: of this text, or a copy of that file. */
int nameless_file(const char *text);
int nameless_copy(const char *path);

/* Only for reaching what is in the folder, which need not be readable. */
int open_folder(const char *path);

int duplicate_fd(int fd);

bool open_socket_pair(int fds[2]);

/* Closes it unless it is negative, and leaves -1. It keeps errno. */
void close_fd(int *fd);

#endif
