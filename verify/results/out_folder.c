#include "results/out_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>

char *result_path(const char *folder, FileKind result) {
    return g_build_filename(folder, result == FILE_VERIFY ? "verify.json" : "bench.json", NULL);
}

char *plot_path(const char *folder, size_t sweep_number) {
    return g_strdup_printf("%s/plots/%zu.json", folder, sweep_number);
}

/* Moves our files of one kind from a subfolder to its namesake in `target`, or removes them. */
static bool move_all(const char *folder, const char *subfolder, FileKind kind, const char *target,
                     GError **error) {
    g_autofree char *source = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GDir) entries = g_dir_open(source, 0, NULL);
    bool moved = true;
    for (const char *name; moved && entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(source, name, NULL);
        g_autofree char *new_path = target ? g_build_filename(target, subfolder, name, NULL) : NULL;
        moved = own_file_move(path, kind, new_path, error);
    }
    return moved;
}

/* A file goes with its subfolder. Without the file, the subfolder is of a run that was cut short.
 */
static bool move_aside(const char *folder, const char *name, FileKind kind, const char *subfolder,
                       FileKind inner_kind, GError **error) {
    g_autofree char *previous = g_build_filename(folder, ".previous", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *new_path = g_build_filename(previous, name, NULL);
    const bool is_whole = is_own_file(path, kind);
    return own_file_move(path, kind, new_path, error) &&
           (!subfolder ||
            ((!is_whole || move_all(previous, subfolder, inner_kind, NULL, error)) &&
             move_all(folder, subfolder, inner_kind, is_whole ? previous : NULL, error)));
}

bool out_folder_claim(const char *folder, FileKind result, GError **error) {
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return fail_on_file(error, "make the folder", folder);
    }
    /* Some network file systems cannot lock a folder. That is no reason to refuse. */
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return fail(error, "another run is writing to %s: wait for it, or give another --out",
                    folder);
    }
    g_autofree char *path = result_path(folder, result);
    g_autofree char *name = g_path_get_basename(path);
    return move_aside(folder, name, result, result == FILE_VERIFY ? "plots" : NULL, FILE_PLOT,
                      error) &&
           move_aside(folder, "index.html", FILE_PAGE, "figures", FILE_FIGURE, error) &&
           own_file_check(path, result, error);
}
