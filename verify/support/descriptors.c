#include "support/descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <unistd.h>

int nameless_file(const char *text) {
    int fd = memfd_create("hexhit", MFD_CLOEXEC);
    if (fd >= 0 && dprintf(fd, "%s", text) < 0) {
        close_fd(&fd);
    }
    return fd;
}

int nameless_copy(const char *path) {
    int original = open(path, O_RDONLY | O_CLOEXEC);
    int copy = original < 0 ? -1 : nameless_file("");
    for (ssize_t copied; copy >= 0 && (copied = sendfile(copy, original, NULL, 1 << 30)) != 0;) {
        if (copied < 0) {
            close_fd(&copy);
        }
    }
    close_fd(&original);
    return copy;
}

int open_folder(const char *path) {
    return open(path, O_PATH | O_CLOEXEC);
}

int duplicate_fd(int fd) {
    return fcntl(fd, F_DUPFD_CLOEXEC, 0);
}

bool open_socket_pair(int fds[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, fds) == 0;
}

void close_fd(int *fd) {
    const int earlier_error = errno;
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
    errno = earlier_error;
}
