#include "cli/outputs.h"

#include "cli/summary.h"
#include "gate/gate.h"
#include "kernels/kernels.h"
#include "results/junit.h"
#include "results/out_folder.h"
#include "support/directory.h"
#include "support/terminal.h"
#include "sweep/ranks.h"

#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* What a refusal has to see to. They are not arguments, since a lack of memory is a refusal too. */
static const char *pending_junit, *new_folder;

static bool write_junit(const char *path, const Results *results, GError **error) {
    g_autofree char *text = junit_text(results);
    return own_file_write(path, FILE_JUNIT, text, error);
}

void record_refusal(const char *message) {
    if (pending_junit) {
        g_autoptr(Results) results = results_new();
        results->error = message;
        write_junit(pending_junit, results, NULL);
    }
    if (new_folder) {
        rmdir(intern_printf("%s/plots", new_folder));
        rmdir(new_folder);
    }
}

/* The shards that `merge` is to read must stay where they are. */
static bool holds_input(const Request *request) {
    g_autofree char *path = result_path(request->out, FILE_VERIFY);
    g_autofree char *own = realpath(path, NULL);
    bool is_named = false;
    for (size_t i = 0; own && i < request->operands->len; i++) {
        const char *operand = request->operands->pdata[i];
        g_autofree char *inner = result_path(operand, FILE_VERIFY);
        g_autofree char *named =
            realpath(g_file_test(inner, G_FILE_TEST_EXISTS) ? inner : operand, NULL);
        is_named |= g_strcmp0(own, named) == 0;
    }
    g_autoptr(Results) results = is_named ? results_read(path, KERNELS, NULL) : NULL;
    return results && results->shard.count > 0;
}

static bool claim_folder(const Request *request, GError **error) {
    if (holds_input(request)) {
        return fail(error, "--out %s would overwrite a shard", request->out);
    }
    new_folder = g_file_test(request->out, G_FILE_TEST_EXISTS) ? NULL : absolute_path(request->out);
    const char *plots = intern_printf("%s/plots", request->out);
    return out_folder_claim(request->out, FILE_VERIFY, error) &&
           (g_mkdir_with_parents(plots, 0777) == 0 ||
            fail_on_file(error, "make the folder", plots));
}

/* A refusal is not worth keeping, and must not displace a result that is. */
static bool claim_junit(const char *path, GError **error) {
    pending_junit = absolute_path(path);
    return own_file_check(path, FILE_JUNIT, error) &&
           own_file_move(path, FILE_JUNIT_REFUSAL, NULL, error) &&
           own_file_move(path, FILE_JUNIT, intern_printf("%s.previous", path), error);
}

static bool junit_is_result(const Request *request) {
    g_autofree char *result = result_path(request->out, FILE_VERIFY);
    g_autoptr(GFile) result_file = g_file_new_for_path(result);
    g_autoptr(GFile) junit_file = g_file_new_for_path(request->junit);
    return g_file_equal(result_file, junit_file);
}

bool claim_outputs(const Request *request, GError **error) {
    const bool has_folder = !request->out || claim_folder(request, error);
    if (request->out && request->junit && junit_is_result(request)) {
        return fail(error, "--junit %s is where --out puts its result", request->junit);
    }
    return (!request->junit || claim_junit(request->junit, error)) && has_folder;
}

Run run_of(const Request *request, Results *results) {
    results->shard = request->shard;
    return (Run){KERNELS, request->out, request->threads, .results = results};
}

/* Returns whether the results lacked this error. */
static bool record_error(Results *results, const GError *error) {
    const bool is_new = error && !results->error;
    if (is_new) {
        results->passed = false;
        results->error = intern(error->message);
    }
    return is_new;
}

static char *results_text(const Results *results) {
    g_autoptr(json_t) document = results_encode(results);
    return json_file_text(document, JSON_INDENT(1));
}

/* If one file cannot be written, the other says so. */
static void write_files(Results *results, const Request *request, GError **error) {
    do {
        if (request->junit) {
            write_junit(request->junit, results, error);
        }
        record_error(results, *error);
        if (request->out) {
            g_autofree char *path = result_path(request->out, FILE_VERIFY);
            g_autofree char *text = results_text(results);
            own_file_write(path, FILE_VERIFY, text, error);
        }
    } while (record_error(results, *error));
}

int publish_results(Run *run, const Request *request, GError **error) {
    Results *results = run->results;
    if (!run_end(run, error) || rank_number() > 0) {
        return EXIT_PASSED; /* so that a launcher passes on the first rank's status */
    }
    if (results->gate.level) {
        gate_conclude(results);
    }
    for (size_t i = 0; i < results->checks->len; i++) {
        check_at(results, i)->has_range &= results->shard.count > 0;
    }
    const int status = results_status(results);
    results->passed = status == EXIT_PASSED;
    if (status == EXIT_BAD_INPUT) {
        require_checked(results, 0, error);
    }
    record_error(results, *error);

    /* The results are printed even if they cannot be stored, and the other way round. */
    pending_junit = new_folder = NULL;
    signal(SIGPIPE, SIG_IGN);
    write_files(results, request, error);
    if (request->json) {
        g_autofree char *text = results_text(results);
        fputs(text, stdout);
    } else {
        print_summary(results, request->verbose);
    }
    if (!flush_output(error) && record_error(results, *error)) {
        write_files(results, request, error);
    }
    return status;
}
