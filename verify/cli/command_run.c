/* `run`: every check of a project file, into one result. */
#include "cli/command_check.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "options/project.h"

/* Returns the files of --answers of each check; or NULL. */
static GPtrArray *check_all_subjects(const GPtrArray *project, GError **error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < project->len; i++) {
        const ProjectCheck *asked = project->pdata[i];
        g_autoptr(GError) cause = NULL;
        g_ptr_array_add(files, check_subjects(asked->request, &cause));
        if (cause) {
            fail(error, "%s", project_message(asked, cause->message));
            return NULL;
        }
    }
    return g_steal_pointer(&files);
}

/* Fails where the section, as a command of its own, would have the exit status 2. */
static bool run_section(Run *run, const ProjectCheck *asked, const GPtrArray *files,
                        GError **error) {
    const size_t first = run->results->checks->len;
    run->threads = asked->request->threads;
    const bool has_run = run_request(run, asked->request, files, error);
    for (size_t i = first; i < run->results->checks->len; i++) {
        Check *check = check_at(run->results, i);
        check->name = asked->name;
        if (asked->has_known_failures && !check->info.built_in) {
            check_allow_failures(check, asked->known_failures);
        }
    }
    return has_run && require_checked(run->results, first, error);
}

int command_run(const Request *request, GError **error) {
    const GPtrArray *operands = request->operands;
    if (operands->len > 1) {
        fail(error, "run takes one project file, and '%s' is a second", (char *)operands->pdata[1]);
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GPtrArray) project = project_read(operands->len ? operands->pdata[0] : "hexhit.ini",
                                                request->has_threads ? request->threads : 0, error);
    g_autoptr(GPtrArray) files = project ? check_all_subjects(project, error) : NULL;
    g_auto(Run) run = run_of(request, results_new());
    if (!files || !run_begin(&run, project->len, error)) {
        return EXIT_BAD_INPUT;
    }
    g_autoptr(GString) refusals = g_string_new("");
    for (size_t i = 0; i < project->len; i++) {
        g_autoptr(GError) cause = NULL;
        if (!run_section(&run, project->pdata[i], files->pdata[i], &cause)) {
            g_string_append_printf(refusals, "%s%s", refusals->len ? "; " : "",
                                   project_message(project->pdata[i], cause->message));
        }
    }
    if (refusals->len > 0) {
        fail(error, "%s", refusals->str);
    }
    if (run.results->checks->len == 0) {
        return EXIT_BAD_INPUT;
    }
    const int status = publish_results(&run, request, error);
    for (size_t i = 0; i < files->len; i++) {
        print_file_notices(files->pdata[i]);
    }
    return status;
}
