#include "support/directory.h"

#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

EarlierDirectory directory_enter(const char *path, GError **error) {
    const int earlier = path ? open(".", O_PATH | O_CLOEXEC) : -1;
    if (!path || (earlier >= 0 && chdir(path) == 0)) {
        return earlier;
    }
    fail(error, "--directory %s: %s", path, g_strerror(errno));
    if (earlier >= 0) {
        close(earlier);
    }
    return -1;
}

void directory_return(EarlierDirectory earlier) {
    if (fchdir(earlier) != 0) {
        g_error("cannot go back to the working directory: %s", g_strerror(errno));
    }
    close(earlier);
}

/* Not by g_canonicalize_filename, which takes ".." out without regard to symbolic links. */
const char *absolute_path(const char *path) {
    g_autofree char *here = g_get_current_dir();
    return !path || g_path_is_absolute(path) ? intern(path) : intern_printf("%s/%s", here, path);
}
